// The simple reasons why there is no way under `cells`, `flips`, `only` and `wild`.
#pragma once

#include "rules/board.hpp"
#include "solve/swap_task.hpp"

namespace fewest {

/// A row for axis 0, and a column for axis 1.
Mark line_mark(std::size_t axis, std::size_t line);

/// Labels must match on an axis whose lines cannot move, and do not.
std::optional<Impossible> held_label_mismatch(const SwapTask& task, const Grid& target);

/// Every goal needs more cells of some value than the source has, or can make by flips.
std::optional<Impossible> value_shortage(const Board& board);

/// These lines of the source fit only `places` lines of the target between them.
Impossible too_few_places(const SwapTask& task, std::size_t axis,
                          const std::vector<std::size_t>& lines, std::size_t places);

/// Where no simpler reason holds.
Impossible no_placement(const SwapTask& task);

}  // namespace fewest
