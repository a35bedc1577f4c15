// What the methods for chessboards and prisms are made of.
#pragma once

#include "algo/permutation.hpp"
#include "solve/placement/placement.hpp"

namespace fewest {

// The fewest moves that make two kinds of line alternate, under every rule for lines.

/// For each row, or each column, whether it is the opposite of the first.
using Kinds = std::vector<char>;

/// Empty if the axis cannot be made to alternate. O(n), or O(n log n) with adjacent swaps.
std::optional<AxisPlacement> alternated(const Kinds& kinds, const SwapTask& task, std::size_t axis);

// Recognises the prism graph: two rings of n/2 vertices, joined by rungs into a closed ladder.

/// The vertex at each place of the ladder; place 2p + s is end s of rung p.
using Ladder = math::Permutation;

/// One ladder for each choice of rungs: three for the cube (n = 8), else one. O(n) once the cells
/// are read.
std::variant<std::vector<Ladder>, Impossible> find_ladders(const Grid& grid);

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
