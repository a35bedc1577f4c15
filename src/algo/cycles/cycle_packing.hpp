// Splits the arcs of a balanced multigraph into as many cycles as possible. NP-hard.
#pragma once

#include "algo/budget.hpp"
#include "algo/cycles/multigraph.hpp"

namespace fewest::math {

struct Packing {
  std::vector<Join> joins;
  std::size_t cycles = 0;
  /// Proven. It equals `cycles` unless that was not wanted, or the work was stopped or out of
  /// reach.
  std::size_t most_cycles = 0;
};

struct PackingGoal {
  /// A packing of fewer cycles is of no use, and may be left unfinished, with `cycles` 0.
  std::size_t wanted = 0;
  bool first_will_do = false;
  /// Told the cycles found and the most possible, as they close in, and how to list the joins.
  std::function<void(std::size_t, std::size_t, const std::function<std::vector<Join>()>&)>
      on_progress = {};
  unsigned threads = 1;
  /// No turn is begun that would pass this.
  Work most_work = endless_work;
};

Packing pack_cycles(Bundles bundles, const PackingGoal& goal, const Stop& stop);

/// These cycles, which must fit, and then the rest greedily. It proves nothing.
Packing packing_with(Bundles bundles, const std::vector<Cycle>& cycles, const Stop& stop);

/// No packing has more cycles. The work ends once that is below `wanted`.
std::size_t bound_on_cycles(Bundles bundles, std::size_t wanted, const Stop& stop);

/// Improves the packing of one connected, reduced multigraph, and its bound, until they meet or the
/// bound is below `wanted`.
void pack_exactly(const Bundles& bundles, std::size_t wanted, Packing& packing, const Stop& stop);

}  // namespace fewest::math
