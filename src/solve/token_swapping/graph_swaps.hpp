// Swaps along the edges of a graph, which the field calls token swapping.
#pragma once

#include <functional>

#include "rules/cell_moves.hpp"
#include "solve/control.hpp"

namespace fewest {

/// For a part in which any two cells may be exchanged.
using SwapFreely = std::function<Finding<Swap>(const DenseCells& cells, const DenseCells& goal)>;

/// Each connected part is a puzzle of its own. NP-hard, so it may be stopped.
Finding<Swap> swap_along(const Board& board, const DenseCells& goal, const CellMoves& allowed,
                         const SwapFreely& swap_freely, const Control& control);

}  // namespace fewest
