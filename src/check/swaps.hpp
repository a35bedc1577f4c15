#pragma once

#include <fewest/answer.hpp>
#include <fewest/rules.hpp>
#include <span>

namespace fewest {

Order starting_order(const Grid& grid);

/// The move's lines must be inside the grid.
void apply_swap(const Swap& move, Order& order);

/// Why a move is of no known kind or does not fit the grid; empty if it does.
std::string swap_fault(const Grid& grid, const Swap& move);

/// Makes the moves and compares every cell with the target.
Verdict check_swaps(const Grid& source, const Target& target, SwapRules rules,
                    std::span<const Swap> moves);

}  // namespace fewest
