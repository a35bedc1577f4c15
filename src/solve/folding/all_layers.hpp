#pragma once

#include "core/sheet_data.hpp"
#include "solve/control.hpp"

namespace fewest {

/// Close to linear in the creases. Each fold moves the shorter side.
Finding<Fold> solve_all_layers(const SheetData& sheet, std::array<Span, 2> part,
                               const Control& control);

}  // namespace fewest
