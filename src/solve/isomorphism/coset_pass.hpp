#pragma once

#include <functional>

#include "solve/isomorphism/coset_tree.hpp"
#include "solve/isomorphism/rank_bound.hpp"

namespace fewest {

struct PassResult {
  /// Of the leaves with most cycles, the first in the tree's order, whatever the threads did.
  std::optional<Leaf> best;
  /// False if the pass was stopped.
  bool complete = true;
  /// The most cycles of any leaf whose packing was out of reach.
  std::size_t unsettled = 0;
};

struct PassSettings {
  /// At least 1. Leaves with fewer cycles are ignored.
  std::size_t wanted;
  unsigned threads;
  /// Told whether a leaf has been found.
  std::function<bool(bool)> should_end;
  std::function<void(std::size_t)> on_better;
  /// Bound each node by a linear program too. That pays only where a near-best leaf is known.
  bool with_prices = false;
};

/// Depth first through the whole tree, best bound first.
PassResult run_pass(const CosetTree& tree, const RankBound& rank, const PassSettings& settings);

}  // namespace fewest
