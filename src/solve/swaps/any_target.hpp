#pragma once

#include <fewest/rules.hpp>

#include "solve/control.hpp"

namespace fewest {

/// NP-hard, so it may be stopped. Plans longer than `most_swaps` are of no use to the caller: the
/// work ends once the lower bound passes it.
Finding<Swap> solve_any_target(const Grid& source, const Grid& target, const SwapRules& rules,
                               std::optional<std::size_t> most_swaps, const Control& control);

}  // namespace fewest
