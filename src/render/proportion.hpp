#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>

namespace fewest {

struct Proportioned {
  Sheet sheet;
  std::vector<Fold> moves;
};

/// A leaflet with widths in millimetres and no heights is 1 high, and would be drawn as a line. For
/// pictures, an axis that was given no sizes takes the other's largest, and the moves follow.
Proportioned in_proportion(const FoldPuzzle& puzzle, const FoldAnswer& answer);

}  // namespace fewest
