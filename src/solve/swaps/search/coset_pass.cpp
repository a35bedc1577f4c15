// Every thread walks the top of the tree in the same order, and claims the next subtree that no
// other has. Claims are numbered, and an earlier claim wins a tie.
#include "solve/swaps/search/coset_pass.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>

#include "base/parallel.hpp"

namespace fewest {
namespace {

using Path = std::vector<std::uint32_t>;

class Pass {
 public:
  explicit Pass(const PassSettings& settings)
      : settings_(settings), record_(record_of(settings.wanted - 1, 0)) {}

  /// After every claim: for a thread that holds none.
  static constexpr std::uint64_t no_claim = (std::uint64_t{1} << 36) - 1;

  /// The cycles that a leaf under this claim needs to become the best.
  [[nodiscard]] std::size_t needed(std::uint64_t claim) const {
    const std::uint64_t record = record_.load(std::memory_order_relaxed);
    return record / (no_claim + 1) + (no_claim - (record & no_claim) <= claim ? 1 : 0);
  }

  /// A path lists the places of its nodes among their sorted siblings.
  bool is_passed(const Path& path) {
    const std::scoped_lock lock(mutex_);
    return std::lexicographical_compare(
        path.begin(), path.end(), claimed_.begin(),
        claimed_.begin() + std::min(std::ssize(path), std::ssize(claimed_)));
  }

  std::optional<std::uint64_t> claim(const Path& path) {
    const std::scoped_lock lock(mutex_);
    if (claims_ > 0 && path <= claimed_) return std::nullopt;
    claimed_ = path;
    return ++claims_;
  }

  void offer(const Leaf& leaf, std::size_t most_cycles, std::uint64_t claim) {
    const std::scoped_lock lock(mutex_);
    if (most_cycles > leaf.cycles) result_.unsettled = std::max(result_.unsettled, most_cycles);
    if (leaf.cycles < needed(claim)) return;
    record_ = record_of(leaf.cycles, claim);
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
  static std::uint64_t record_of(std::size_t cycles, std::uint64_t claim) {
    return cycles * (no_claim + 1) + (no_claim - claim);
  }

  const PassSettings& settings_;
  std::atomic<std::uint64_t> record_;
  std::atomic<bool> found_ = false;
  std::atomic<bool> ended_ = false;
  std::mutex mutex_;
  Path claimed_;
  std::uint64_t claims_ = 0;
  PassResult result_;
};

class Walker {
 public:
  Walker(const CosetTree& tree, const RankBound& rank, Pass& pass)
      : tree_(tree), rank_(rank), pass_(pass), cursor_(tree), frames_(tree.leaf_depth() + 1) {
    constexpr double subtrees_to_share = 4000;
    while (claim_depth_ < tree.leaf_depth() &&
           tree.level(0).log_order - tree.level(claim_depth_).log_order <
               std::log(subtrees_to_share))
      ++claim_depth_;
    frames_[0].node = tree.root();
  }

  void walk(std::size_t depth) {
    if (depth == claim_depth_) {
      const auto claim = pass_.claim(path_);
      if (!claim) return;
      claim_ = *claim;
    }
    if (depth == tree_.leaf_depth())
      visit_leaf(frames_[depth].node);
    else if (depth == 0 || !is_ruled_out_by_rank(frames_[depth], depth))
      visit_children(depth);
    if (depth == claim_depth_) claim_ = Pass::no_claim;
  }

 private:
  struct Child {
    std::size_t most_cycles;
    std::size_t closed;
    std::uint32_t branch;
  };
  struct Frame {
    Misplacements node;
    std::vector<Child> children;
    /// The rank bound is dear, so it is tried less often at a depth where it keeps failing.
    std::ptrdiff_t rank_credit = 256;
  };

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

  void visit_leaf(const Misplacements& node) {
    const std::size_t needed = pass_.needed(claim_);
    const std::size_t most_cycles = cursor_.finish(node, {.wanted = needed}, stop_, leaf_);
    if (most_cycles >= needed) pass_.offer(leaf_, most_cycles, claim_);
    work_ += 16 * node.open.size();
  }

  void visit_children(std::size_t depth) {
    Frame& frame = frames_[depth];
    Misplacements& child = frames_[depth + 1].node;
    frame.children.clear();
    for (std::uint32_t branch = 0; branch < tree_.level(depth).branches.size(); ++branch) {
      if (has_ended_after(frame.node.open.size())) return;
      cursor_.descend(frame.node, depth, branch, child);
      frame.children.push_back({cursor_.most_cycles(child, depth + 1), child.closed, branch});
    }
    std::ranges::sort(frame.children, [](const Child& a, const Child& b) {
      return std::tie(b.most_cycles, b.closed, a.branch) <
             std::tie(a.most_cycles, a.closed, b.branch);
    });
    for (std::uint32_t place = 0; place < frame.children.size(); ++place) {
      const Child next = frame.children[place];
      if (next.most_cycles < pass_.needed(claim_) || has_ended_after(0)) return;
      path_.push_back(place);
      leaf_.branches.push_back(next.branch);
      if (depth >= claim_depth_ || !pass_.is_passed(path_)) {
        cursor_.descend(frame.node, depth, next.branch, child);
        walk(depth + 1);
      }
      path_.pop_back();
      leaf_.branches.pop_back();
    }
  }

  const CosetTree& tree_;
  const RankBound& rank_;
  Pass& pass_;
  math::Stop stop_ = [this] { return pass_.should_end(); };
  CosetTree::Cursor cursor_;
  std::vector<Frame> frames_;
  std::size_t claim_depth_ = 0;
  std::uint64_t claim_ = Pass::no_claim;
  Path path_;
  Leaf leaf_;
  std::size_t work_ = 0;
};

}  // namespace

PassResult run_pass(const CosetTree& tree, const RankBound& rank, const PassSettings& settings) {
  Pass pass(settings);
  run_workers(settings.threads, [&](unsigned) { Walker(tree, rank, pass).walk(0); });
  return pass.take_result();
}

}  // namespace fewest
