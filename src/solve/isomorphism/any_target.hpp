#pragma once

#include "solve/swap_task.hpp"

namespace fewest {

/// For swaps of lines, with no flips, towards a target with no wild cells.
/// NP-hard, so it may be stopped.
Finding<Swap> solve_any_target(const SwapTask& task, const Control& control);

}  // namespace fewest
