#pragma once

#include <fewest/puzzle.hpp>

#include "tools/count/tally.hpp"

namespace fewest::count {

/// The plans of `folds` folds, which must be the minimum. Folds that differ only in which side
/// moves are one.
Tally count_folds(const FoldPuzzle& puzzle, std::size_t folds, Effort& effort,
                  const TakePlan<Fold>& take);

}  // namespace fewest::count
