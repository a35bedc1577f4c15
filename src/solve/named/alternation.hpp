// The fewest moves that make two kinds of line alternate, under every rule for lines.
#pragma once

#include "solve/placement/placement.hpp"

namespace fewest {

/// For each row, or each column, whether it is the opposite of the first.
using Kinds = std::vector<char>;

/// Empty if the axis cannot be made to alternate. O(n), or O(n log n) with adjacent swaps.
std::optional<AxisPlacement> alternated(const Kinds& kinds, const SwapTask& task, std::size_t axis);

}  // namespace fewest
