#pragma once

#include "solve/folding/band_fold.hpp"
#include "verify/folds.hpp"

namespace fewest {

/// Legal folds as the solvers name them, from the checker's replay.
inline std::vector<BandFold> bands_moved(const FoldPuzzle& puzzle, const std::vector<Fold>& moves) {
  std::vector<BandFold> folds;
  stack_after(puzzle, moves, [&](const Fold& move, const Stack& stack) {
    BandFold& fold = folds.emplace_back(band_fold_of(axis_of(move.side), stack.moved()));
    fold.valley = stack.letter({fold.axis, fold.first_hinge(), 0}) == 'u';
  });
  return folds;
}

}  // namespace fewest
