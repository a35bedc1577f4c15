#include "solve/swaps/search/coset_tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace fewest {

CosetTree::CosetTree(math::StabiliserChain chain, Misplacements root)
    : chain_(std::move(chain)), root_(std::move(root)), leaf_depth_(chain_.size() - 1) {
  if (root_.open.size() == chain_[0].orbit_of.size()) list_leaf_group();
}

void CosetTree::list_leaf_group() {
  // A bound costs about as much as ten listed elements, and a vector is only full from 32 up.
  const auto order = [&](std::size_t depth) { return std::exp(chain_[depth].log_order); };
  const auto points = static_cast<double>(root_.open.size());
  while (leaf_depth_ > 0 && order(leaf_depth_ - 1) < (order(leaf_depth_) < 20 ? 4100 : 200) &&
         (order(leaf_depth_ - 1) * points < 1e7))
    --leaf_depth_;
  listed_as_.resize(root_.open.size());
  for (Point point = 0; point < listed_as_.size(); ++point) {
    listed_as_[point] = static_cast<Point>(listed_points_.size());
    if (chain_[leaf_depth_].fixed[point] == 0) listed_points_.push_back(point);
  }
  std::vector<math::Permutation> elements{math::identity(listed_points_.size())};
  math::Permutation scratch;
  for (std::size_t depth = leaf_depth_; depth + 1 < chain_.size(); ++depth) {
    std::vector<math::Permutation> longer;
    for (std::size_t branch = 0; branch < chain_[depth].branches.size(); ++branch) {
      const math::Permutation& step = chain_[depth].to_base(branch, scratch);
      for (const math::Permutation& element : elements)
        for (Point& image : longer.emplace_back(element))
          image = listed_as_[step[listed_points_[image]]];
    }
    elements = std::move(longer);
  }
  table_.emplace(std::move(elements));
}

CosetTree::Cursor::Cursor(const CosetTree& tree)
    : tree_(tree), settler_(tree.level(0).orbit_of.size()) {
  constexpr std::size_t most_counters = std::size_t{1} << 18;
  const std::size_t nodes = tree.level(0).orbit_of.size();
  balance_.resize(std::min(most_counters, std::bit_ceil(nodes * nodes)));
}

void CosetTree::Cursor::descend(const Misplacements& parent, std::size_t depth, std::size_t branch,
                                Misplacements& child, PositionSwaps* log) {
  const math::Permutation& step = tree_.level(depth).to_base(branch, scratch_);
  child = parent;
  for (Misplacement& misplacement : child.open) misplacement.to = step[misplacement.to];
  settler_.settle(child, tree_.level(depth + 1).fixed, log);
}

Misplacements CosetTree::Cursor::follow(const std::vector<std::uint32_t>& branches,
                                        PositionSwaps* log) {
  Misplacements node = tree_.root_;
  for (std::size_t depth = 0; depth < branches.size(); ++depth)
    descend(Misplacements(node), depth, branches[depth], node, log);
  return node;
}

std::size_t CosetTree::Cursor::most_cycles(const Misplacements& node, std::size_t depth) {
  const math::ChainLevel& level = tree_.level(depth);
  const std::size_t stride = level.orbits | 1;
  std::size_t loops = 0;
  touched_.resize(node.open.size());
  // Pairs of orbits that share a counter can only seem to cancel more, which keeps the bound true.
  for (std::size_t i = 0; i < node.open.size(); ++i) {
    const Point from = level.orbit_of[node.open[i].from];
    const Point to = level.orbit_of[node.open[i].to];
    touched_[i] = static_cast<std::uint32_t>((std::min(from, to) * stride + std::max(from, to)) &
                                             (balance_.size() - 1));
    balance_[touched_[i]] += static_cast<int>(from < to) - static_cast<int>(from > to);
    loops += from == to ? 1 : 0;
  }
  std::size_t unpaired = 0;
  for (const std::uint32_t counter : touched_)
    unpaired += std::abs(std::exchange(balance_[counter], 0));
  return node.closed + loops + (node.open.size() - loops - unpaired) / 2 + unpaired / 3;
}

std::size_t CosetTree::Cursor::finish(const Misplacements& node, math::PackingGoal goal,
                                      const math::Stop& stop, Leaf& leaf) {
  if (const auto& table = tree_.table_) {
    scratch_.resize(node.open.size());
    for (const Misplacement& misplacement : node.open)
      scratch_[tree_.listed_as_[misplacement.from]] = tree_.listed_as_[misplacement.to];
    const auto best = table->best_after(scratch_);
    leaf.element = best.element;
    return leaf.cycles = node.closed + best.cycles;
  }
  goal.wanted -= std::min(goal.wanted, node.closed);
  math::Packing packing = math::pack_cycles(bundles_of(node), goal, stop);
  leaf.cycles = node.closed + packing.cycles;
  leaf.joins = std::move(packing.joins);
  return node.closed + packing.most_cycles;
}

void CosetTree::Cursor::append_swaps(const Leaf& leaf, PositionSwaps& log) {
  Misplacements node = follow(leaf.branches, &log);
  const auto& table = tree_.table_;
  if (!table) return run_joins(node, leaf.joins, log);
  for (Misplacement& misplacement : node.open)
    misplacement.to =
        tree_.listed_points_[table->element(leaf.element)[tree_.listed_as_[misplacement.to]]];
  settler_.settle(node, tree_.chain_.back().fixed, &log);
}

}  // namespace fewest
