// Warnings about a table that was read as it stands, but may have been meant otherwise.
#pragma once

#include "model/grid/cells.hpp"
#include "read/tables/body.hpp"

namespace fewest::table {

/// The header of an edge list, a row of totals, and numbers in forms that are compared as text.
void add_cautions(Body& body, const Cells& cells, const ReadOptions& options);

}  // namespace fewest::table
