#pragma once

#include <cstddef>
#include <cstdint>
#include <fewest/certificate.hpp>
#include <fewest/moves.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace fewest {

/// A part of the puzzle that a reason or a proof points at. A crease is named by the panel after
/// it.
struct Mark {
  enum class Kind : std::uint8_t { cell, row, column, vertical_crease, horizontal_crease };
  Kind kind = Kind::cell;
  std::size_t row = 0;
  std::size_t column = 0;
  friend bool operator==(const Mark&, const Mark&) = default;
};

/// No shorter plan exists. `proof` says why, in whole sentences.
template <class Move>
struct Optimal {
  std::vector<Move> moves;
  std::string proof;
  std::vector<Mark> marks = {};
};

/// A working plan, where `Options::any` asked for no proof.
template <class Move>
struct Feasible {
  std::vector<Move> moves;
  std::size_t lower_bound = 0;
};

/// The work ended before a proof: the best plan so far, if any, and a proven lower bound.
template <class Move>
struct Stopped {
  std::optional<std::vector<Move>> moves;
  std::size_t lower_bound = 0;
};

struct Impossible {
  std::string reason;
  std::vector<Mark> marks = {};
};

enum class Status : std::uint8_t { optimal, feasible, stopped, impossible };

/// A plan of adjacent swaps that is too long to list, known by its length and where it ends.
struct UnlistedPlan {
  std::size_t count = 0;
  Swap first = {};
  Arrangement end = {};
};

/// Exact counts, in decimal.
struct Ways {
  /// Of the shortest sequences of moves.
  std::string ways;
  /// Of the different arrangements, or finished stacks, that they end in.
  std::string endings;
};

/// A variant, so that an unproven count cannot be taken for a proven one.
template <class Move>
struct Answer {
  std::variant<Optimal<Move>, Feasible<Move>, Stopped<Move>, Impossible> outcome;
  /// Which of a swap puzzle's targets the plan reaches.
  std::size_t target = 0;
  /// Sentences that a person should see beside the answer.
  std::vector<std::string> notes = {};
  /// Those of the notes that say the question may not be the one that was meant.
  std::vector<std::string> warnings = {};
  /// Stands for the outcome's moves, which are then empty. Only the rule `adjacent` leads to one.
  std::optional<UnlistedPlan> unlisted = {};
  /// Where `Options` asked for them, and they could be had in full.
  std::optional<Ways> ways = {};
  std::vector<std::vector<Move>> plans = {};
  /// The verifier has confirmed the lower bound, or that there is no way.
  bool certified = false;
  /// Where `Options` asked for it, and the answer is certified.
  std::optional<Certificate> certificate = {};

  void warn(const std::string& warning) {
    notes.push_back(warning);
    warnings.push_back(warning);
  }

  [[nodiscard]] Status status() const { return static_cast<Status>(outcome.index()); }

  /// What the proof or the reason points at.
  [[nodiscard]] std::vector<Mark> marks() const {
    if (const auto* optimal = std::get_if<Optimal<Move>>(&outcome)) return optimal->marks;
    const auto* why = std::get_if<Impossible>(&outcome);
    return why ? why->marks : std::vector<Mark>();
  }

  /// The plan, shortest or not; null without one, or if it is unlisted.
  [[nodiscard]] const std::vector<Move>* moves() const {
    if (unlisted) return nullptr;
    if (const auto* optimal = std::get_if<Optimal<Move>>(&outcome)) return &optimal->moves;
    if (const auto* feasible = std::get_if<Feasible<Move>>(&outcome)) return &feasible->moves;
    const auto* stopped = std::get_if<Stopped<Move>>(&outcome);
    return stopped && stopped->moves ? &*stopped->moves : nullptr;
  }

  /// The length of the plan, shortest or not, listed or not.
  [[nodiscard]] std::optional<std::size_t> count() const {
    if (unlisted) return unlisted->count;
    return moves() ? std::optional(moves()->size()) : std::nullopt;
  }

  /// The proven minimum; empty unless the status is `optimal`.
  [[nodiscard]] std::optional<std::size_t> minimum() const {
    return status() == Status::optimal ? count() : std::nullopt;
  }

  /// No plan is shorter than this; empty when the status is `impossible`.
  [[nodiscard]] std::optional<std::size_t> lower_bound() const {
    if (const auto* feasible = std::get_if<Feasible<Move>>(&outcome)) return feasible->lower_bound;
    if (const auto* stopped = std::get_if<Stopped<Move>>(&outcome)) return stopped->lower_bound;
    return minimum();
  }
};

using SwapAnswer = Answer<Swap>;
using FoldAnswer = Answer<Fold>;

/// What a replay of a plan found.
struct Verdict {
  bool works = true;
  /// The index of the first move that cannot be made; empty if all can, yet the puzzle is not done.
  std::optional<std::size_t> bad_move = {};
  std::string reason = {};
};

}  // namespace fewest
