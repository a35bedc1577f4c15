// The command line and its files to a puzzle. Options win over a JSON puzzle's own fields.
#pragma once

#include <fewest/read.hpp>

#include "arguments.hpp"

namespace fewest::cli {

Target load_target(const std::string& name,
                   const SwapRules& rules);

SwapRules rules_given(const Arguments& arguments);

Loaded<SwapPuzzle> load_swaps(const Arguments& arguments);
Loaded<FoldPuzzle> load_folds(const Arguments& arguments);

}  // namespace fewest::cli
