#pragma once

#include <fewest/puzzle.hpp>

#include "core/arranged.hpp"
#include "solve/control.hpp"

namespace fewest {

/// One target of a puzzle, from wherever the game stands.
struct SwapTask {
  Grid source;
  const Target& target;
  /// With what the target adds.
  SwapRules rules;
  /// Set where the rules allow flips.
  std::optional<Flip> flip = {};
  /// Longer plans are of no use to the caller: the work may end once the lower bound passes it.
  std::optional<std::size_t> most_moves = {};

  /// Those that are placed: with symmetric moves, the rows stand for the columns.
  [[nodiscard]] std::size_t axes() const { return rules.symmetric ? 1 : 2; }
  /// Axis 0 is the rows, and 1 the columns.
  [[nodiscard]] std::size_t lines(std::size_t axis) const {
    return axis == 0 ? source.rows() : source.columns();
  }
  [[nodiscard]] bool is_held(std::size_t axis) const {
    return rules.only == (axis == 0 ? Only::columns : Only::rows);
  }
  [[nodiscard]] bool swaps(std::size_t axis) const {
    return !is_held(axis) && rules.only != Only::flips && lines(axis) > 1;
  }
  [[nodiscard]] bool flips(std::size_t axis) const { return !is_held(axis) && flip; }
  [[nodiscard]] bool moves(std::size_t axis) const { return swaps(axis) || flips(axis); }
};

}  // namespace fewest
