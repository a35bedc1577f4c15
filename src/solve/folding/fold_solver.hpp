// Picks the method for a fold puzzle.
#pragma once

#include "solve/folding/fold_task.hpp"

namespace fewest {

/// With all layers, `flat` is the rectangle that stands for the stack after the folds made, and
/// moves are named as if it had never moved.
Finding<Fold> solve_folds(const FoldTask& task, std::array<Span, 2> flat, const Control& control);

/// Offers `accept` the plans of `folds` folds from the start, until it takes one. False if there
/// were too many to offer them all.
bool offer_plans(const FoldTask& task, std::size_t folds, const Control& control,
                 const AcceptPlan& accept);

}  // namespace fewest
