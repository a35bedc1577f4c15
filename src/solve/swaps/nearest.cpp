#include "solve/swaps/nearest.hpp"

#include <fewest/error.hpp>

#include "solve/swaps/chessboard.hpp"
#include "solve/swaps/prism.hpp"

namespace fewest {

Nearest solve_nearest(const SwapPuzzle& puzzle, const Control& control) {
  if (puzzle.targets.size() > 1 || std::holds_alternative<Grid>(puzzle.targets[0]))
    throw InputError("the target must be chessboard or prism");
  if (std::holds_alternative<Prism>(puzzle.targets[0]))
    return {solve_prism(puzzle.source, control)};
  return {solve_chessboard(puzzle.source, puzzle.symmetric)};
}

}  // namespace fewest
