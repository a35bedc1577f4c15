// Recognises the prism graph: two rings of n/2 vertices, joined by rungs into a closed ladder.
#pragma once

#include <fewest/answer.hpp>
#include <fewest/grid.hpp>
#include <variant>
#include <vector>

#include "algo/permutation.hpp"

namespace fewest {

/// The vertex at each place of the ladder; place 2p + s is end s of rung p.
using Ladder = math::Permutation;

/// One ladder for each choice of rungs: three for the cube (n = 8), else one. O(n) once the cells
/// are read.
std::variant<std::vector<Ladder>, Impossible> find_ladders(const Grid& grid);

}  // namespace fewest
