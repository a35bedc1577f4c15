// The sentences that the text and the pictures share. Labels come as they are: each writer escapes
// them for its own medium.
#pragma once

#include <type_traits>

#include "core/sheet_data.hpp"

namespace fewest {

/// Of an answer that has a plan of one move or more.
template <class Move>
const Move& first_move(const Answer<Move>& answer) {
  if constexpr (std::is_same_v<Move, Swap>)
    if (answer.unlisted) return answer.unlisted->first;
  return answer.moves()->front();
}

/// "3 swaps", for an answer that has a plan.
inline std::string count_of(const FoldAnswer& answer) { return counted(*answer.count(), "fold"); }
std::string count_of(const SwapAnswer& answer);

/// The count and how far it is proven, or the reason.
template <class Move>
std::string headline(const Answer<Move>& answer) {
  if (const auto* why = std::get_if<Impossible>(&answer.outcome))
    return (answer.certified ? "Impossible. " : "Impossible, proven by search. ") + why->reason;
  if (const auto* optimal = std::get_if<Optimal<Move>>(&answer.outcome))
    return fmt::format("{}, proven shortest. {}", count_of(answer), optimal->proof);
  return fmt::format("{}{}; at least {} needed.",
                     answer.status() == Status::stopped ? "Stopped. " : "",
                     answer.count() ? count_of(answer) + ", not proven shortest" : "No plan yet",
                     counted(answer.lower_bound().value_or(0), "move"));
}

/// Under the last picture of a sheet that has drawn `steps` of the plan.
template <class Move>
std::string last_caption(const Answer<Move>& answer, std::size_t steps) {
  if (!answer.count())
    return answer.status() == Status::impossible ? "The puzzle, with the fault marked"
                                                 : "The puzzle";
  if (answer.unlisted) return "Done, after " + count_of(answer);
  return answer.count() == steps ? "Done"
                                 : fmt::format("Done, after {} more", *answer.count() - steps);
}

/// The lines or cells that a move acts on.
std::vector<Mark> marks_of(const Grid& grid, const Swap& move);

/// The labels of the lines that a move acts on, if they have any, given the order before it.
std::vector<std::string_view> moved_labels(const Grid& grid, const Order& order, const Swap& move);

/// "A2" where the grid names its places, else "0, 1", or "1" in a single row.
std::string place_in_words(const Grid& grid, std::size_t place);

/// A cell's value or a line's label, and where it lies.
struct Moved {
  std::string thing;
  std::string place;
};
std::array<Moved, 2> moved_by(const Grid& grid, const Arrangement& before, const Swap& move);

/// "Swap rows 0 (oak) and 2 (elm)".
std::string instruction(const Grid& grid, const Arrangement& before, const Swap& move);

/// "Fold the left side up, 97 mm from the left edge", for each fold of a plan that starts from the
/// flat sheet. The edge is the packet's as it then lies, and the distance is at the true sizes.
std::vector<std::string> instructions(const SheetData& sheet, std::span<const Fold> moves);

// A puzzle as it is put to a person, on a worksheet or under `puzzle_only`: its rules, in sentences
// that a child can follow, and its par. Nothing here tells of the plan.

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
