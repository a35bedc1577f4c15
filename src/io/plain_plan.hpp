// A count or -1, and then perhaps that many moves. As in testlib, any white space parts the words.
#pragma once

#include <fewest/judge.hpp>
#include <string_view>

namespace fewest {

/// A cell outside the grid gets a number that no cell has, and so makes a bad move.
inline std::size_t cell_number(const Grid& grid, std::size_t row, std::size_t column) {
  return row < grid.rows() && column < grid.columns() ? row * grid.columns() + column : SIZE_MAX;
}

/// A line or panel that the puzzle does not have is left for the replay to find.
Claim<Swap> read_plain_claim(std::string_view text, const SwapPuzzle& puzzle);
Claim<Fold> read_plain_claim(std::string_view text, const FoldPuzzle& puzzle);

}  // namespace fewest
