// A source and a target with every cell written out in one alphabet, as the rules `cells`, `flips`
// and `wild` need them.
#pragma once

#include "core/arranged.hpp"

namespace fewest {

/// The puzzle's own source settles this, since flips can change which values a grid holds.
Flip flip_between(const Grid& source, const Target& target);

/// Empty unless the puzzle's rules allow flips.
inline std::optional<Flip> flip_towards(const SwapPuzzle& puzzle, const Target& target) {
  if (!puzzle.rules.allows_flips()) return std::nullopt;
  return flip_between(puzzle.source, target);
}

struct Board {
  /// In a goal, this matches any cell.
  static constexpr Symbol wild = Symbols::absent - 1;

  std::size_t rows = 0;
  std::size_t columns = 0;
  /// The source's symbols keep their numbers.
  Alphabet alphabet = {};
  DenseCells cells = {};
  /// Every grid that counts as reaching the target: none if it has another size.
  std::vector<DenseCells> goals = {};
  /// What a flip makes of each symbol; itself where there are no flips.
  std::vector<Symbol> flipped = {};

  static bool matches(Symbol cell, Symbol wanted) { return wanted == wild || cell == wanted; }
};

/// The target must have been through `as_compared`. O(cells).
Board board_of(const Grid& source, const Target& target, const std::optional<Flip>& flip);

}  // namespace fewest
