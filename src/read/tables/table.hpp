#pragma once

#include <fewest/read.hpp>

#include "read/grids/grid_reading.hpp"
#include "read/tables/body.hpp"

namespace fewest {

/// What is known of a table beside its text.
struct TableOrigin {
  /// The separator that the file's name promises, if any.
  std::optional<char> named_separator = {};
  bool byte_order_mark = false;
  bool is_typed = true;
};

/// Rows of characters or of separated cells, with whatever stands around them.
GridReading read_table(std::string_view text, std::optional<char> separator,
                       table::SizeLine size_line, const ReadOptions& options,
                       const TableOrigin& origin = {});

/// The same for a body whose separator is certain.
GridReading read_body(table::Body body, const ReadOptions& options, const TableOrigin& origin);

/// Every line that is not blank is a row of characters, whatever they are.
GridReading read_plain_rows(std::string_view text);

}  // namespace fewest
