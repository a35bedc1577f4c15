// The three judges' signatures. Each returns the fewest moves, or -1 when there is no way, and
// throws fewest::InputError for input that is not a grid or a map.
#pragma once

#include <fewest/solve.hpp>
#include <string>
#include <vector>

namespace fewest::detail {

template <class Puzzle>
int judge_count(const Puzzle& puzzle) {
  const auto minimum = solve(puzzle, {.certify = Certify::never}).minimum();
  return minimum ? static_cast<int>(*minimum) : -1;
}

}  // namespace fewest::detail

// NOLINTBEGIN(readability-identifier-naming, performance-unnecessary-value-param): the judges' own

/// TopCoder's MonochromePuzzle.
class MonochromePuzzle {
 public:
  int getMinimum(std::vector<std::string> board) {
    return fewest::detail::judge_count(
        fewest::SwapPuzzle{fewest::Grid::from_rows(board), {fewest::Prism{}}});
  }
};

/// TopCoder's MapFolder.
class MapFolder {
 public:
  int minFolds(std::vector<std::string> creases) {
    return fewest::detail::judge_count(fewest::FoldPuzzle{fewest::Sheet::from_creases(creases)});
  }
};

/// LeetCode 782.
class Solution {
 public:
  int movesToChessboard(std::vector<std::vector<int>>& board) {
    return fewest::detail::judge_count(
        fewest::SwapPuzzle{fewest::Grid::from_numbers(board), {fewest::Chessboard{}}});
  }
};

// NOLINTEND(readability-identifier-naming, performance-unnecessary-value-param)
