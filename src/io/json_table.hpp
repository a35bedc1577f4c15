#pragma once

#include "io/tables/reading.hpp"
#include "io/node.hpp"

namespace fewest {

/// Those of a table in JSON that has names, or may have: a list of records, a list of rows that
/// starts with words, or a frame as pandas writes it. None for any other value.
std::vector<Reading> json_table_readings(const Node& root, const ReadOptions& options);

}  // namespace fewest
