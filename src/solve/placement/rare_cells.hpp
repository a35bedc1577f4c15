#pragma once

#include "algo/stop.hpp"
#include "solve/placement/domains.hpp"

namespace fewest {

/// A bound for adjacent swaps towards a grid, with no flips. It is 0 unless few cells differ from
/// the commonest.
std::size_t least_swaps_by_rare_cells(const SwapTask& task, const MayGo& may_go,
                                      const math::Stop& stop);

}  // namespace fewest
