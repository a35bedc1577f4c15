// Which two cells a move may exchange.
#pragma once

#include "rules/board.hpp"

namespace fewest {

struct CellMoves {
  /// Any two that are not fixed.
  bool is_free = true;
  /// Otherwise these pairs, each once and in rising order, with none at a fixed place. Without
  /// them, all that share a side.
  std::optional<std::vector<std::array<std::uint32_t, 2>>> links = {};
  /// The places whose cells never move.
  std::vector<std::uint32_t> fixed = {};
};

CellMoves cell_moves_of(const Grid& source, const SwapRules& rules);

/// Every pair, however it is given.
std::vector<std::array<std::uint32_t, 2>> all_pairs(const CellMoves& moves, std::size_t rows,
                                                    std::size_t columns);

}  // namespace fewest
