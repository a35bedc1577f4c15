#pragma once

#include "solve/isomorphism/grid_graph.hpp"
#include "solve/swap_task.hpp"

namespace fewest {

/// For unequal graphs in which the lines of one axis at most may be swapped, and none flipped.
Finding<Swap> solve_one_axis(const SwapTask& task, const GraphPair& graphs, const Control& control);

}  // namespace fewest
