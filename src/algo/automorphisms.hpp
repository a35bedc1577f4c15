// Canonical orders and symmetries of graphs, from Traces (McKay and Piperno).
#pragma once

#include "algo/budget.hpp"
#include "algo/permutation.hpp"

namespace fewest::math {

/// Undirected, with no loops and no repeated edges: Traces is safe on nothing else.
struct SimpleGraph {
  std::vector<std::size_t> starts{0};
  std::vector<int> neighbours;
  /// From 0, with none left out.
  std::vector<std::uint32_t> colours;
};

/// The points that a permutation moves, each with its image.
using SparsePermutation = std::vector<std::pair<Point, Point>>;

struct Symmetries {
  /// Equal places in this order correspond, for graphs that are isomorphic.
  std::vector<int> canonical_order;
  std::vector<SparsePermutation> generators;
  long double log_order = 0;
};

/// Empty if stopped. Leaves nothing running, and gives the same on every call.
std::optional<std::array<Symmetries, 2>> find_symmetries(std::array<SimpleGraph, 2> graphs,
                                                         unsigned threads, const Stop& stop);

}  // namespace fewest::math
