#pragma once

#include <fewest/read.hpp>

#include "read/table/body.hpp"

namespace fewest {

/// A grid, and what a person should know of how it was read.
struct GridReading {
  Grid grid;
  std::vector<std::string> remarks = {};
};

/// Rows of characters or of separated cells, with whatever stands around them.
GridReading read_table(std::string_view text, std::optional<char> separator,
                       table::SizeLine size_line, const ReadOptions& options);

/// Every line that is not blank is a row of characters, whatever they are.
GridReading read_plain_rows(std::string_view text);

}  // namespace fewest
