// The command line and its files to a puzzle. Options win over a JSON puzzle's own fields.
#pragma once

#include <fewest/read.hpp>

#include "arguments.hpp"

namespace fewest::cli {

/// What was said of how to read the source also holds for a target whose name ends the same way.
/// A named target takes the size given. Adds to `description` what was read.
Target load_target(const std::string& name, std::size_t rows, std::size_t columns,
                   const Arguments& arguments, std::string& description);

SwapRules with_rules_given(SwapRules rules, const Arguments& arguments);

Loaded<SwapPuzzle> load_swaps(const Arguments& arguments);
Loaded<FoldPuzzle> load_folds(const Arguments& arguments);

}  // namespace fewest::cli
