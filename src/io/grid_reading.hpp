#pragma once

#include <fewest/grid.hpp>
#include <optional>
#include <string>
#include <vector>

#include "io/graphs/graph_facts.hpp"

namespace fewest {

/// A grid, and what a person should know of how it was read.
struct GridReading {
  Grid grid;
  std::vector<std::string> remarks = {};
  /// Set by every reader of graphs, and by no other.
  std::optional<GraphFacts> graph = {};
  bool has_one_dimension = false;
};

}  // namespace fewest
