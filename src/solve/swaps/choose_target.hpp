#pragma once

#include <fewest/puzzle.hpp>

#include "solve/control.hpp"

namespace fewest {

struct BestTarget {
  Finding<Swap> finding;
  std::size_t target = 0;
};

/// Picks the solver for each target, and the target that takes fewest swaps.
BestTarget solve_for_best_target(const SwapPuzzle& puzzle, const Control& control);

}  // namespace fewest
