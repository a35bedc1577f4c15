// Proofs that rest on what a chessboard or a prism looks like.
#pragma once

#include <vector>

#include "core/cells.hpp"
#include "verify/proof.hpp"

namespace fewest::proof {

/// Whether these corners could be those of a rectangle on a chessboard.
bool is_chessboard_rectangle(const Goal& goal, std::array<std::size_t, 2> rows,
                             std::array<std::size_t, 2> columns);
Count by_rectangle(const Goal& goal, const Proof& proof);

/// The cheaper way for some cells to alternate.
struct Alternation {
  Count swaps = never;
  std::vector<std::size_t> misplaced = {};
};
/// For axis 0, the cells down that column, which row swaps move; for axis 1, those along that row.
/// Where cells are swapped, all of them.
Alternation alternation_of(const Goal& goal, std::size_t axis, std::size_t line, Work& work);
Count by_alternation(const Goal& goal, const Proof& proof, Work& work);

Count by_prism_symmetries(const Goal& goal, const Proof& proof, Work& work);

}  // namespace fewest::proof
