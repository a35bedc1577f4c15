#pragma once

#include <fewest/read.hpp>

#include "read/grids/grid_reading.hpp"

namespace fewest {

/// The sheet that `options.tab` names, or the first that is shown and not empty. Its titles, header
/// and labels are found as in a text table. Any other zip archive is refused by name.
GridReading read_xlsx(std::string_view bytes, const ReadOptions& options);

}  // namespace fewest
