// Grids, from a tree of values.
#pragma once

#include <fewest/read.hpp>

#include "io/node.hpp"

namespace fewest {

/// A list of strings, a list of lists, or one flat row. `name` is the list's place.
Grid grid_from_node(const Node& node, const std::string& name);
/// The same, or an object with `cells` and labels.
Grid labelled_grid_from_node(const Node& node, const std::string& place);

}  // namespace fewest
