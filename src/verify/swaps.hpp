#pragma once

#include "core/common.hpp"

namespace fewest {

// What moves do to a grid, whatever the rules.

Order starting_order(const Grid& grid);

/// Why a move is of no known kind or does not fit the grid; empty if it does.
std::string swap_fault(const Grid& grid, const Swap& move);

/// The move must fit the grid. Flips and swaps of cells leave the order of the lines as it is.
void apply_swap(const Swap& move, Order& order);
/// Swaps of cells must not be mixed with other moves.
void apply_move(const Swap& move, Arrangement& arrangement);

/// Makes the moves `made` and then `moves`, and compares every cell with the target. A bad move
/// is counted from the first of `made`.
Verdict check_swaps(const Grid& source, const Target& target, SwapRules rules,
                    std::span<const Swap> moves, std::span<const Swap> made = {});

/// Tests that the plan's end reaches the target, and lies just that many adjacent moves from
/// where `made` leaves the grid. O(n log n) in the lines, besides comparing the cells.
Verdict check_unlisted(const Grid& source, const Target& target, SwapRules rules,
                       const UnlistedPlan& plan, std::span<const Swap> made);

// How many moves lie between two arrangements, for a plan that is too long to replay.

/// Empty unless `to` has each of the things of `from` once.
std::optional<std::uint64_t> adjacent_swaps_between(const std::vector<std::size_t>& from,
                                                    const std::vector<std::size_t>& to);

std::uint64_t flips_between(std::vector<bool> from, std::vector<bool> to);

// The checker's own reading of each target, from its definition and not from src/rules/.

bool needs_symmetric_moves(const Target& target);

/// What is wrong with the source when its lines are in this order; empty if nothing is.
std::string target_fault(const Grid& source, const Order& order, const Target& target);

}  // namespace fewest
