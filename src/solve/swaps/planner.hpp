// The fewest exchanges of two points that turn one network into another.
#pragma once

#include "solve/control.hpp"
#include "solve/swaps/errands.hpp"
#include "solve/swaps/network.hpp"

namespace fewest {

/// Where it is impossible, the reason is left for the caller to word.
using PointPlan = Finding<PositionSwaps::value_type>;

struct PlanSettings {
  /// The grid behind the second network, for the rank bound; null where there is none.
  const Cells* target = nullptr;
  bool symmetric = false;
  /// The work ends once the lower bound passes this.
  std::optional<std::size_t> most_swaps = {};
  /// For the steps that are done on both networks at once.
  unsigned threads = 1;
};

PointPlan plan_between(NetworkPair networks, std::array<Signatures, 2> signatures,
                       const PlanSettings& settings, const Control& control);

}  // namespace fewest
