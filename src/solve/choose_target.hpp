#pragma once

#include <fewest/puzzle.hpp>

#include "solve/control.hpp"

namespace fewest {

struct BestTarget {
  Finding<Swap> finding;
  std::size_t target = 0;
};

/// Picks the target that takes fewest moves from `start`, or
/// else from the source.
BestTarget solve_for_best_target(const SwapPuzzle& puzzle, const std::optional<Arrangement>& start,
                                 const Control& control);

}  // namespace fewest
