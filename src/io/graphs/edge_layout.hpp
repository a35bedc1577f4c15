// What divides the fields of an edge list, what stands above its edges, and what its columns hold.
#pragma once

#include <deque>

#include "io/graphs/graph.hpp"
#include "io/tables/cut.hpp"

namespace fewest::graph {

/// One line, split. It is reused for the next, so that a long list takes no memory per line.
struct EdgeFields {
  /// A single space stands for any run of white space.
  std::string_view delimiter;
  /// Out of their quotes, and without empty ones at the end. A tuple, such as (0, 1), is one.
  table::Fields fields = {};
  /// What NetworkX ends a line with.
  std::string_view dictionary = {};
  std::deque<std::string> store = {};

  /// False if a quote is left open or stands astray.
  bool split(const Line& line);
  [[nodiscard]] std::size_t size() const { return fields.size(); }
  std::string_view operator[](std::size_t i) const { return i < size() ? fields[i] : ""; }
  /// Two names, and perhaps a number or a dictionary.
  [[nodiscard]] bool is_edge() const;
  /// As Source and Destination do, or FromNodeId and ToNodeId.
  [[nodiscard]] bool names_the_ends() const;
};

/// Also takes Excel's line "sep=;" off the top, if it is there.
std::string_view take_delimiter(std::vector<Line>& lines);
/// How many lines stand above the header or the edges.
std::size_t titles_in(table::Lines lines, std::string_view delimiter, std::optional<bool> header);

struct EdgeColumns {
  bool has_header = false;
  std::size_t from = 0;
  std::size_t to = 1;
  std::size_t count = 3;
  /// Every other column but an index, with its name.
  std::vector<std::pair<std::size_t, std::string>> attributes = {{2, "weight"}};
  /// Gephi's, which says Directed or Undirected.
  std::size_t type = SIZE_MAX;
};

EdgeColumns columns_of(table::Lines lines, std::string_view delimiter, std::optional<bool> header);

}  // namespace fewest::graph
