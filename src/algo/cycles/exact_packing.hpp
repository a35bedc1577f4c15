#pragma once

#include "algo/cycles/cycle_packing.hpp"

namespace fewest::math {

/// Improves the packing of one connected, reduced multigraph, and its bound, until they meet or the
/// bound is below `wanted`.
void pack_exactly(const Bundles& bundles, std::size_t wanted, Packing& packing, const Stop& stop);

}  // namespace fewest::math
