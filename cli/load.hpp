// The command line and its files to a puzzle. Options win over a JSON puzzle's own fields.
#pragma once

#include <fewest/read.hpp>

#include "arguments.hpp"

namespace fewest::cli {

Loaded<SwapPuzzle> load_swaps(const Arguments& arguments);
Loaded<FoldPuzzle> load_folds(const Arguments& arguments);

}  // namespace fewest::cli
