#pragma once

#include "core/cell_builders.hpp"
#include "io/node.hpp"
#include "io/tables/reading.hpp"

namespace fewest {

using Nodes = std::vector<const Node*>;
using NodeRows = std::vector<Nodes>;

Nodes items_of(const Node& node, std::size_t first = 0, std::size_t step = 1);
/// Throws InputError for a list or an object.
std::string_view cell_text(const Node& cell, std::size_t row, const PlaceOf& place_of);
/// The first object's keys, and then each object's values in that order.
NodeRows keyed_rows(const Nodes& objects, const PlaceOf& place_of);

/// Those of a table in JSON that has names, or may have: a list of records, a list of rows that
/// starts with words, or a frame as pandas writes it. None for any other value.
std::vector<Reading> json_table_readings(const Node& root, const ReadOptions& options);

}  // namespace fewest
