// Named vertices and their edges to an adjacency matrix, so that order, weights, colours, direction
// and repeated edges mean the same in every format that names its vertices.
#pragma once

#include "io/formats.hpp"

namespace fewest::graph {

/// The one spelling of a number or of a missing value; empty for other text.
std::string number_in(std::string_view text);
/// Where each name goes: numbers first and by value, and then n2 before n10.
std::vector<Symbol> natural_places(const std::vector<std::string>& names);
/// A coloured vertex's cell on the diagonal.
std::string coloured_cell(std::string_view colour, std::string_view loop);
/// Throws InputError if a file of `bytes` declares far more vertices than it could mention.
void require_vertex_count(std::size_t declared, std::size_t bytes);
/// The index that the options pick among a file's graphs.
std::size_t picked_graph(std::size_t graphs, const ReadOptions& options);

/// The named data on a graph's edges or vertices, which are its owners.
struct Attributes {
  struct Column {
    std::string name;
    /// Owners, in order, with their values.
    std::vector<std::pair<Symbol, Symbol>> data = {};
  };
  Symbols names;
  Symbols values;
  std::vector<Column> columns;

  /// An empty value is no value.
  void add(std::size_t owner, std::string_view name, std::string_view value);
  /// Null if the edges have no weight. Throws InputError if several could be it.
  [[nodiscard]] const Column* weight(const std::optional<std::string>& option,
                                     std::size_t owners) const;
  /// What a relabelling must keep, by name.
  [[nodiscard]] std::vector<const Column*> colours(const std::optional<std::string>& option,
                                                   std::size_t owners) const;
  /// Adds to `facts` those that have one value throughout, and that `option` would pick.
  void note_uniform(const std::string& option, std::size_t owners, GraphFacts& facts) const;
};

struct Link {
  Symbol from;
  Symbol to;
  /// A number for the reader's `PlaceOf`, such as a line's.
  std::size_t place;
  bool directed;
  Symbol weight = 0;
};

/// As its file gives it.
struct Graph {
  Symbols ids = {};
  /// One for each id, or none. They name the vertices unless they repeat.
  std::vector<std::string> labels = {};
  std::vector<Link> edges = {};
  Attributes vertex_data = {};
  Attributes edge_data = {};
  GraphFacts facts = {};
  /// A place that says that the edges might be directed.
  std::optional<std::size_t> hint_of_direction = {};

  Symbol declare(std::string_view id) {
    if (ids.find(id)) refuse("two nodes have the id {}", in_quotes(id));
    return ids.add(id);
  }
  [[nodiscard]] Symbol declared(std::string_view id) const {
    if (const auto vertex = ids.find(id)) return *vertex;
    refuse("{} is no node's id", in_quotes(id));
  }
};

/// `format` is for the first remark.
GridReading adjacency_matrix(Graph graph, std::string_view format, const ReadOptions& options,
                             const PlaceOf& place_of);

}  // namespace fewest::graph
