// With flips, a line has two points: one as it is, and the next as it would be flipped. A
// relabelling of that graph then says both where each line goes and whether it is flipped.
#pragma once

#include "rules/board.hpp"
#include "solve/isomorphism/grid_graph.hpp"
#include "solve/swap_task.hpp"

namespace fewest {

/// For any task on lines, with flips or without.
std::array<PointRange, 2> point_ranges(const SwapTask& task);

/// Of the board's cells and its goal. Throws InputError past `limits::signed_cells`.
/// An arc joins the two points of each line, unless `tied` is false; only then are equal lines
/// twins.
GraphPair signed_graphs(const SwapTask& task, const Board& board, bool tied = true);

}  // namespace fewest
