// The form in which a table is written when a plain one would be misread: see
// model/grid/written_form.hpp. Nothing in it is guessed, trimmed or dropped.
#pragma once

#include <fewest/read.hpp>
#include <optional>

#include "read/grids/grid_reading.hpp"

namespace fewest {

/// Empty unless the first line is the mark.
std::optional<GridReading> read_marked_table(std::string_view bytes, const ReadOptions& options);

}  // namespace fewest
