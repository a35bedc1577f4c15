// What moves do to a grid, whatever the rules.
#pragma once

#include <fewest/grid.hpp>
#include <fewest/moves.hpp>
#include <string>

namespace fewest {

Order starting_order(const Grid& grid);

/// Why a move is of no known kind or does not fit the grid; empty if it does.
std::string swap_fault(const Grid& grid, const Swap& move);

/// The move must fit the grid. Flips and swaps of cells leave the order of the lines as it is.
void apply_swap(const Swap& move, Order& order);
/// Swaps of cells must not be mixed with other moves.
void apply_move(const Swap& move, Arrangement& arrangement);

}  // namespace fewest
