#pragma once

#include "io/tables/pair_judge.hpp"

namespace fewest {

struct OpenedGrid {
  GridFile file;
  /// Set where the file is a JSON puzzle, whose source is then the one reading.
  std::optional<Loaded<SwapPuzzle>> puzzle = {};
};

/// Tells the format of an input, and gives each way in which it can be read.
OpenedGrid open_grid(const Input& input, ReadOptions options);

}  // namespace fewest
