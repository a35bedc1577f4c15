#pragma once

#include <fewest/puzzle.hpp>

#include "solve/control.hpp"

namespace fewest {

struct Nearest {
  Finding<Swap> finding;
  std::size_t target = 0;
};

/// Picks the solver for each target, and the target that takes fewest swaps.
Nearest solve_nearest(const SwapPuzzle& puzzle, const Control& control);

}  // namespace fewest
