#pragma once

#include <fewest/rules.hpp>

#include "solve/control.hpp"

namespace fewest {

/// O(n) after a light shuffle, O(n^2) after a full one.
Finding<Swap> solve_prism(const Grid& grid, const SwapRules& rules, const Control& control);

}  // namespace fewest
