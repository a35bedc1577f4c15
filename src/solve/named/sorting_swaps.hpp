#pragma once

#include <algorithm>
#include <fewest/moves.hpp>
#include <vector>

#include "algo/permutation.hpp"

namespace fewest {

/// Appends the fewest swaps that take the line at each position x to `destination[x]`: one for
/// each point, less one for each cycle.
inline void append_swaps(math::Permutation destination, Lines lines, std::vector<Swap>& moves) {
  for (std::size_t i = 0; i < destination.size(); ++i)
    while (destination[i] != i) {
      const std::size_t j = destination[i];
      moves.push_back({lines, i, j});
      std::swap(destination[i], destination[j]);
    }
}

}  // namespace fewest
