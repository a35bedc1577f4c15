// The methods that contestants try first. They exist only to find the puzzles that they get wrong.
#pragma once

#include <fewest/puzzle.hpp>
#include <optional>
#include <vector>

namespace fewest {

/// For each method, how many moves it takes; empty if it gets stuck. For small puzzles.
using GreedyCounts = std::vector<std::optional<std::size_t>>;

/// One method mends the target in reading order, and the other takes the move that puts most cells
/// right.
GreedyCounts greedy_counts(const SwapPuzzle& puzzle);
/// Takes the fold that leaves the sheet smallest. The panels must be 1 x 1.
GreedyCounts greedy_counts(const FoldPuzzle& puzzle);

}  // namespace fewest
