#pragma once

#include "solve/isomorphism/grid_graph.hpp"
#include "solve/methods.hpp"

namespace fewest {

/// For unequal graphs in which the lines of one axis at most may be swapped, and none flipped.
Finding<Swap> solve_one_axis(const SwapTask& task, const GraphPair& graphs, const Control& control);

}  // namespace fewest
