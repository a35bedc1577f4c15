// Grids, sheets, puzzles and plans, from a tree of values.
#pragma once

#include <fewest/judge.hpp>

#include "io/node.hpp"

namespace fewest {

/// A list of strings, of lists or of records, or one flat row.
Grid grid_in(const Node& list);
Sheet sheet_in(const Node& list);

using Nodes = std::vector<const Node*>;
Nodes items_of(const Node& node, std::size_t first = 0, std::size_t step = 1);
/// The first object's keys, and then each object's values in that order.
std::vector<Nodes> keyed_rows(const Nodes& objects);
std::string_view cell_text(const Node& cell);

// Each refuses a field that is a near miss of a known one, and a value of the wrong type.
Loaded<SwapPuzzle> swap_puzzle_in(const Node& object);
Loaded<FoldPuzzle> fold_puzzle_in(const Node& object);
/// Either kind, told by its fields. It must be complete.
Puzzle puzzle_in(const Node& object);

/// The `id` field as JSON, or empty.
inline std::string id_of(const Node& object) {
  return object.find("id") ? object["id"].json() : "";
}
inline bool is_on(const Node& object, std::string_view field) {
  return object.find(field) && object[field].flag();
}

/// An answer object, or a list of moves.
Claim<Swap> claim_in(const Node& root, const SwapPuzzle& puzzle);
Claim<Fold> claim_in(const Node& root, const FoldPuzzle& puzzle);

}  // namespace fewest
