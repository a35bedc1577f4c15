#pragma once

#include <fewest/read.hpp>

#include "read/grids/grid_reading.hpp"
#include "read/tables/body.hpp"

namespace fewest {

/// Rows of characters or of separated cells, with whatever stands around them.
GridReading read_table(std::string_view text, std::optional<char> separator,
                       table::SizeLine size_line, const ReadOptions& options);

/// Every line that is not blank is a row of characters, whatever they are.
GridReading read_plain_rows(std::string_view text);

}  // namespace fewest
