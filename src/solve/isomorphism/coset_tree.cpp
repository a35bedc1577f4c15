// Every relabelling is the first one followed by a symmetry of the target. The chain writes each
// symmetry in just one way as a product of one step from each level, so choosing a branch at each
// level reaches every relabelling once. A step decides what goes to that level's base point, and no
// later step moves that point. So swaps that are forced there can be made at once, for the whole
// subtree, and nodes shrink on the way down.
//
// Invariants of a node:
// - As many open misplacements enter each class as leave it, so they split into cycles.
// - A class that the node's group moves still has all its misplacements. Classes of one orbit are
//   equally large, so a step keeps the balance.
// - A misplacement leaves the list by one swap, or by closing one cycle.
// - Without twins, the open misplacements are a permutation of the classes that the group moves.
#include "solve/isomorphism/coset_tree.hpp"

#include <cassert>

namespace fewest {
namespace {

[[maybe_unused]] bool is_balanced(const Misplacements& node, std::size_t classes) {
  std::vector<std::ptrdiff_t> surplus(classes);
  for (const Misplacement& misplacement : node.open) {
    ++surplus[misplacement.from];
    --surplus[misplacement.to];
  }
  return all_of(surplus, [](std::ptrdiff_t arcs) { return arcs == 0; });
}

}  // namespace

CosetTree::CosetTree(math::StabiliserChain chain, Misplacements root)
    : chain_(std::move(chain)), root_(std::move(root)), leaf_depth_(chain_.size() - 1) {
  assert(!chain_.empty() && chain_.back().branches.empty());
  assert(is_balanced(root_, chain_[0].orbit_of.size()));
  // Every class has a misplacement, so equal counts mean that none has two.
  if (root_.open.size() == chain_[0].orbit_of.size()) {
    list_leaf_group();
  } else if (root_.open.size() >= 2 * chain_[0].orbit_of.size() &&
             AssignmentBound::is_cheap_for(chain_[0])) {
    // It doubles the cost of a node, which is repaid only where most lines have twins.
    AssignmentBound assignments(chain_);
    if (8 * (assignments.most_cycles(root_, 0) - root_.closed) <
        7 * (Cursor(*this).most_cycles(root_, 0) - root_.closed))
      assignments_ = std::move(assignments);
  }
}

/// Cuts the last levels off the tree, and lists their group: all products of a step from each.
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
  assert(std::abs(static_cast<double>(elements.size()) - order(leaf_depth_)) < 0.5);
  table_.emplace(std::move(elements));
}

CosetTree::Cursor::Cursor(const CosetTree& tree)
    : tree_(tree), settler_(tree.level(0).orbit_of.size()), assignments_(tree.assignments_) {
  // A counter for each pair of orbits, up to a table that still fits the cache.
  constexpr std::size_t most_orbits_apart = 512;
  const std::size_t orbits = std::min(most_orbits_apart, tree.level(0).orbit_of.size());
  balance_.resize(std::bit_ceil(orbits * orbits));
}

void CosetTree::Cursor::descend(const Misplacements& parent, std::size_t depth, std::size_t branch,
                                Misplacements& child, PositionSwaps* log) {
  assert(depth < tree_.leaf_depth_ && branch < tree_.level(depth).branches.size());
  const math::Permutation& step = tree_.level(depth).to_base(branch, scratch_);
  assert(step[tree_.level(depth).branches[branch]] == tree_.level(depth).branches[0]);
  child = parent;
  for (Misplacement& misplacement : child.open) misplacement.to = step[misplacement.to];
  settler_.settle(child, tree_.level(depth + 1).fixed, log);
  assert(child.closed >= parent.closed);
  assert(child.closed + child.open.size() <= parent.closed + parent.open.size());
}

Misplacements CosetTree::Cursor::follow(const std::vector<std::uint32_t>& branches,
                                        PositionSwaps* log) {
  Misplacements node = tree_.root_;
  for (std::size_t depth = 0; depth < branches.size(); ++depth)
    descend(Misplacements(node), depth, branches[depth], node, log);
  assert(is_balanced(node, tree_.level(0).orbit_of.size()));
  return node;
}

/// No symmetry left changes the orbit at either end of a misplacement, so this holds for every leaf
/// below. A counter holds the arcs one way between two orbits less those the other way: what
/// remains cannot pair up. All counters are 0 between calls.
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
  assert(loops + unpaired <= node.open.size() && (node.open.size() - loops - unpaired) % 2 == 0);
  const std::size_t most =
      node.closed + loops + (node.open.size() - loops - unpaired) / 2 + unpaired / 3;
  return assignments_ ? std::min(most, assignments_->most_cycles(node, depth)) : most;
}

void CosetTree::Cursor::bound_branches(const Misplacements& node, std::size_t depth,
                                       std::vector<std::size_t>& most) {
  most.assign(tree_.level(depth).branches.size(), node.closed + node.open.size());
  if (assignments_) assignments_->bound_branches(node, depth, most);
}

std::size_t CosetTree::Cursor::most_cycles_by_prices(const Misplacements& node, std::size_t depth,
                                                     std::size_t wanted,
                                                     const math::Stop& stop) const {
  const std::vector<Point>& orbit_of = tree_.level(depth).orbit_of;
  math::Bundles bundles = bundles_of(node);
  for (math::Bundle& bundle : bundles) bundle = {orbit_of[bundle.from], orbit_of[bundle.to], 1};
  return node.closed +
         math::bound_on_cycles(std::move(bundles), wanted - std::min(wanted, node.closed), stop);
}

std::size_t CosetTree::Cursor::finish(const Misplacements& node, math::PackingGoal goal,
                                      const math::Stop& stop, Leaf& leaf) {
  if (const auto& table = tree_.table_) {
    assert(node.open.size() == tree_.listed_points_.size());
    scratch_.resize(node.open.size());
    for (const Misplacement& misplacement : node.open)
      scratch_[tree_.listed_as_[misplacement.from]] = tree_.listed_as_[misplacement.to];
    const auto best = table->best_after(scratch_);
    leaf.element = best.element;
    return leaf.cycles = node.closed + best.cycles;
  }
  goal.wanted -= std::min(goal.wanted, node.closed);
  math::Packing packing = math::pack_cycles(bundles_of(node), goal, stop);
  assert(packing.cycles <= packing.most_cycles);
  leaf.cycles = node.closed + packing.cycles;
  leaf.joins = std::move(packing.joins);
  return node.closed + packing.most_cycles;
}

void CosetTree::Cursor::append_swaps(const Leaf& leaf, PositionSwaps& log) {
  assert(leaf.branches.size() == tree_.leaf_depth_);
  Misplacements node = follow(leaf.branches, &log);
  const auto& table = tree_.table_;
  if (!table) return run_joins(node, leaf.joins, log);
  for (Misplacement& misplacement : node.open)
    misplacement.to =
        tree_.listed_points_[table->element(leaf.element)[tree_.listed_as_[misplacement.to]]];
  settler_.settle(node, tree_.chain_.back().fixed, &log);
  assert(node.open.empty() && node.closed == leaf.cycles);
}

}  // namespace fewest
