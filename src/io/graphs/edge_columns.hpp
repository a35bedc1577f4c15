// Whether an edge list has a header, and what its columns hold.
#pragma once

#include "io/graphs/edge_fields.hpp"

namespace fewest::graph {

struct Columns {
  bool has_header = false;
  std::size_t from = 0;
  std::size_t to = 1;
  /// Gephi's, which says Directed or Undirected.
  std::optional<std::size_t> type = {};
  /// Every other column but an index, with its name.
  std::vector<std::pair<std::size_t, std::string>> attributes = {{2, "weight"}};
  std::size_t count = 3;
};

/// As Source and Destination do, or FromNodeId and ToNodeId.
bool names_the_ends(const Fields& fields);

Columns columns_of(std::span<const Line> sample, std::string_view delimiter,
                   std::optional<bool> header);

}  // namespace fewest::graph
