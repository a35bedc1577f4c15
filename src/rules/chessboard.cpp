// No two cells that share a side are equal.
#include "rules/named_target.hpp"

namespace fewest {
namespace {

std::vector<std::size_t> odd_squares(std::size_t row, std::size_t /*rows*/, std::size_t columns) {
  std::vector<std::size_t> ones;
  for (std::size_t column = 1 - row % 2; column < columns; column += 2) ones.push_back(column);
  return ones;
}

}  // namespace

extern const NamedTarget chessboard_target{.name = "chessboard",
                                           .goal = "a chessboard",
                                           .ones_in_row = odd_squares,
                                           .takes_any_two_symbols = true};

}  // namespace fewest
