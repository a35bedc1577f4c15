#pragma once

#include <fewest/answer.hpp>
#include <fewest/rules.hpp>
#include <span>

#include "verify/arrangement.hpp"

namespace fewest {

/// Makes the moves `made` and then `moves`, and compares every cell with the target. A bad move
/// is counted from the first of `made`.
Verdict check_swaps(const Grid& source, const Target& target, SwapRules rules,
                    std::span<const Swap> moves, std::span<const Swap> made = {});

/// Tests that the plan's end reaches the target, and lies just that many adjacent moves from
/// where `made` leaves the grid. O(n log n) in the lines, besides comparing the cells.
Verdict check_unlisted(const Grid& source, const Target& target, SwapRules rules,
                       const UnlistedPlan& plan, std::span<const Swap> made);

}  // namespace fewest
