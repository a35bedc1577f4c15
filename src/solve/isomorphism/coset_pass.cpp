// The tree is shared out among lanes. In a round each lane does a set amount of work and sees
// nothing of the others. Between rounds they learn the best leaf, and idle lanes take branches from
// busy ones. Threads only decide which lanes run at the same time.
//
// Invariants:
// - Each branch that is neither done nor cut off waits in just one frame of one lane.
// - A node is cut off only if no leaf below it beats one that has been found, or has `wanted`.
#include "solve/isomorphism/coset_pass.hpp"

#include <cassert>

#include "core/parallel.hpp"

namespace fewest {

class CosetPass::Lane {
 public:
  explicit Lane(const CosetPass& pass)
      : pass_(pass),
        tree_(pass.tree_),
        cursor_(tree_),
        frames_(tree_.leaf_depth() + 1),
        budget_(0, pass.stop_) {
    leaf_.branches.resize(tree_.leaf_depth());
  }

  /// What one round found.
  struct Outcome {
    math::Work work = 0;
    std::optional<Leaf> best = {};
    std::size_t unsettled = 0;
    bool is_broken_off = false;
  };

  Outcome run(math::Work share, math::Work most) {
    budget_ = math::Budget(most, pass_.stop_);
    next_ask_ = work_between_asks;
    needed_ = pass_.needed_;
    outcome_ = {};
    if (pass_.spent_ == 0) {
      frames_[0].node = tree_.root();
      visit(0);
    }
    while (budget_.spent() < share && !must_end() && has_branch(needed_)) {
      Frame& frame = frames_[depth_];
      leaf_.branches[depth_] = frame.children.back().branch;
      frame.children.pop_back();
      cursor_.descend(frame.node, depth_, leaf_.branches[depth_], frames_[depth_ + 1].node);
      budget_.charge(work_of_a_descent(frame.node) / 2);
      visit(depth_ + 1);
    }
    outcome_.work = budget_.spent();
    return std::move(outcome_);
  }

  /// Backs up to the deepest frame that has a branch of use.
  bool has_branch(std::size_t needed) {
    for (; !frames_[depth_].has_branch(needed); --depth_) {
      frames_[depth_].children.clear();
      if (depth_ == 0) return false;
    }
    return true;
  }

  /// The highest frame with a branch of use, other than the one that comes next.
  [[nodiscard]] std::optional<std::size_t> depth_to_share(std::size_t needed) const {
    for (std::size_t depth = 0; depth <= depth_; ++depth)
      if (frames_[depth].has_branch(needed, depth == depth_ ? 1 : 0)) return depth;
    return std::nullopt;
  }

  /// Takes every second branch of that frame. This lane must have none of its own.
  void take_from(Lane& busy, std::size_t depth) {
    Frame& theirs = busy.frames_[depth];
    const std::vector<Child> children = std::exchange(theirs.children, {});
    const std::size_t first_taken = depth == busy.depth_ ? 1 : 0;
    for (std::size_t i = 0; i < children.size(); ++i)
      ((children.size() - 1 - i) % 2 == first_taken ? frames_[depth] : theirs)
          .children.push_back(children[i]);
    frames_[depth].node = theirs.node;
    leaf_.branches = busy.leaf_.branches;
    depth_ = depth;
  }

 private:
  static constexpr math::Work work_between_asks = 200'000;

  struct Child {
    std::size_t most_cycles;
    std::size_t closed;
    std::uint32_t branch;
  };

  /// A node on the way to where the lane stands.
  struct Frame {
    Misplacements node;
    /// Those still to visit, the most promising last.
    std::vector<Child> children;
    /// The rank bound is dear, so it is tried less often at a depth where it keeps failing.
    std::ptrdiff_t rank_credit = 256;

    [[nodiscard]] bool has_branch(std::size_t needed, std::size_t skipped = 0) const {
      return children.size() > skipped &&
             children[children.size() - 1 - skipped].most_cycles >= needed;
    }
  };

  /// With the child's bound.
  [[nodiscard]] math::Work work_of_a_descent(const Misplacements& node) const {
    return 50 + math::Work{node.open.size()} * (tree_.has_assignment_bound() ? 50 : 20);
  }

  /// Asking whether to stop reads a clock, so it is done only after some work.
  bool must_end() {
    if (budget_.spent() >= next_ask_) {
      next_ask_ = budget_.spent() + work_between_asks;
      if (pass_.stop_()) outcome_.is_broken_off = true;
    }
    return outcome_.is_broken_off;
  }

  void visit(std::size_t depth) {
    if (depth == tree_.leaf_depth())
      visit_leaf(frames_[depth].node);
    else if (depth == 0 || !(is_ruled_out_by_rank(frames_[depth], depth) ||
                             is_ruled_out_by_prices(frames_[depth].node, depth)))
      list_children(depth);
  }

  bool is_ruled_out_by_rank(Frame& frame, std::size_t depth) {
    constexpr std::ptrdiff_t cost = 32;
    const RankBound& rank = pass_.rank_;
    const math::Work cells = math::Work{rank.most_provable()} * rank.most_provable();
    // Under a smaller group, searching on is cheaper than eliminating a matrix.
    const auto least_order = static_cast<double>(2000 + 20 * cells);
    // Each swap still needed costs one cycle, so `enough` of them leave too few.
    const std::size_t with_no_swaps = frame.node.closed + frame.node.open.size();
    const std::size_t enough = with_no_swaps + 1 - std::min(with_no_swaps, needed_);
    if (enough > rank.most_provable() || tree_.level(depth).log_order < std::log(least_order) ||
        ++frame.rank_credit < 0)
      return false;
    const bool ruled_out = rank.swaps_needed(frame.node, enough, pass_.stop_) >= enough;
    frame.rank_credit += ruled_out ? 8 * cost : -cost;
    budget_.charge(10 * cells);
    return ruled_out;
  }

