// Answers to text. Nothing here prints or writes a file.
#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <string>

namespace fewest {

struct ShowOptions {
  /// JSON text to echo as the answer's `id`.
  std::string id = {};
  /// Terminal colours, in `to_text`.
  bool colour = false;
};

/// For a person: the count, the moves and the proof method, or the reason. A small puzzle is drawn
/// at each step.
std::string to_text(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                    const ShowOptions& options = {});
std::string to_text(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                    const ShowOptions& options = {});

/// One answer object of format 1, on one line with no line end.
std::string to_json(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                    const ShowOptions& options = {});
std::string to_json(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                    const ShowOptions& options = {});

}  // namespace fewest
