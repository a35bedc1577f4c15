// Rows and columns move together, which relabels a graph.
#include <fmt/core.h>

#include "rules/move_rule.hpp"

namespace fewest {

extern const MoveRule symmetric_rule{
    .name = "symmetric",
    .summary = "Each move swaps two rows and the same two columns",
    .is_on = &SwapRules::symmetric,
    .narrow =
        [](AllowedMoves& moves) {
          moves = {{Lines::both}, "Pick two lines; the rows and the columns swap together."};
        },
    .size_fault =
        [](std::size_t rows, std::size_t columns) {
          return rows == columns
                     ? std::string()
                     : fmt::format("symmetric moves need a square grid, and this one is {} x {}{}",
                                   rows, columns,
                                   columns == 2 || columns == 3
                                       ? "; if it is a list of edges, give `format=edges`"
                                       : "");
        }};

}  // namespace fewest
