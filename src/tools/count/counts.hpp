// Counts and lists the shortest plans.
#pragma once

#include "solve/methods.hpp"
#include "tools/count/tally.hpp"

namespace fewest::count {

// Picks the method that counts a swap puzzle's shortest plans. See docs/methods/counting.md.

struct SwapCount {
  /// One for each target. At least one takes `moves` moves, and none takes fewer.
  std::vector<SwapTask> tasks;
  std::size_t moves = 0;
  TakePlan<Swap> take = {};
  /// Tests switch this off, so that small puzzles meet the general methods.
  bool by_classes = true;
};

Tally count_swaps(SwapCount request, Effort& effort);

/// The same, for tasks that can all be done.
Tally count_line_moves(const SwapCount& request, Effort& effort);
Tally count_cell_swaps(const SwapCount& request, Effort& effort);

/// The plans of `folds` folds, which must be the minimum. Folds that differ only in which side
/// moves are one.
Tally count_folds(const FoldPuzzle& puzzle, std::size_t folds, Effort& effort,
                  const TakePlan<Fold>& take);

}  // namespace fewest::count
