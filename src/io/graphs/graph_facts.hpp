#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace fewest {

/// What a graph's file says beyond its adjacency matrix.
struct GraphFacts {
  /// False for an edge list, whose vertices have no order of their own.
  bool lists_vertices = true;
  /// False for an edge list that may have left out the vertices with no edge.
  bool is_complete = true;
  bool has_arcs = false;
  /// True for an edge list that says nothing of direction, and was read as having none.
  bool may_be_arcs = false;
  /// The attributes that make up the colours on the diagonal.
  std::vector<std::string> colours = {};
  /// The attribute that fills the cells, unless all of it is 1.
  std::string weight = {};
  /// Attributes that are left out for having one value throughout, as the options that pick them
  /// ("colour=element"), with that value.
  std::map<std::string, std::string> uniform = {};
  /// The rows and columns of the edges that weigh 0, which the matrix cannot show.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> weightless = {};
};

}  // namespace fewest