  bool is_ruled_out_by_prices(const Misplacements& node, std::size_t depth) {
    return pass_.settings_.with_prices &&
           cursor_.most_cycles_by_prices(node, depth, needed_, packing_stop(node)) < needed_;
  }

  /// The methods for packings all ask after some steps for each arc.
  math::Stop packing_stop(const Misplacements& node) {
    return budget_.charging(math::Work{500} * node.open.size());
  }

  void visit_leaf(const Misplacements& node) {
    const std::size_t most = cursor_.finish(node, {.wanted = needed_}, packing_stop(node), leaf_);
    assert(leaf_.cycles <= most && leaf_.cycles <= cursor_.most_cycles(node, tree_.leaf_depth()));
    budget_.charge(50 + work_of_a_leaf_arc_ * node.open.size());
    if (most < needed_) return;
    if (most > leaf_.cycles) {
      outcome_.unsettled = std::max(outcome_.unsettled, most);
      if (budget_.is_over()) outcome_.is_broken_off = true;
    }
    if (leaf_.cycles < needed_) return;
    outcome_.best = leaf_;
    needed_ = leaf_.cycles + 1;
  }

  void list_children(std::size_t depth) {
    Frame& frame = frames_[depth];
    Misplacements& child = frames_[depth + 1].node;
    assert(frame.children.empty());
    cursor_.bound_branches(frame.node, depth, bounds_);
    budget_.charge(work_of_a_descent(frame.node));
    for (std::uint32_t branch = 0; branch < bounds_.size() && !must_end(); ++branch) {
      if (bounds_[branch] < needed_) continue;
      cursor_.descend(frame.node, depth, branch, child);
      budget_.charge(work_of_a_descent(frame.node));
      if (const std::size_t most = cursor_.most_cycles(child, depth + 1); most >= needed_)
        frame.children.push_back({most, child.closed, branch});
    }
    std::ranges::sort(frame.children, [](const Child& a, const Child& b) {
      return std::tie(a.most_cycles, a.closed, b.branch) <
             std::tie(b.most_cycles, b.closed, a.branch);
    });
    depth_ = depth;
  }

  const CosetPass& pass_;
  const CosetTree& tree_;
  /// A leaf reduces its multigraph, or else goes through a listed subgroup.
  math::Work work_of_a_leaf_arc_ =
      tree_.has_twins()
          ? 300
          : 20 + static_cast<math::Work>(std::exp(tree_.level(tree_.leaf_depth()).log_order) / 2);
  CosetTree::Cursor cursor_;
  std::vector<Frame> frames_;
  std::size_t depth_ = 0;
  std::vector<std::size_t> bounds_;
  /// Its branches lead to where the lane stands.
  Leaf leaf_;

  /// The rest are of the round under way.
  math::Budget budget_;
  math::Work next_ask_ = 0;
  std::size_t needed_ = 0;
  Outcome outcome_;
};

CosetPass::CosetPass(const CosetTree& tree, const RankBound& rank, Settings settings,
                     math::Stop stop)
    : tree_(tree),
      rank_(rank),
      settings_(settings),
      stop_(std::move(stop)),
      needed_(settings.wanted) {
  assert(settings.wanted > 0 && settings.threads > 0);
  lanes_.push_back(std::make_unique<Lane>(*this));
}

CosetPass::~CosetPass() = default;

math::Work CosetPass::take_round(math::Work most) {
  assert(can_go_on());
  if (spent_ > 0) deal();
  // Long enough to repay starting the threads, and short enough to pass a better leaf on soon.
  const math::Work share =
      std::min(most, std::clamp<math::Work>(spent_ / (8 * lanes_.size()), 2'000'000, 20'000'000));
  std::vector<Lane::Outcome> outcomes(lanes_.size());
  parallel_for(lanes_.size(), settings_.threads,
               [&](std::size_t i) { outcomes[i] = lanes_[i]->run(share, most); });
  math::Work work = 0;
  for (Lane::Outcome& outcome : outcomes) {
    work += outcome.work;
    unsettled_ = std::max(unsettled_, outcome.unsettled);
    is_broken_off_ = is_broken_off_ || outcome.is_broken_off;
    if (!outcome.best || outcome.best->cycles < needed_) continue;
    needed_ = outcome.best->cycles + 1;
    best_ = std::move(outcome.best);
  }
  spent_ += work;
  is_complete_ = !is_broken_off_ &&
                 none_of(lanes_, [&](const auto& lane) { return lane->has_branch(needed_); });
  return work;
}

/// Each further lane slows the best branch down on a single core, so they come only as the pass
/// turns out to be long.
void CosetPass::deal() {
  constexpr math::Work work_for_a_lane = 100'000'000;
  constexpr math::Work most_lanes = 32;
  const math::Work lanes = std::bit_floor(std::min(most_lanes, 2 + spent_ / work_for_a_lane));
  while (lanes_.size() < lanes) lanes_.push_back(std::make_unique<Lane>(*this));
  for (const auto& idle : lanes_) {
    if (idle->has_branch(needed_)) continue;
    Lane* giver = nullptr;
    std::size_t highest = tree_.leaf_depth();
    for (const auto& lane : lanes_) {
      if (!lane->has_branch(needed_)) continue;
      if (const auto depth = lane->depth_to_share(needed_); depth && *depth < highest)
        std::tie(giver, highest) = std::pair(lane.get(), *depth);
    }
    if (!giver) return;
    idle->take_from(*giver, highest);
  }
}

}  // namespace fewest
