// Closes in on the most cycles from both sides. First one quick dive gives a leaf. Then come passes
// that ask for more cycles than there may be. The more a pass asks, the more it cuts off, so these
// are cheap, find a light shuffle at once, and lower the bound when they fail. Last, one pass looks
// for anything better than the leaf at hand.
//
// Invariants, from the dive on:
// - `best_` is a real leaf, and no leaf has more than `most_cycles_`. So a stop at any moment
//   leaves a plan and a true bound.
// - The bound falls only by a proof: the rank, or a pass that ran to its end.
// - The clock chooses which passes run, but not the result. Any complete pass that finds a leaf
//   finds the first best one, and the leaf of an unfinished pass is kept only on a stop.
#include "solve/isomorphism/coset_search.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <tuple>

#include "solve/isomorphism/coset_pass.hpp"

namespace fewest {
namespace {

class CosetSearch {
 public:
  CosetSearch(const CosetTree& tree, const RankBound& rank, std::size_t positions,
              const Control& control)
      : tree_(tree),
        rank_(rank),
        positions_(positions),
        control_(control),
        cursor_(tree),
        most_cycles_(cursor_.most_cycles(tree.root(), 0)) {}

  CosetBest run(CosetGoal goal) {
    wanted_ = goal.wanted;
    is_close_ = goal.is_close;
    dive();
    most_cycles_ = std::min(most_cycles_, goal.most_cycles);
    if (is_open() && tree_.leaf_depth() > 0) {
      const Misplacements& root = tree_.root();
      const std::size_t with_no_swaps = root.closed + root.open.size();
      most_cycles_ =
          std::min(most_cycles_,
                   with_no_swaps - rank_.swaps_needed(root, with_no_swaps - best_.cycles, stop_));
    }
    report(best_.cycles);
    if (!control_.any() && !is_close_) deepen();
    if (!control_.any() && !settled_ && is_open()) pass(least_of_use(), std::nullopt);
    assert(best_.branches.size() == tree_.leaf_depth() && best_.cycles <= most_cycles_);
    return {std::move(best_), most_cycles_};
  }

 private:
  [[nodiscard]] std::size_t least_of_use() const { return std::max(wanted_, best_.cycles + 1); }
  [[nodiscard]] bool is_open() const {
    return most_cycles_ >= least_of_use() && !control_.stopped();
  }
  void report(std::size_t cycles) const {
    assert(cycles <= most_cycles_ && most_cycles_ <= positions_);
    control_.report(positions_ - most_cycles_, positions_ - cycles);
  }

  /// Where an orbit is too large to try in full, the branches that leave a line where it is.
  [[nodiscard]] std::vector<std::uint32_t> dive_branches(const Misplacements& node,
                                                         const math::ChainLevel& level) const {
    constexpr std::size_t most_work = 20'000;
    if (std::uint64_t{level.branches.size()} * node.open.size() <= most_work)
      return math::identity(level.branches.size());
    std::vector<std::uint32_t> branches{0};
    for (const Misplacement& misplacement : node.open)
      if (misplacement.from == level.branches[0] &&
          level.orbit_of[misplacement.to] == level.orbit_of[misplacement.from] &&
          branches.size() < 4)
        branches.push_back(static_cast<std::uint32_t>(
            std::ranges::find(level.branches, misplacement.to) - level.branches.begin()));
    return branches;
  }

  /// Takes the child with the best bound at each level, and never turns back.
  void dive() {
    Misplacements node = tree_.root();
    Misplacements child;
    for (std::size_t depth = 0; depth < tree_.leaf_depth(); ++depth) {
      std::pair<std::size_t, std::size_t> best_score;
      std::uint32_t best_branch = 0;
      for (const std::uint32_t branch : dive_branches(node, tree_.level(depth))) {
        cursor_.descend(node, depth, branch, child);
        const std::pair score(cursor_.most_cycles(child, depth + 1), child.closed);
        if (score > best_score) std::tie(best_score, best_branch) = std::pair(score, branch);
      }
      best_.branches.push_back(best_branch);
      cursor_.descend(node, depth, best_branch, child);
      std::swap(node, child);
    }
    const std::size_t most = cursor_.finish(node, {.first_will_do = true}, stop_, best_);
    // The root is then the only leaf, so its bound is the whole tree's.
    if (tree_.leaf_depth() == 0) most_cycles_ = most;
  }

