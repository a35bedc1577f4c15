#pragma once

#include <cstdint>
#include <vector>

#include "solve/control.hpp"
#include "solve/folding/fold_depths.hpp"

namespace fewest {

struct StripFold {
  std::uint32_t line;
  bool low_end_moves;
};

struct StripPlan {
  /// If the strip cannot be finished, folds that lead to where no fold is left.
  std::vector<StripFold> folds;
  bool finishes = false;
  std::size_t lower_bound = 0;
};

/// The fewest all-layers folds. When stopped, a plan that may be longer than the bound.
StripPlan fold_strip(const Strip& strip, const Control& control);

}  // namespace fewest
