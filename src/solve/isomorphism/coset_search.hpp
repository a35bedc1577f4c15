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

// The search over symmetries where the group is too large to go through. See "Many small
// symmetries" in docs/methods/any-target.md.

struct SymmetricProblem {
  /// Its classes are numbered below `nodes`.
  Misplacements start;
  std::size_t nodes;
  std::vector<math::SparsePermutation> generators;
  long double log_order;
  std::size_t positions;
  /// The caller has no use for fewer cycles.
  std::size_t wanted;
  bool exact_search_first;
};

/// The swaps that follow the start, and a bound on all the swaps.
struct SymmetricPlan {
  PositionSwaps swaps;
  std::size_t cycles = 0;
  Bound bound;
};

SymmetricPlan search_symmetries(const SymmetricProblem& problem, const RankBound& rank,
                                const Control& control);

}  // namespace fewest
