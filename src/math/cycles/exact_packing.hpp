#pragma once

#include "math/cycles/cycle_packing.hpp"
#include "math/cycles/cycle_prices.hpp"

namespace fewest::math {

/// Improves the packing of one connected, reduced multigraph, and its bound, until they meet or the
/// bound is below `wanted`. `root` keeps the prices of the whole, for a later call after a stop.
/// False if the search is out of reach, so that calling again would not help.
bool pack_exactly(const Bundles& bundles, std::size_t wanted, std::optional<CyclePrices>& root,
                  Packing& packing, const Stop& stop);

}  // namespace fewest::math
