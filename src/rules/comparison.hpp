// When a cell or a line of the source counts as equal to one of the target.
#pragma once

#include "core/symbols.hpp"

namespace fewest {

/// The puzzle in which equal values are all that matters: its wild cells have `wild_value`, and its
/// numbers are rounded as `digits` asks. Throws InputError for 0 digits.
SwapPuzzle as_compared(SwapPuzzle puzzle);

/// The same cells, in which each symbol has the value that `value_for` gives it.
Grid with_values(const Grid& grid, const std::function<std::string(Symbol)>& value_for);

/// Of a target that has been through `as_compared`.
bool has_wild_cells(const Target& target);

/// For the source and the target, a number for each line's label that is equal where labels are.
using LabelNumbers = std::array<std::vector<Symbol>, 2>;

/// For the rows and the columns. Empty on an axis where either grid has no labels.
std::array<LabelNumbers, 2> number_labels(const Grid& source, const Grid& target);

}  // namespace fewest
