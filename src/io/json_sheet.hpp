// Sheets, their sizes and the numbers on their panels, from a tree of values.
#pragma once

#include <fewest/read.hpp>

#include "io/node.hpp"

namespace fewest {

Sheet sheet_from_node(const Node& node, const std::string& name);
/// With the unit, widths, heights and allowance that a puzzle's object gives.
Sheet with_sizes_in(const Node& object, Sheet sheet);
Length length_from_node(const Node& node, const std::string& place);

PanelNumbers panel_numbers_in(const Grid& grid, const std::string& place);

}  // namespace fewest
