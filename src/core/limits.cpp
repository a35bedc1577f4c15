

#include "core/common.hpp"

namespace fewest::limits {

void require_at_most(std::uint64_t count, std::uint64_t limit, std::string_view things) {
  if (count > limit) refuse("too large: {} {}, and the limit is {}", count, things, limit);
}

void require_lines(std::size_t rows, std::size_t columns) {
  if (rows == 0 || columns == 0) refuse("the grid is empty");
  require_at_most(rows, lines, "rows");
  require_at_most(columns, lines, "columns");
}

void require_shape(std::size_t rows, std::size_t columns, std::size_t cells) {
  require_lines(rows, columns);
  require_at_most(product(rows, columns), cells, "cells");
}

}  // namespace fewest::limits
