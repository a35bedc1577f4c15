#pragma once

#include <fewest/grid.hpp>

#include "solve/control.hpp"

namespace fewest {

/// O(rows x columns / 64). With `symmetric` the grid must be square.
Finding<Swap> solve_chessboard(const Grid& grid, bool symmetric);

}  // namespace fewest
