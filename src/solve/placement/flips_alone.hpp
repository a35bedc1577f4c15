#pragma once

#include "rules/board.hpp"
#include "solve/swap_task.hpp"

namespace fewest {

/// For a task in which no line can, or need, change its place. Exact, in O(cells).
Finding<Swap> solve_flips_alone(const SwapTask& task, const Board& board);

}  // namespace fewest
