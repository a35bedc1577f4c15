// Adds to an answer what `Options::ways` and `Options::plans` ask for, or a note on why not.
#pragma once

#include <fewest/puzzle.hpp>

#include "solve/control.hpp"

namespace fewest {

/// The puzzle must have been through `as_compared`, and each target must allow the moves made.
void add_ways(const SwapPuzzle& puzzle, const std::vector<Swap>& made, const Options& options,
              const Control& control, SwapAnswer& answer);
void add_ways(const FoldPuzzle& puzzle, const std::vector<Fold>& made, const Options& options,
              const Control& control, FoldAnswer& answer);

}  // namespace fewest
