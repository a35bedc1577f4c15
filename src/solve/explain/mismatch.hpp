// The simple reasons why one grid cannot become another, simplest first.
#pragma once

#include <array>
#include <fewest/answer.hpp>
#include <fewest/grid.hpp>
#include <optional>
#include <vector>

#include "solve/isomorphism/grid_graph.hpp"

namespace fewest {

std::optional<Impossible> size_mismatch(const Grid& source, const Grid& target);

/// A value occurs more often in one of two grids of a size. Warns if that looks like rounding.
std::optional<Impossible> count_mismatch(const Grid& source, const Grid& target);

/// A line of the source holds values that too few lines of the target hold.
std::optional<Impossible> line_mismatch(const Grid& source,
                                        const std::array<Signatures, 2>& signatures,
                                        const SwapRules& rules);

Impossible no_relabelling(const SwapRules& rules);

}  // namespace fewest
