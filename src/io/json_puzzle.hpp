// Whole puzzles, from a tree of values.
#pragma once

#include <fewest/read.hpp>

#include "io/node.hpp"

namespace fewest {

// Each refuses a field that is a near miss of a known one, and a value of the wrong type.
SwapPuzzle swap_puzzle_from_node(const Node& object);
FoldPuzzle fold_puzzle_from_node(const Node& object);
/// Either kind, told by its fields. It must be complete.
Puzzle puzzle_from_node(const Node& object);

/// The `id` field as JSON, or empty.
std::string id_of(const Node& object);

bool asks_for_ways(const Node& object);

}  // namespace fewest
