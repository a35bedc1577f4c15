// Bounds that are too dear for each node of a search, and see far more than its own at the start.
#pragma once

#include "algo/stop.hpp"
#include "solve/placement/domains.hpp"

namespace fewest {

/// For free swaps on one axis, where `to` is any placement within the domains. Strikes out the
/// choices that no whole placement makes.
std::size_t least_swaps_by_cycles(Domains& domains, std::size_t axis, const math::Permutation& to,
                                  const math::Stop& stop);

/// For adjacent swaps towards a grid, with no flips. It is 0 unless few cells differ from the
/// commonest.
std::size_t least_swaps_by_rare_cells(const SwapTask& task, const MayGo& may_go,
                                      const math::Stop& stop);

}  // namespace fewest
