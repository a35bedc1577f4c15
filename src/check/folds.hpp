#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <span>

namespace fewest {

Verdict check_folds(const FoldPuzzle& puzzle, std::span<const Fold> moves);

}  // namespace fewest
