#pragma once

#include <cstddef>
#include <cstdint>
#include <fewest/moves.hpp>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace fewest {

using AnyPlan = std::variant<std::vector<Swap>, std::vector<Fold>>;

struct Progress {
  std::size_t lower_bound = 0;
  /// The length of the best plan so far.
  std::optional<std::size_t> best = {};
  /// Builds that plan, and has the verifier replay it. It is unset, or gives nothing, where the
  /// method cannot list its plan yet. Call it only while `on_progress` runs.
  std::function<std::optional<AnyPlan>()> plan = {};
};

enum class Certify : std::uint8_t {
  /// For a program that solves many puzzles only to pick among them.
  never,
  /// Where that takes no more than some milliseconds.
  if_cheap,
  /// Even where it takes seconds, and keep the certificate.
  with_certificate
};

/// The callbacks may be called from any of the solver's threads, also from several at once.
struct Options {
  /// Seconds, after which the answer is `stopped`.
  std::optional<double> time_limit = {};
  /// 0 means every core.
  unsigned threads = 0;
  /// Return the first plan found, proven shortest or not.
  bool any = false;
  /// Asked often; true ends the work as the time limit does.
  std::function<bool()> should_stop = {};
  std::function<void(const Progress&)> on_progress = {};
  /// A longer plan of adjacent swaps is counted and checked, but not listed: see
  /// `Answer::unlisted`.
  std::size_t most_listed_moves = 5'000'000;
  /// Also count the shortest plans, into `Answer::ways`. Where that cannot be done in full, the
  /// last note says why. With no time limit, counting and listing get 20 s.
  bool ways = false;
  /// List up to this many shortest plans, one for each ending, in `Answer::plans`.
  std::size_t plans = 0;
  Certify certify = Certify::if_cheap;
};

}  // namespace fewest
