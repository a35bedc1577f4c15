#pragma once

#include "rules/board.hpp"
#include "solve/control.hpp"

namespace fewest {

/// Towards the nearest of the board's goals, one of which at least must have the cells it needs.
/// NP-hard, so it may be stopped.
Finding<Swap> solve_cell_swaps(const Board& board, bool adjacent, const Control& control);

}  // namespace fewest
