// Picks the method that counts a swap puzzle's shortest plans. See docs/methods/counting.md.
#pragma once

#include "solve/swap_task.hpp"
#include "tools/count/tally.hpp"

namespace fewest::count {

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

}  // namespace fewest::count
