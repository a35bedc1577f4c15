#pragma once

#include "core/sheet_data.hpp"
#include "solve/control.hpp"
#include "solve/folding/fold_task.hpp"

namespace fewest {

/// Exponential, so it may be stopped. Whether a strip can be folded at all takes linear time.
Finding<Fold> solve_some_layers(const FoldTask& task, const Control& control);

/// As `offer_plans`.
bool offer_layer_plans(const FoldTask& task, std::size_t folds, std::size_t most_states,
                       const Control& control, const AcceptPlan& accept);

/// Whether some layers at a time can fold the sheet, where that is quick to tell.
bool surely_folds_by_some_layers(const SheetData& sheet, const Control& control);

}  // namespace fewest
