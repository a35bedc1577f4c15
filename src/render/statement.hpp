// A puzzle as it is put to a person, on a worksheet or under `puzzle_only`: its rules, in sentences
// that a child can follow, and its par. Nothing here tells of the plan.
#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <string>
#include <type_traits>

#include "core/text.hpp"

namespace fewest {

/// Of a puzzle that has been through `as_compared`. The moves are those towards `target`.
std::string rules_in_words(const SwapPuzzle& puzzle, std::size_t target = 0);
std::string rules_in_words(const FoldPuzzle& puzzle);

/// Whether those sentences say all there is to the goal.
bool is_obvious(const Target& target);

/// "3 moves", whatever their kinds, for an answer that has a plan.
template <class Move>
std::string plain_count_of(const Answer<Move>& answer) {
  return counted(answer.count().value_or(0), std::is_same_v<Move, Fold> ? "fold" : "move");
}

/// Only a proven count is called par.
template <class Move>
std::string challenge_of(const Answer<Move>& answer) {
  if (answer.minimum()) return "Par: " + plain_count_of(answer);
  return answer.count() ? plain_count_of(answer) + " will do. Can it be done in fewer?"
                        : "Can it be done?";
}

}  // namespace fewest
