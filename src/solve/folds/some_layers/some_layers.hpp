#pragma once

#include "model/sheet/sheet_data.hpp"
#include "solve/control.hpp"
#include "solve/folds/some_layers/band_fold.hpp"

namespace fewest {

/// Exponential, so it may be stopped. Whether a strip can be folded at all takes linear time.
Finding<Fold> solve_some_layers(const SheetData& sheet, const std::vector<BandFold>& made,
                                const Control& control);

/// Whether some layers at a time can fold the sheet, where that is quick to tell.
bool surely_folds_by_some_layers(const SheetData& sheet, const Control& control);

}  // namespace fewest
