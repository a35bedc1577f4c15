// A generated puzzle, as the kit takes it.
#pragma once

#include <fewest/package.hpp>

#include "core/common.hpp"
#include "tools/contest/kit/folds.hpp"
#include "tools/contest/kit/problem.hpp"
#include "tools/contest/kit/swaps.hpp"

namespace fewest {

template <class Kind>
using KitGame =
    std::conditional_t<std::is_same_v<Kind, SwapPuzzle>, contest::Swaps, contest::Folds>;

/// As `test_input`, but never JSON.
std::string kit_input(const SwapPuzzle& puzzle);
std::string kit_input(const FoldPuzzle& puzzle);

/// The lines of a `contest::Problem` that follow from the puzzle.
std::string kit_rules(const SwapPuzzle& puzzle);
std::string kit_rules(const FoldPuzzle& puzzle);

/// Greedy methods try every move at every step, so their puzzles are no larger than this.
inline constexpr std::size_t greedy_area = 64;

/// For the kit's `greedy_in_order` and `greedy_by_gain`, how many moves it takes; empty if it gets
/// stuck.
using GreedyCounts = std::vector<std::optional<std::size_t>>;
GreedyCounts greedy_counts(const SwapPuzzle& puzzle);
GreedyCounts greedy_counts(const FoldPuzzle& puzzle);

/// What the tests hold, beyond what the rules say.
struct TestFacts {
  std::size_t longest_word = 0;
  bool has_quoted_words = false;
};

/// A problem's statement in LaTeX, as the Kattis format wants it.
std::string problem_statement(const contest::Problem& problem, const TestFacts& facts,
                              std::string_view title);

}  // namespace fewest
