#pragma once

#include <fewest/show.hpp>

#include "verify/stack.hpp"

namespace fewest {

/// One panel of the finished stack. Its front is the face that was up when the sheet was flat.
struct StackLeaf {
  std::size_t row;
  std::size_t column;
  /// Toward the reader.
  bool front_up;
  /// Of the front and the back.
  std::array<std::size_t, 2> pages;
  /// Degrees clockwise by which the front page's artwork lies on the flat sheet.
  int turn = 0;
  /// The same for the back page, once the sheet is turned over from left to right.
  int back_turn = 0;
};

/// From leaf 1 on: the top, unless the wanted stack is read from below. Throws InputError where the
/// folds times the panels are too many to replay.
std::vector<StackLeaf> folded_stack(const FoldPuzzle& puzzle, const std::vector<Fold>& moves,
                                    const ShowOptions& options);

}  // namespace fewest
