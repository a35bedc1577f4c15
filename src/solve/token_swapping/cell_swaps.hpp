#pragma once

#include "rules/cell_moves.hpp"
#include "solve/control.hpp"

namespace fewest {

/// Towards the nearest of the board's goals.
/// NP-hard, so it may be stopped.
/// A reason that marks a cell starts after its name, which a board does not know.
Finding<Swap> solve_cell_swaps(const Board& board, const CellMoves& allowed,
                               const Control& control);

}  // namespace fewest
