#pragma once

#include <functional>

#include "core/wanted_stack.hpp"
#include "solve/control.hpp"
#include "solve/folding/band_fold.hpp"

namespace fewest {

/// A fold puzzle, perhaps in the middle of a game.
struct FoldTask {
  const SheetData& sheet;
  Layers layers = Layers::all;
  WantedStack wanted = {};
  /// Legal folds, whose creases the sheet does not leave open.
  std::vector<BandFold> made = {};
};

/// A search goes on past a plan to which this says false.
using AcceptPlan = std::function<bool(const std::vector<Fold>&)>;

}  // namespace fewest
