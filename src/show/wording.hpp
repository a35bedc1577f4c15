// The sentences that the text and the pictures share. Labels come as they are: each writer escapes
// them for its own medium.
#pragma once

#include <fmt/core.h>

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

#include "base/text.hpp"
#include "model/sheet/sheet_data.hpp"

namespace fewest {

template <class Move>
std::string count_of(std::size_t moves) {
  return counted(moves, std::is_same_v<Move, Swap> ? "swap" : "fold");
}

/// The count and how far it is proven, or the reason.
template <class Move>
std::string headline(const Answer<Move>& answer) {
  if (const auto* why = std::get_if<Impossible>(&answer.outcome))
    return "Impossible. " + why->reason;
  if (const auto* optimal = std::get_if<Optimal<Move>>(&answer.outcome))
    return fmt::format("{}, proven shortest: {}.", count_of<Move>(optimal->moves.size()),
                       optimal->proof);
  const std::string plan = answer.moves()
                               ? count_of<Move>(answer.moves()->size()) + ", not proven shortest"
                               : "No plan yet";
  return fmt::format("{}{}; at least {} needed.",
                     answer.status() == Status::stopped ? "Stopped. " : "", plan,
                     count_of<Move>(answer.lower_bound().value_or(0)));
}

/// Under the last picture of a sheet that has drawn `steps` of the plan.
template <class Move>
std::string last_caption(const Answer<Move>& answer, std::size_t steps) {
  if (!answer.moves())
    return answer.status() == Status::impossible ? "The puzzle, with the fault marked"
                                                 : "The puzzle";
  return answer.moves()->size() == steps
             ? "Done"
             : fmt::format("Done, after {} more", answer.moves()->size() - steps);
}

/// The lines that a swap exchanges.
std::vector<Mark> marks_of(const Swap& move);

/// The labels of the lines that a swap exchanges, given the order before it.
std::optional<std::pair<std::string_view, std::string_view>> swapped_labels(const Grid& grid,
                                                                            const Order& order,
                                                                            const Swap& move);

/// "Swap rows 0 (oak) and 2 (elm)".
std::string instruction(const Grid& grid, const Order& order, const Swap& move);

/// "Fold the left side up, 97 mm from the left edge", for each fold of a plan that starts from the
/// flat sheet. The edge is the packet's as it then lies, and the distance is at the true sizes.
std::vector<std::string> instructions(const SheetData& sheet, std::span<const Fold> moves);

}  // namespace fewest
