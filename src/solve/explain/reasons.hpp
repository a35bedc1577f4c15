// Why there is no way.
#pragma once

#include "rules/board.hpp"
#include "solve/control.hpp"
#include "solve/isomorphism/grid_graph.hpp"
#include "solve/methods.hpp"

namespace fewest {

// The simple reasons why one grid cannot become another, simplest first.

std::optional<Impossible> size_mismatch(const Grid& source, const Grid& target);

/// A value occurs more often in one of two grids of a size. Warns if that looks like rounding.
std::optional<Impossible> count_mismatch(const Grid& source, const Grid& target);

/// A line of the source holds values that too few lines of the target hold.
std::optional<Impossible> line_mismatch(const Grid& source,
                                        const std::array<Signatures, 2>& signatures,
                                        const SwapRules& rules);

Impossible no_relabelling(const SwapRules& rules);

/// For two tables that are nearly the same, adds to a reason the lines that have no partner, the
/// nearest line to each, and the cells that differ.
void add_differences(const Grid& source, const Grid& target, const SwapRules& rules,
                     const Control& control, Impossible& why);

// Pairs off the lines of two tables that are nearly the same, though shuffled. It only serves to
// word a reason: no answer rests on it.

inline constexpr std::size_t no_partner = ~std::size_t{0};

/// For the source and the target, each line's partner in the other.
using Partners = std::array<std::vector<std::size_t>, 2>;

/// For the rows and the columns. Partners are equal wherever they cross paired lines, but for those
/// that `by_label` paired. Empty if stopped, or if the tables are too large or too unlike.
std::optional<std::array<Partners, 2>> align(const Grid& source, const Grid& target, bool by_label,
                                             const Control& control);

// The simple reasons why there is no way under `cells`, `flips`, `only` and `wild`.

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
