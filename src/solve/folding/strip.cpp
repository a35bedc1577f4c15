// A fold leaves a window of the strip, and a window never needs more folds than one that contains
// it, so only the deepest fold of each end matters. Far apart the two ends do not feel each other:
// each follows its own chain of deepest folds. The search therefore jumps straight to the windows
// where one chain is blocked by the other. See docs/methods/all-layers.md.
#include "solve/folding/strip.hpp"

#include <queue>

namespace fewest {
namespace {

struct Window {
  std::uint32_t low;
  std::uint32_t high;
  [[nodiscard]] std::uint32_t size() const { return high - low; }
  /// A fold at most halves the segments.
  [[nodiscard]] std::uint32_t least_folds() const { return std::bit_width(size() - 1); }
};

class Ends {
 public:
  explicit Ends(const Arms& arms)
      : n_(static_cast<std::uint32_t>(arms.before.size())), low_(arms.before), high_(arms.after) {}
  [[nodiscard]] Window whole() const { return {0, n_}; }
  [[nodiscard]] Window fold_low(Window w) const { return {low_.deepest(w.low, w.high), w.high}; }
  [[nodiscard]] Window fold_high(Window w) const {
    return {w.low, n_ - high_.deepest(n_ - w.high, n_ - w.low)};
  }

 private:
  std::uint32_t n_;
  FoldDepths low_;
  FoldDepths high_;
};

/// The lines that each end of a window reaches when it alone is folded. State (i, j) is the window
/// after i folds of the low chain and j of the high one.
class Chains {
 public:
  void follow(const Ends& ends, Window start) {
    lows_.clear();
    highs_.clear();
    for (Window w = start; lows_.empty() || lows_.back() != w.low; w = ends.fold_low(w))
      lows_.push_back(w.low);
    for (Window w = start; highs_.empty() || highs_.back() != w.high; w = ends.fold_high(w))
      highs_.push_back(w.high);
  }

  [[nodiscard]] Window at(std::size_t i, std::size_t j) const { return {lows_[i], highs_[j]}; }

  /// Calls `visit(i, j)` for the states at which a shortest plan may end or leave the chains.
  template <class Visit>
  void for_each_exit(Visit&& visit) const {
    std::size_t last = highs_.size() - 1;
    bool last_is_covered = false;
    for (std::size_t i = 0; i < lows_.size(); ++i) {
      // States (i, 0) to (i, last) can be reached, and those from `blocked` on have no (i + 1, j).
      std::size_t blocked = last + 1;
      std::size_t next_last = last;
      if (i + 1 < lows_.size()) {
        while (!low_fits(i, next_last)) --next_last;
        while (next_last < last && high_fits(i + 1, next_last)) ++next_last;
        blocked = next_last + 1;
      }
      // The search from one exit covers the states that follow from it.
      for (std::size_t j = blocked; j <= last; ++j)
        if (j == blocked || !high_fits(i, j - 1)) visit(i, j);
      const bool leaves = blocked > last && (last + 1 < highs_.size() || at(i, last).size() == 1);
      if (leaves && !last_is_covered) visit(i, last);
      last_is_covered = leaves && i + 1 < lows_.size() && low_fits(i, last);
      last = next_last;
    }
  }

  /// Appends, last first, folds that lead to a state that can be reached.
  void append_way_back(std::size_t i, std::size_t j, std::vector<StripFold>& folds) const {
    while (i + j > 0) {
      if (i > 0 && low_fits(i - 1, j))
        folds.push_back({lows_[i--], true});
      else
        folds.push_back({highs_[j--], false});
    }
  }

 private:
  [[nodiscard]] bool low_fits(std::size_t i, std::size_t j) const {
    return 2 * lows_[i + 1] <= lows_[i] + highs_[j];
  }
  [[nodiscard]] bool high_fits(std::size_t i, std::size_t j) const {
    return 2 * highs_[j + 1] >= lows_[i] + highs_[j];
  }

  std::vector<std::uint32_t> lows_;
  std::vector<std::uint32_t> highs_;
};

/// Any fold keeps a strip foldable if it was, so this decides whether it is.
StripPlan fold_greedily(const Ends& ends) {
  StripPlan plan;
  Window window = ends.whole();
  while (true) {
    const Window low = ends.fold_low(window);
    const Window high = ends.fold_high(window);
    if (std::min(low.size(), high.size()) == window.size()) break;
    const bool low_end = low.size() <= high.size();
    window = low_end ? low : high;
    plan.folds.push_back({low_end ? window.low : window.high, low_end});
  }
  plan.finishes = window.size() == 1;
  return plan;
}

/// Best first over exits, by folds made plus the least that must follow.
class ExitSearch {
 public:
  ExitSearch(const Ends& ends, std::size_t folds_to_beat)
      : ends_(ends), best_folds_(folds_to_beat) {
    open_.push({ends.whole(), 0, 0, 0, 0});
  }

  /// Returns the lower bound reached.
  std::size_t run(const Control& control) {
    constexpr std::size_t work_between_checks = 1 << 14;
    std::size_t work = 0;
    while (!open_.empty() && open_.top().estimate() < best_folds_) {
      const Exit exit = open_.top();
      if (work >= work_between_checks || control.any()) {
        if (control.any() || control.stopped()) return exit.estimate();
        work = 0;
      }
      work += exit.window.size();
      open_.pop();
      if (seen_.insert(std::uint64_t{exit.window.low} << 32 | exit.window.high).second)
        expand(exit);
    }
    return best_folds_;
  }

  /// Empty if nothing beat the plan that the search was given.
  std::vector<StripFold> better_plan() {
    std::vector<StripFold> folds;
    if (!best_) return folds;
    folds.reserve(best_folds_);
    for (Exit exit = *best_; exit.folds > 0; exit = expanded_[exit.parent]) {
      chains_.follow(ends_, expanded_[exit.parent].window);
      chains_.append_way_back(exit.i, exit.j, folds);
    }
    std::ranges::reverse(folds);
    return folds;
  }

 private:
  struct Exit {
    Window window;
    std::uint32_t folds;
    /// It is state (i, j) of the chains of `expanded_[parent]`.
    std::uint32_t parent;
    std::uint32_t i;
    std::uint32_t j;

    [[nodiscard]] std::size_t estimate() const { return folds + window.least_folds(); }
    bool operator<(const Exit& other) const {
      return std::pair(estimate(), window.size()) >
             std::pair(other.estimate(), other.window.size());
    }
  };

  void expand(const Exit& from) {
    const auto parent = static_cast<std::uint32_t>(expanded_.size());
    expanded_.push_back(from);
    chains_.follow(ends_, from.window);
    chains_.for_each_exit([&](std::uint32_t i, std::uint32_t j) {
      const Exit exit{chains_.at(i, j), from.folds + i + j, parent, i, j};
      if (exit.estimate() >= best_folds_) return;
      if (exit.window.size() > 1) return open_.push(exit);
      best_ = exit;
      best_folds_ = exit.folds;
    });
  }

  const Ends& ends_;
  std::size_t best_folds_;
  std::optional<Exit> best_;
  Chains chains_;
  std::priority_queue<Exit> open_;
  std::vector<Exit> expanded_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

StripPlan fold_strip(const Strip& strip, const Control& control) {
  const Ends ends(arms_of(strip));
  StripPlan plan = fold_greedily(ends);
  if (!plan.finishes) return plan;
  ExitSearch search(ends, plan.folds.size());
  plan.lower_bound = search.run(control);
  if (auto better = search.better_plan(); !better.empty()) plan.folds = std::move(better);
  return plan;
}

}  // namespace fewest
