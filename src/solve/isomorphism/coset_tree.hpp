// All relabellings as a tree. A node at depth d is some misplacements, and stands for all that the
// group of chain level d can make of them. See docs/methods/any-target.md.
#pragma once

#include "algo/cycles/cycle_packing.hpp"
#include "algo/stabiliser_chain.hpp"
#include "algo/subgroup_table.hpp"
#include "solve/isomorphism/assignment_bound.hpp"
#include "solve/isomorphism/misplacements.hpp"

namespace fewest {

/// One relabelling, and how its misplacements are run.
struct Leaf {
  std::vector<std::uint32_t> branches;
  std::size_t cycles = 0;
  /// The element of the listed subgroup or, with twins, the packing.
  std::size_t element = 0;
  std::vector<math::Join> joins = {};
};

class CosetTree {
 public:
  CosetTree(math::StabiliserChain chain, Misplacements root);

  [[nodiscard]] const Misplacements& root() const { return root_; }
  [[nodiscard]] const math::ChainLevel& level(std::size_t depth) const { return chain_[depth]; }
  [[nodiscard]] std::size_t leaf_depth() const { return leaf_depth_; }
  [[nodiscard]] bool has_twins() const { return !table_; }
  [[nodiscard]] bool has_assignment_bound() const { return assignments_.has_value(); }

  /// Moves about in the tree. Each thread has its own.
  class Cursor {
   public:
    explicit Cursor(const CosetTree& tree);

    /// `child` must be another object than `parent`. Linear in the open misplacements.
    void descend(const Misplacements& parent, std::size_t depth, std::size_t branch,
                 Misplacements& child, PositionSwaps* log = nullptr);
    /// The node that the branches lead to.
    Misplacements follow(const std::vector<std::uint32_t>& branches, PositionSwaps* log = nullptr);

    /// A cycle of misplacements is a closed walk among the orbits, where all but loops and opposite
    /// pairs take three arcs or more. Among twins, an assignment may show that those are fewer.
    std::size_t most_cycles(const Misplacements& node, std::size_t depth);

    /// A bound for each branch that needs no descent. It may be the node's own arcs.
    void bound_branches(const Misplacements& node, std::size_t depth,
                        std::vector<std::size_t>& most);

    /// The orbit bound from the packing's linear program, which is far dearer. It ends early below
    /// `wanted`.
    std::size_t most_cycles_by_prices(const Misplacements& node, std::size_t depth,
                                      std::size_t wanted, const math::Stop& stop) const;

    /// Fills in `leaf` for a node at the leaf depth, and returns the most cycles that it can have.
    std::size_t finish(const Misplacements& node, math::PackingGoal goal, const math::Stop& stop,
                       Leaf& leaf);
    void append_swaps(const Leaf& leaf, PositionSwaps& log);

   private:
    const CosetTree& tree_;
    Settler settler_;
    std::optional<AssignmentBound> assignments_;
    math::Permutation scratch_;
    std::vector<std::int32_t> balance_;
    std::vector<std::uint32_t> touched_;
  };

 private:
  void list_leaf_group();

  math::StabiliserChain chain_;
  Misplacements root_;
  std::size_t leaf_depth_;
  /// Only where that bound is the better one at the root.
  std::optional<AssignmentBound> assignments_;
  /// Without twins the last levels are listed outright, on the points that they move.
  std::optional<math::SubgroupTable> table_;
  std::vector<Point> listed_points_;
  std::vector<Point> listed_as_;
};

}  // namespace fewest
