// What every solver is given, and what it gives back.
#pragma once

#include <atomic>
#include <chrono>

#include "algo/budget.hpp"
#include "core/parallel.hpp"
#include "solve/bound.hpp"

namespace fewest {

using PlanMaker = decltype(Progress::plan);

/// It must not outlive `part`.
template <class Convert>
PlanMaker converted(const PlanMaker& part, Convert convert) {
  return [&part, convert]() -> std::optional<AnyPlan> {
    auto plan = part ? part() : std::nullopt;
    if (!plan) return std::nullopt;
    return convert(std::get<std::vector<Swap>>(std::move(*plan)));
  };
}

/// The caller's options, with the clock running. Safe to share between threads.
class Control {
 public:
  explicit Control(Options options) : options_(std::move(options)) {
    // A caller may say true just once, and every search must still see that it was cut short.
    if (options_.should_stop)
      options_.should_stop = [ask = std::move(options_.should_stop),
                              said = std::make_shared<std::atomic<bool>>(false)] {
        if (!*said && ask()) *said = true;
        return said->load();
      };
  }

  /// For a part of the work, on the same clock.
  [[nodiscard]] Control with(bool any, std::function<void(const Progress&)> on_progress) const {
    Control part = *this;
    part.options_.any = any;
    part.options_.on_progress = std::move(on_progress);
    return part;
  }

  /// For a part whose plans `convert` turns into plans of the whole, of the same length.
  template <class Convert>
  [[nodiscard]] Control converting(Convert convert) const {
    if (!options_.on_progress) return *this;
    return with(any(), [tell = options_.on_progress, convert](const Progress& part) {
      tell({part.lower_bound, part.best, converted(part.plan, convert)});
    });
  }

  /// For work that must end sooner. Turns are never timed: see `budget`.
  [[nodiscard]] Control for_at_most(double more_seconds) const {
    Control part = *this;
    part.options_.time_limit =
        std::min(seconds() + more_seconds, options_.time_limit.value_or(seconds() + more_seconds));
    return part;
  }

  /// For a turn, which a stop ends too. It must not outlive this.
  [[nodiscard]] math::Budget budget(math::Work allowed) const {
    return {allowed, [this] { return stopped(); }};
  }

  /// For a side search, whose budget is that many asks whether to stop. It must not outlive this.
  [[nodiscard]] Control briefly(std::size_t asks, bool any) const {
    return Control({.threads = 1,
                    .any = any,
                    .should_stop = [turn = std::make_shared<math::Budget>(budget(asks))] {
                      turn->charge(1);
                      return turn->is_over();
                    }});
  }

  [[nodiscard]] bool stopped() const {
    return (options_.time_limit && seconds() >= *options_.time_limit) ||
           (options_.should_stop && options_.should_stop());
  }
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }
  [[nodiscard]] std::optional<double> time_limit() const { return options_.time_limit; }
  [[nodiscard]] unsigned threads() const { return thread_count(options_.threads); }
  [[nodiscard]] bool any() const { return options_.any; }
  [[nodiscard]] std::size_t most_listed_moves() const { return options_.most_listed_moves; }

  void report(std::size_t lower_bound, std::optional<std::size_t> best, PlanMaker plan = {}) const {
    if (options_.on_progress)
      options_.on_progress({lower_bound, best, best ? std::move(plan) : nullptr});
  }

 private:
  Options options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// For `Control::converting`.
inline auto acting_on(Lines lines) {
  return [lines](std::vector<Swap> moves) {
    for (Swap& move : moves) move.lines = lines;
    return moves;
  };
}

/// A solver states no status. The plan is optimal exactly when the bound meets it.
template <class Move>
struct Finding {
  std::optional<std::vector<Move>> moves = {};
  Bound bound = {};
  std::optional<Impossible> impossible = {};
  std::vector<std::string> notes = {};
  std::vector<std::string> warnings = {};
  /// Set where the work ended a little before the time limit, to leave time for its plan.
  bool ran_out_of_time = false;
  /// In place of `moves`.
  std::optional<UnlistedPlan> unlisted = {};

  static Finding none(Impossible why) {
    Finding finding;
    finding.impossible = std::move(why);
    return finding;
  }
  /// Of the plan, if there is one.
  [[nodiscard]] std::optional<std::size_t> length() const {
    if (unlisted) return unlisted->count;
    return moves ? std::optional(moves->size()) : std::nullopt;
  }
  [[nodiscard]] bool is_proven() const { return length() == bound.moves; }
};

}  // namespace fewest
