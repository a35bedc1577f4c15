#pragma once

#include "solve/swap_task.hpp"

namespace fewest {

/// O(n) after a light shuffle, O(n^2) after a full one.
Finding<Swap> solve_prism(const SwapTask& task, const Control& control);

}  // namespace fewest
