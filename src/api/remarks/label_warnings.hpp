#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <string>

namespace fewest {

/// Throws InputError if labels must match, and some target shares no labelled axis with the source.
void require_labels_to_match(const SwapPuzzle& puzzle);

/// Where a person may take it that the plan also puts the labels right, and it does not, or
/// where a guess at a header or labels may be all that makes the puzzle impossible; else empty.
std::string label_warning(const SwapPuzzle& puzzle, const SwapAnswer& answer);

}  // namespace fewest
