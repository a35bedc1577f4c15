// Closes in on the most cycles from both sides. First one quick dive gives a leaf. Then come passes
// that ask for more cycles than there may be. The more a pass asks, the more it cuts off, so these
// are cheap, find a light shuffle at once, and lower the bound when they fail. Last, one pass looks
// for anything better than the leaf at hand.
//
// Invariants, from the dive on:
// - `best_` is a real leaf, and no leaf has more than `most_cycles_`. So a stop at any moment
//   leaves a plan and a true bound.
// - The bound falls only by a proof: the rank, or a pass that ran to its end.
#include "solve/isomorphism/coset_search.hpp"

#include <cassert>

#include "solve/isomorphism/coset_pass.hpp"

namespace fewest {
namespace {

class CosetSearch {
 public:
  CosetSearch(const CosetTree& tree, const RankBound& rank, std::size_t positions, CosetGoal goal,
              const Control& control)
      : tree_(tree),
        rank_(rank),
        positions_(positions),
        goal_(goal),
        control_(control),
        budget_(control.budget(goal.most_work)),
        cursor_(tree),
        most_cycles_(cursor_.most_cycles(tree.root(), 0)) {}

  CosetBest run() {
    dive();
    most_cycles_ = std::min(most_cycles_, goal_.most_cycles);
    if (is_open() && tree_.leaf_depth() > 0) {
      const Misplacements& root = tree_.root();
      const std::size_t with_no_swaps = root.closed + root.open.size();
      const math::Stop stop =
          budget_.charging(math::Work{4} * rank_.most_provable() * rank_.most_provable());
      most_cycles_ =
          std::min(most_cycles_,
                   with_no_swaps - rank_.swaps_needed(root, with_no_swaps - best_.cycles, stop));
    }
    report();
    if (!control_.any() && !goal_.is_close) deepen();
    while (!control_.any() && is_open() && improve() > 0) {
    }
    assert(best_.branches.size() == tree_.leaf_depth() && best_.cycles <= most_cycles_);
    return {std::move(best_), most_cycles_};
  }

 private:
  [[nodiscard]] std::size_t least_of_use() const {
    return std::max(goal_.wanted, best_.cycles + 1);
  }
  [[nodiscard]] bool is_open() const {
    return !settled_ && most_cycles_ >= least_of_use() && !budget_.is_over();
  }
  void report() const {
    assert(best_.cycles <= most_cycles_ && most_cycles_ <= positions_);
    control_.report(positions_ - most_cycles_, positions_ - best_.cycles, [&] {
      PositionSwaps swaps;
      CosetTree::Cursor(tree_).append_swaps(best_, swaps);
      return swaps_of(swaps);
    });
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

  /// These passes get a share of the work that listing every relabelling would take.
  void deepen() {
    constexpr double work_for_a_listed_point = 0.03;
    constexpr math::Work most_work = 10'000'000'000;
    const double listing = std::exp(std::min(tree_.level(0).log_order, 100.0)) *
                           static_cast<double>(positions_) * work_for_a_listed_point *
                           (tree_.has_twins() ? 30 : 1);
    auto left = static_cast<math::Work>(
        std::min(listing, static_cast<double>(std::min(most_work, budget_.left() / 2))));
    // The cost of a pass rises in steps, so the demand falls in long strides until one costs too
    // much.
    math::Work patience = left / 8;
    for (std::size_t stride = 1; is_open() && left > 0 && most_cycles_ > least_of_use();) {
      const std::size_t before = most_cycles_;
      stride = std::min(stride, (most_cycles_ - least_of_use() + 1) / 2);
      const math::Work work =
          demand(most_cycles_ + 1 - stride, stride == 1 ? left : std::min(left, patience + 1));
      left -= std::min(left, work);
      // Too dear: a shorter stride. Quick: a longer one. Otherwise more work for the next.
      if (most_cycles_ == before)
        stride = (stride + 3) / 4;
      else if (2 * work < patience)
        stride *= 3;
      else
        patience = std::max(patience, 2 * work);
    }
  }

  /// Returns the work done. A pass that finds a leaf goes on past `allowed`, to find the best one.
  math::Work demand(std::size_t cycles, math::Work allowed) {
    // So that a stop in the middle of long proofs finds a better plan than the dive's.
    constexpr math::Work work_before_improving = 200'000'000;
    constexpr math::Work work_for_each_improving = 6;
    CosetPass pass(tree_, rank_, settings_for(cycles), stop_);
    math::Work work = 0;
    do {
      work += take_round(pass, pass.best() ? budget_.left() : allowed - work);
      if (is_open() && !pass.best() &&
          budget_.spent() > work_before_improving + work_for_each_improving * improving_work_)
        improve();
    } while (pass.can_go_on() && is_open() && (pass.best() || work < allowed));
    return work;
  }

  /// A round of the pass that takes any better leaf. Returns the work done.
  math::Work improve() {
    if (!improving_) improving_.emplace(tree_, rank_, settings_for(least_of_use()), stop_);
    const math::Work work = improving_->can_go_on() ? take_round(*improving_, budget_.left()) : 0;
    improving_work_ += work;
    return work;
  }

  [[nodiscard]] CosetPass::Settings settings_for(std::size_t wanted) const {
    return {wanted, control_.threads(), goal_.is_close};
  }

  math::Work take_round(CosetPass& pass, math::Work most) {
    const math::Work work = pass.take_round(std::min(most, budget_.left()));
    budget_.charge(work);
    const std::optional<Leaf>& found = pass.best();
    const bool is_better = found && found->cycles > best_.cycles;
    if (is_better) best_ = *found;
    if (pass.is_complete()) {
      most_cycles_ = std::min(most_cycles_, pass.most_cycles());
      settled_ = pass.has_reached_wanted();
    }
    if (is_better || pass.is_complete()) report();
    return work;
  }

  const CosetTree& tree_;
  const RankBound& rank_;
  std::size_t positions_;
  CosetGoal goal_;
  const Control& control_;
  math::Stop stop_ = [this] { return control_.stopped(); };
  math::Budget budget_;
  CosetTree::Cursor cursor_;
  Leaf best_;
  std::size_t most_cycles_;
  std::optional<CosetPass> improving_;
  math::Work improving_work_ = 0;
  /// A complete pass has reached the best leaves, so another could add nothing.
  bool settled_ = false;
};

}  // namespace

CosetBest search_cosets(const CosetTree& tree, const RankBound& rank, std::size_t positions,
                        CosetGoal goal, const Control& control) {
  return CosetSearch(tree, rank, positions, goal, control).run();
}

}  // namespace fewest
