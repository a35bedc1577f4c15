#pragma once

#include <fewest/rules.hpp>

#include "solve/control.hpp"

namespace fewest {

/// For two tables that are nearly the same, adds to a reason the lines that have no partner, the
/// nearest line to each, and the cells that differ.
void add_differences(const Grid& source, const Grid& target, const SwapRules& rules,
                     const Control& control, Impossible& why);

}  // namespace fewest
