#pragma once

#include <fewest/grid.hpp>
#include <string>
#include <vector>

namespace fewest {

/// A grid, and what a person should know of how it was read.
struct GridReading {
  Grid grid;
  std::vector<std::string> remarks = {};
  /// Whole sentences, each with its place: see `Loaded::warnings`.
  std::vector<std::string> warnings = {};
};

}  // namespace fewest
