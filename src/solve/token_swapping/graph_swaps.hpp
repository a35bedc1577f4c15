// Swaps along the edges of a graph, which the field calls token swapping.
#pragma once

#include "algo/network.hpp"
#include "core/cells.hpp"
#include "rules/cell_moves.hpp"
#include "solve/control.hpp"

namespace fewest {

/// For a part in which any two cells may be exchanged.
using SwapFreely = std::function<Finding<Swap>(const DenseCells& cells, const DenseCells& goal)>;

/// Each connected part is a puzzle of its own. NP-hard, so it may be stopped.
Finding<Swap> swap_along(const Board& board, const DenseCells& goal, const CellMoves& allowed,
                         const SwapFreely& swap_freely, const Control& control);

// Token swapping on the graphs where it is easy: paths, rings and stars.

/// Empty unless the graph, which is connected, has such a shape. The goal has no wild place, and
/// holds the same cells. On a ring, no two cells may be equal.
std::optional<Finding<Swap>> swap_on_a_shape(const std::vector<math::Link>& links,
                                             const DenseCells& cells, const DenseCells& goal);

}  // namespace fewest
