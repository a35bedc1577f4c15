// The ways to write a grid as text. `to_table` picks among them.
#pragma once

#include <fewest/show.hpp>

#include "core/cells.hpp"

namespace fewest {

/// From the closest to what was read, to the surest to be read again.
enum class TableForm : std::uint8_t {
  typed,
  /// As typed, but with NA in empty cells, and more quotes.
  mended,
  /// The values, as rows of characters if they can be.
  values,
  /// The values, always with a separator, and with no name in the corner.
  separated,
  /// The values below a line that says how to read them.
  marked
};

/// Empty if the grid cannot be written in that form.
std::optional<std::string> table_in_form(const Grid& grid, const Order& order,
                                         std::string_view extension, TableForm form);

std::string as_matrix_market(const Cells& cells, const Order& order);

}  // namespace fewest