  /// These passes get a share of the time that listing every relabelling would take.
  void deepen() {
    constexpr double seconds_per_listed_point = 2e-11;
    constexpr double most_seconds = 5;
    const double listing = std::exp(std::min(tree_.level(0).log_order, 100.0)) *
                           static_cast<double>(positions_) * seconds_per_listed_point *
                           (tree_.has_twins() ? 30 : 1);
    const double left = control_.time_limit().value_or(2 * most_seconds) -
                        (control_.time_limit() ? control_.seconds() : 0);
    const double deadline = control_.seconds() + std::min(listing, std::max(left, 0.0) / 2);
    // The cost of a pass rises in steps, so the demand falls in long strides until one costs too
    // much.
    double patience = (deadline - control_.seconds()) / 8;
    for (std::size_t stride = 1; !settled_ && is_open() && control_.seconds() < deadline &&
                                 most_cycles_ > least_of_use();) {
      const double start = control_.seconds();
      const std::size_t before = most_cycles_;
      stride = std::min(stride, (most_cycles_ - least_of_use() + 1) / 2);
      pass(most_cycles_ + 1 - stride,
           stride == 1 ? deadline : std::min(deadline, start + patience));
      const double seconds = control_.seconds() - start;
      // Out of time: a shorter stride. Quick: a longer one. Otherwise more time for the next.
      if (most_cycles_ == before)
        stride = (stride + 3) / 4;
      else if (2 * seconds < patience)
        stride *= 3;
      else
        patience = std::max(patience, 2 * seconds);
    }
  }

  /// A pass that finds a leaf goes on past its deadline, since it will find the best one.
  void pass(std::size_t wanted, std::optional<double> deadline) {
    assert(best_.cycles < wanted && wanted <= most_cycles_);
    constexpr double order_worth_threads = 5000;
    PassResult result = run_pass(
        tree_, rank_,
        {wanted, tree_.level(0).log_order < std::log(order_worth_threads) ? 1 : control_.threads(),
         [&](bool found) {
           return control_.stopped() || (!found && deadline && control_.seconds() > *deadline);
         },
         [&](std::size_t cycles) { report(cycles); }, is_close_});
    if (result.best && (result.complete || control_.stopped())) best_ = std::move(*result.best);
    if (!result.complete) return;
    // Every leaf fell short of `wanted`, or is no better than the best, or was left unsettled.
    most_cycles_ = std::min(most_cycles_, std::max({wanted - 1, best_.cycles, result.unsettled}));
    settled_ = best_.cycles >= wanted || result.unsettled >= wanted;
    if (best_.cycles >= wanted && tree_.has_twins()) repack();
    report(best_.cycles);
  }

  /// Which of several best packings a leaf gives depends on what it was asked to beat, and so on
  /// timing.
  void repack() {
    Leaf again{best_.branches};
    cursor_.finish(cursor_.follow(best_.branches), {.wanted = best_.cycles}, stop_, again);
    if (again.cycles >= best_.cycles) best_ = std::move(again);
  }

  const CosetTree& tree_;
  const RankBound& rank_;
  std::size_t positions_;
  const Control& control_;
  math::Stop stop_ = [this] { return control_.stopped(); };
  CosetTree::Cursor cursor_;
  /// The caller has no use for a leaf with fewer cycles.
  std::size_t wanted_ = 0;
  Leaf best_;
  std::size_t most_cycles_;
  /// A complete pass has reached the best leaves, so another could add nothing.
  bool settled_ = false;
  bool is_close_ = false;
};

}  // namespace

CosetBest search_cosets(const CosetTree& tree, const RankBound& rank, std::size_t positions,
                        CosetGoal goal, const Control& control) {
  return CosetSearch(tree, rank, positions, control).run(goal);
}

}  // namespace fewest
