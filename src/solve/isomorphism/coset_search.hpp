#pragma once

#include "solve/control.hpp"
#include "solve/isomorphism/coset_tree.hpp"
#include "solve/isomorphism/rank_bound.hpp"

namespace fewest {

struct CosetGoal {
  std::size_t wanted;
  /// What is proven already.
  std::size_t most_cycles;
  /// The caller holds a plan that is nearly the best, and only wants to know if there is a better.
  bool is_close = false;
  math::Work most_work = math::endless_work;
};

struct CosetBest {
  Leaf leaf;
  /// Proven.
  std::size_t most_cycles;
};

/// Finds the leaf with most cycles, or proves that none has `wanted`. A leaf of c cycles is a plan
/// of `positions` - c swaps.
CosetBest search_cosets(const CosetTree& tree, const RankBound& rank, std::size_t positions,
                        CosetGoal goal, const Control& control);

}  // namespace fewest
