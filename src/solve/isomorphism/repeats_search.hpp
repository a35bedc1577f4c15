// The search over symmetries where the group is too large to go through. See "Many small
// symmetries" in docs/methods/any-target.md.
#pragma once

#include "solve/control.hpp"
#include "solve/isomorphism/coset_search.hpp"

namespace fewest {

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
