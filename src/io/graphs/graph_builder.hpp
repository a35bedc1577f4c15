// Named vertices and their edges to an adjacency matrix, so that order, weights, colours, direction
// and repeated edges mean the same in every format that names its vertices.
#pragma once

#include "core/cell_builders.hpp"
#include "io/graphs/attributes.hpp"

namespace fewest::graph {

struct Edge {
  Symbol from;
  Symbol to;
  /// A number for the reader's `PlaceOf`, such as a line's.
  std::uint32_t place;
  bool directed;
  Symbol weight = 0;
};

/// As its file gives it.
struct Graph {
  Symbols ids = {};
  /// One for each id, or none. They name the vertices unless they repeat.
  std::vector<std::string> labels = {};
  std::vector<Edge> edges = {};
  Attributes vertex_data = {};
  Attributes edge_data = {};
  GraphFacts facts = {};
  /// A place that says that the edges might be directed.
  std::optional<std::uint32_t> hint_of_direction = {};

  /// Each throws InputError, with no place, for an id that is taken or is not known.
  Symbol declare(std::string_view id);
  [[nodiscard]] Symbol declared(std::string_view id) const;
};

/// `format` is for the first remark.
GridReading adjacency_matrix(Graph graph, std::string_view format, const ReadOptions& options,
                             const PlaceOf& place_of);

}  // namespace fewest::graph
