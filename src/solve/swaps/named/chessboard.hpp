#pragma once

#include <fewest/rules.hpp>

#include "solve/control.hpp"

namespace fewest {

/// O(rows x columns / 64). The grid must be playable by the rules.
Finding<Swap> solve_chessboard(const Grid& grid, const SwapRules& rules, const Control& control);

}  // namespace fewest
