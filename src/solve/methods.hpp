// A swap puzzle with one target, and the methods that solve one.
#pragma once

#include "core/arranged.hpp"
#include "rules/board.hpp"
#include "rules/cell_moves.hpp"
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

struct BestTarget {
  Finding<Swap> finding;
  std::size_t target = 0;
};

/// Picks the target that takes fewest moves from `start`, or
/// else from the source.
BestTarget solve_for_best_target(const SwapPuzzle& puzzle, const std::optional<Arrangement>& start,
                                 const Control& control);

/// The puzzle must have been through `as_compared`, and must outlive the task.
SwapTask task_for(const SwapPuzzle& puzzle, std::size_t target,
                  const std::optional<Arrangement>& start);

/// By the method that is made for the task's target and rules. docs/methods/rules.md has the table.
Finding<Swap> solve_task(const SwapTask& task, const Control& control);

/// For swaps of lines, with no flips, towards a target with no wild cells.
/// NP-hard, so it may be stopped.
Finding<Swap> solve_any_target(const SwapTask& task, const Control& control);

using NamedSolver = Finding<Swap> (*)(const SwapTask&, const Control&);

/// The method that is made for a target under the task's rules. Null for the rest, which are solved
/// as any grid is.
NamedSolver solver_for(const SwapTask& task);

/// O(rows x columns / 64). The grid must be playable by the rules.
Finding<Swap> solve_chessboard(const SwapTask& task, const Control& control);

/// O(n) after a light shuffle, O(n^2) after a full one.
Finding<Swap> solve_prism(const SwapTask& task, const Control& control);

/// For a task in which no line can, or need, change its place. Exact, in O(cells).
Finding<Swap> solve_flips_alone(const SwapTask& task, const Board& board);

/// Whether both grids are so nearly of one value that no shortest plan has a flip. It writes no
/// sparse grid out.
bool are_flips_useless(const SwapTask& task);

/// Towards the nearest of the board's goals.
/// NP-hard, so it may be stopped.
/// A reason that marks a cell starts after its name, which a board does not know.
Finding<Swap> solve_cell_swaps(const Board& board, const CellMoves& allowed,
                               const Control& control);

}  // namespace fewest
