#include "core/grid_data.hpp"
#include "solve/methods.hpp"

namespace fewest {
namespace {

constexpr std::size_t unbounded = std::numeric_limits<std::size_t>::max();

/// What is known of each of several targets.
class Race {
 public:
  explicit Race(std::size_t targets) : findings_(targets) {}

  [[nodiscard]] std::size_t length(std::size_t t) const {
    return findings_[t].length().value_or(unbounded);
  }
  [[nodiscard]] const auto& moves(std::size_t t) const { return findings_[t].moves; }
  [[nodiscard]] std::size_t bound(std::size_t t) const {
    return findings_[t].impossible ? unbounded : findings_[t].bound.moves;
  }

  [[nodiscard]] std::vector<std::size_t> ranking() const {
    std::vector<std::size_t> order = numbers_below(findings_.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t t) { return length(t); });
    return order;
  }

  [[nodiscard]] std::size_t least_bound(std::size_t except = unbounded) const {
    std::size_t least = unbounded;
    for (std::size_t t = 0; t < findings_.size(); ++t)
      least = std::min(least, t == except ? unbounded : bound(t));
    return least;
  }

  void learn(std::size_t t, Finding<Swap> finding) {
    finding.bound.raise_to(findings_[t].bound);
    if (finding.length().value_or(unbounded) > length(t)) {
      finding.moves = std::move(findings_[t].moves);
      finding.unlisted = std::move(findings_[t].unlisted);
    }
    findings_[t] = std::move(finding);
  }

  BestTarget result(const Grid& source) {
    if (least_bound() == unbounded) {
      Impossible why{"No target can be reached.",
                     findings_[0].impossible.value_or(Impossible()).marks};
      for (std::size_t t = 0; t < findings_.size(); ++t)
        why.reason += fmt::format(" Target {}: {}", shown(source, t),
                                  findings_[t].impossible.value_or(Impossible()).reason);
      Finding<Swap> none = Finding<Swap>::none(std::move(why));
      for (const Finding<Swap>& finding : findings_)
        none.warnings.insert(none.warnings.end(), finding.warnings.begin(), finding.warnings.end());
      return {std::move(none)};
    }
    const std::size_t winner = ranking()[0];
    return {{.moves = std::move(findings_[winner].moves),
             .bound = {least_bound(), findings_[winner].bound.kind},
             .unlisted = std::move(findings_[winner].unlisted)},
            winner};
  }

 private:
  std::vector<Finding<Swap>> findings_;
};

}  // namespace

BestTarget solve_for_best_target(const SwapPuzzle& puzzle, const std::optional<Arrangement>& start,
                                 const Control& control) {
  const auto solve_target = [&](std::size_t t, std::optional<std::size_t> most_moves,
                                const Control& turn) {
    SwapTask task = task_for(puzzle, t, start);
    task.most_moves = most_moves;
    return solve_task(task, turn);
  };
  if (puzzle.targets.size() == 1) return {solve_target(0, std::nullopt, control)};
  // A first plan for each comes before any proof, so that one hard target cannot starve the rest.
  Race race(puzzle.targets.size());
  const Control quick = control.with(true, nullptr);
  for (std::size_t t = 0; t < puzzle.targets.size(); ++t)
    race.learn(t, solve_target(t, std::nullopt, quick));
  for (const std::size_t t : race.ranking()) {
    const std::size_t leader = race.ranking()[0];
    const std::size_t shortest = race.length(leader);
    if (control.any() || control.stopped() || shortest == unbounded) break;
    // A target that was given before the leader wins a tie.
    const std::size_t must_be_below = shortest + (t < leader ? 1 : 0);
    if (race.bound(t) >= must_be_below) continue;
    const Control overall = control.with(false, [&](const Progress& progress) {
      control.report(
          std::min(std::max(progress.lower_bound, race.bound(t)), race.least_bound(t)),
          std::min(shortest, progress.best.value_or(unbounded)),
          progress.best.value_or(unbounded) < shortest
              ? progress.plan
              : [&]() -> std::optional<AnyPlan> { return race.moves(leader); });
    });
    race.learn(t, solve_target(t, must_be_below - 1, overall));
  }
  return race.result(puzzle.source);
}

}  // namespace fewest
