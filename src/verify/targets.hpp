// The checker's own reading of each target, from its definition and not from src/rules/.
#pragma once

#include <fewest/puzzle.hpp>
#include <string>

namespace fewest {

bool needs_symmetric_moves(const Target& target);

/// What is wrong with the source when its lines are in this order; empty if nothing is.
std::string target_fault(const Grid& source, const Order& order, const Target& target);

}  // namespace fewest
