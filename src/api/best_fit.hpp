// Of the shortest plans for unequal panels, the one that suits real paper best.
#pragma once

#include <fewest/puzzle.hpp>

#include "solve/folding/fold_task.hpp"

namespace fewest {

/// First one that also works at the sizes before the allowance, and warns if none does. Then one
/// where narrow panels lie inside wide ones. The finding must have a plan.
void prefer_best_fit(const FoldPuzzle& puzzle, const FoldTask& task, const Control& control,
                     Finding<Fold>& finding);

}  // namespace fewest
