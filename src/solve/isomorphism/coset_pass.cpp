// One pass of branch and bound, on several threads, with the result that one thread would give.
//
// Siblings are sorted by their own bound, which no thread's findings change. So the tree has one
// fixed order, and the leaf sought is the first in it of those with most cycles. Every thread walks
// the top of the tree in that order and, at a set depth, claims the next subtree that no other has.
//
// Invariants:
// - Claims are numbered in the tree's order, and no subtree is claimed twice.
// - The record only improves: to more cycles, or to as many under an earlier claim.
// - A node is cut off only if no leaf below it could improve the record. A thread that reads an old
//   record therefore cuts off too little, never too much, and may read it without a lock.
// - A subtree that lies before the latest claim, yet was never claimed, was cut off by the thread
//   that went past it, and so is of no use to any other.
#include "solve/isomorphism/coset_pass.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cmath>
#include <compare>
#include <mutex>
#include <tuple>

#include "core/parallel.hpp"

namespace fewest {
namespace {

/// Of two siblings, the lesser comes first in the tree. The branch breaks ties.
struct Child {
  std::size_t most_cycles;
  std::size_t closed;
  std::uint32_t branch;

  friend bool operator==(const Child&, const Child&) = default;
  friend std::strong_ordering operator<=>(const Child& a, const Child& b) {
    return std::tie(b.most_cycles, b.closed, a.branch) <=>
           std::tie(a.most_cycles, a.closed, b.branch);
  }
};

/// A node and its ancestors, from the root down.
using Path = std::vector<Child>;

/// Subtrees are claimed from 1 up.
using Claim = std::uint64_t;
constexpr int claim_bits = 36;
/// Earlier than every claim, so it wins every tie.
constexpr Claim before_all_claims = 0;
/// Held above the depth of claims, where all that a thread can still claim lies after the record.
constexpr Claim after_all_claims = (Claim{1} << claim_bits) - 1;

/// The best leaf so far. Every node reads both parts, and they must belong together, so they share
/// one word, which is atomic without a lock. Its 28 bits for cycles exceed the lines of any grid.
struct Record {
  std::uint64_t cycles : 64 - claim_bits;
  Claim claim : claim_bits;

  static Record of(std::uint64_t cycles, Claim claim) {
    assert(cycles >> (64 - claim_bits) == 0 && claim <= after_all_claims);
    return {cycles, claim};
  }

  /// A tie is enough only for a leaf that comes earlier in the tree.
  [[nodiscard]] std::size_t cycles_to_beat_it(Claim challenger) const {
    return static_cast<std::size_t>(cycles) + (challenger < claim ? 0 : 1);
  }
};
static_assert(sizeof(Record) == sizeof(std::uint64_t));

/// What the threads share.
class Pass {
 public:
  explicit Pass(const PassSettings& settings)
      : settings_(settings), record_(Record::of(settings.wanted - 1, before_all_claims)) {}

  /// The cycles that a leaf under this claim needs to become the best.
  [[nodiscard]] std::size_t needed(Claim claim) const {
    return record_.load(std::memory_order_relaxed).cycles_to_beat_it(claim);
  }

  /// Whether everything below this node lies before the latest claim.
  bool is_passed(const Path& path) {
    const std::scoped_lock lock(mutex_);
    return std::lexicographical_compare(
        path.begin(), path.end(), claimed_.begin(),
        claimed_.begin() + std::min(std::ssize(path), std::ssize(claimed_)));
  }

  /// Empty if another thread has come this far already.
  std::optional<Claim> claim(const Path& path) {
    const std::scoped_lock lock(mutex_);
    assert(claims_ == 0 || path.size() == claimed_.size());
    if (claims_ > 0 && path <= claimed_) return std::nullopt;
    claimed_ = path;
    return ++claims_;
  }

  /// `most_cycles` exceeds the leaf's own where its packing could not be proven best.
  void offer(const Leaf& leaf, std::size_t most_cycles, Claim claim) {
    const std::scoped_lock lock(mutex_);
    assert(claim > before_all_claims && claim <= claims_);
    assert(leaf.cycles <= most_cycles);
    if (most_cycles > leaf.cycles) result_.unsettled = std::max(result_.unsettled, most_cycles);
    if (leaf.cycles < needed(claim)) return;
    assert(leaf.cycles >= (result_.best ? result_.best->cycles : settings_.wanted));
    record_ = Record::of(leaf.cycles, claim);
    result_.best = leaf;
    found_ = true;
    settings_.on_better(leaf.cycles);
  }

  [[nodiscard]] bool has_ended() const { return ended_.load(std::memory_order_relaxed); }
  bool should_end() {
    if (!has_ended() && settings_.should_end(found_)) ended_ = true;
    return has_ended();
  }

  PassResult take_result() {
    result_.complete = !ended_;
    return std::move(result_);
  }

 private:
  const PassSettings& settings_;
  /// Written under the mutex.
  std::atomic<Record> record_;
  std::atomic<bool> found_ = false;
  std::atomic<bool> ended_ = false;
  /// Guards all below.
  std::mutex mutex_;
  Path claimed_;
  Claim claims_ = 0;
  PassResult result_;
};

/// One thread's walk. `frames_[d].node` is the node at depth d on the way to where it stands.
class Walker {
 public:
  Walker(const CosetTree& tree, const RankBound& rank, bool with_prices, Pass& pass)
      : with_prices_(with_prices),
        tree_(tree),
        rank_(rank),
        pass_(pass),
        cursor_(tree),
        frames_(tree.leaf_depth() + 1) {
    // Enough that the threads finish together, and few enough that claiming costs nothing.
    constexpr double subtrees_to_share = 4000;
    while (claim_depth_ < tree.leaf_depth() &&
           tree.level(0).log_order - tree.level(claim_depth_).log_order <
               std::log(subtrees_to_share))
      ++claim_depth_;
    frames_[0].node = tree.root();
  }

