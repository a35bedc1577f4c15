#pragma once

#include <string>
#include <vector>

#include "core/sheet_data.hpp"

namespace fewest {

/// A sentence for each axis on which the allowance changed a size.
std::vector<std::string> allowance_notes(const SheetData& sheet);

}  // namespace fewest
