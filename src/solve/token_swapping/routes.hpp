// The plan that takes cells of two values to given places, with no search.
#pragma once

#include <fewest/moves.hpp>

#include "solve/token_swapping/distances.hpp"

namespace fewest {

/// For two values and no wild places: just as many swaps as the cells of one value have
/// steps to go.
std::vector<Swap> route_two_values(const math::Network& network, DenseCells cells,
                                   const math::Permutation& destination);

}  // namespace fewest