  void walk(std::size_t depth) {
    assert(path_.size() == depth && leaf_.branches.size() == depth);
    assert((claim_ != after_all_claims) == (depth > claim_depth_));
    if (depth == claim_depth_) {
      const auto claim = pass_.claim(path_);
      if (!claim) return;
      claim_ = *claim;
    }
    if (depth == tree_.leaf_depth())
      visit_leaf(frames_[depth].node);
    else if (depth == 0 || !(is_ruled_out_by_rank(frames_[depth], depth) ||
                             is_ruled_out_by_prices(frames_[depth].node, depth)))
      visit_children(depth);
    if (depth == claim_depth_) claim_ = after_all_claims;
  }

 private:
  struct Frame {
    Misplacements node;
    std::vector<Child> children;
    /// The rank bound is dear, so it is tried less often at a depth where it keeps failing.
    std::ptrdiff_t rank_credit = 256;
  };

  /// Asking whether to end reads a clock, so it is done only after some work.
  bool has_ended_after(std::size_t work) {
    constexpr std::size_t work_between_checks = 20'000;
    if ((work_ += work + 1) < work_between_checks) return pass_.has_ended();
    work_ = 0;
    return pass_.should_end();
  }

  bool is_ruled_out_by_rank(Frame& frame, std::size_t depth) {
    constexpr std::ptrdiff_t cost = 32;
    // Under a smaller group, searching on is cheaper than eliminating a matrix.
    const auto least_order =
        static_cast<double>(2000 + 20 * rank_.most_provable() * rank_.most_provable());
    // Each swap still needed costs one cycle, so `enough` of them leave too few.
    const std::size_t with_no_swaps = frame.node.closed + frame.node.open.size();
    const std::size_t enough = with_no_swaps + 1 - std::min(with_no_swaps, pass_.needed(claim_));
    if (enough > rank_.most_provable() || tree_.level(depth).log_order < std::log(least_order) ||
        ++frame.rank_credit < 0)
      return false;
    const bool ruled_out = rank_.swaps_needed(frame.node, enough, stop_) >= enough;
    frame.rank_credit += ruled_out ? 8 * cost : -cost;
    work_ += rank_.most_provable() * rank_.most_provable();
    return ruled_out;
  }

  bool is_ruled_out_by_prices(const Misplacements& node, std::size_t depth) {
    const std::size_t needed = pass_.needed(claim_);
    return with_prices_ && cursor_.most_cycles_by_prices(node, depth, needed, stop_) < needed;
  }

  void visit_leaf(const Misplacements& node) {
    const std::size_t needed = pass_.needed(claim_);
    const std::size_t most_cycles = cursor_.finish(node, {.wanted = needed}, stop_, leaf_);
    assert(leaf_.cycles <= cursor_.most_cycles(node, tree_.leaf_depth()));
    if (most_cycles >= needed) pass_.offer(leaf_, most_cycles, claim_);
    work_ += 16 * node.open.size();
  }

  void visit_children(std::size_t depth) {
    Frame& frame = frames_[depth];
    Misplacements& child = frames_[depth + 1].node;
    frame.children.clear();
    cursor_.bound_branches(frame.node, depth, bounds_);
    for (std::uint32_t branch = 0; branch < bounds_.size(); ++branch) {
      if (bounds_[branch] < pass_.needed(claim_)) continue;
      if (has_ended_after(frame.node.open.size())) return;
      cursor_.descend(frame.node, depth, branch, child);
      frame.children.push_back({cursor_.most_cycles(child, depth + 1), child.closed, branch});
    }
    std::ranges::sort(frame.children);
    for (const Child next : frame.children) {
      // Later siblings have no better bound, so they are cut off too.
      if (next.most_cycles < pass_.needed(claim_) || has_ended_after(0)) return;
      path_.push_back(next);
      leaf_.branches.push_back(next.branch);
      if (depth >= claim_depth_ || !pass_.is_passed(path_)) {
        cursor_.descend(frame.node, depth, next.branch, child);
        walk(depth + 1);
      }
      path_.pop_back();
      leaf_.branches.pop_back();
    }
  }

  bool with_prices_;
  const CosetTree& tree_;
  const RankBound& rank_;
  Pass& pass_;
  math::Stop stop_ = [this] { return pass_.should_end(); };
  CosetTree::Cursor cursor_;
  std::vector<Frame> frames_;
  std::size_t claim_depth_ = 0;
  Claim claim_ = after_all_claims;
  Path path_;
  std::vector<std::size_t> bounds_;
  Leaf leaf_;
  std::size_t work_ = 0;
};

}  // namespace

PassResult run_pass(const CosetTree& tree, const RankBound& rank, const PassSettings& settings) {
  assert(settings.wanted > 0 && settings.threads > 0);
  Pass pass(settings);
  run_workers(settings.threads,
              [&](unsigned) { Walker(tree, rank, settings.with_prices, pass).walk(0); });
  return pass.take_result();
}

}  // namespace fewest
