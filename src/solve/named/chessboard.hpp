#pragma once

#include "solve/swap_task.hpp"

namespace fewest {

/// O(rows x columns / 64). The grid must be playable by the rules.
Finding<Swap> solve_chessboard(const SwapTask& task, const Control& control);

}  // namespace fewest
