// Plans that take each cell to a given place by swaps of neighbours, with no search.
#pragma once

#include <fewest/moves.hpp>

#include "core/random.hpp"
#include "solve/token_swapping/distances.hpp"

namespace fewest {

/// For a grid of two values and no wild places: just as many swaps as the cells of one value have
/// steps to go.
std::vector<Swap> route_two_values(const Distances& distances, DenseCells cells,
                                   const math::Permutation& destination);

/// At most as many swaps as all the cells have steps to go, which is twice their bound (Miltzow and
/// others, "Approximation and hardness of token swapping"). `random` breaks ties.
std::vector<Swap> route_in_chains(const Distances& distances, DenseCells cells,
                                  math::Permutation destination, Random& random);

}  // namespace fewest
