#pragma once

#include "verify/endings.hpp"

namespace fewest::proof {

/// Prices under which the misplaced points need `wanted` swaps, if there are such. The best of all
/// come from a linear program, which is solved only if `in_full`.
std::optional<Prices> prices_for(const Refiner& refiner, const Colouring& colouring, Count wanted,
                                 bool in_full, Work& work);

}  // namespace fewest::proof
