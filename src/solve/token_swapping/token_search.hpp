#pragma once

#include "rules/board.hpp"
#include "solve/control.hpp"

namespace fewest {

/// The fewest swaps of cells that share a side, which the field calls token swapping. The board
/// must have the cells that the goal needs. Polynomial for two values, and else NP-hard.
Finding<Swap> swap_tokens(const Board& board, const DenseCells& goal, const Control& control);

}  // namespace fewest
