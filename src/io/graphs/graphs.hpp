// Graph formats. Each gives the adjacency matrix, kept sparse.
#pragma once

#include <fewest/read.hpp>
#include <string_view>

#include "io/grid_reading.hpp"

namespace fewest {

/// By its header only: a bare line of graph6 is also a row of characters.
bool looks_like_graph6(std::string_view text);
/// graph6, sparse6 or digraph6, told apart line by line.
GridReading read_graph6(std::string_view text, const ReadOptions& options);

bool looks_like_dimacs(std::string_view text);
GridReading read_dimacs(std::string_view text, const ReadOptions& options);

bool looks_like_graphml(std::string_view text);
GridReading read_graphml(std::string_view text, const ReadOptions& options);

bool looks_like_gml(std::string_view text);
GridReading read_gml(std::string_view text, const ReadOptions& options);

bool looks_like_pajek(std::string_view text);
GridReading read_pajek(std::string_view text, const ReadOptions& options);

/// Whether the first row, or one under a title, names two ends as source,target or from,to do.
bool has_edge_header(std::string_view text);
GridReading read_edge_list(std::string_view text, bool directed, const ReadOptions& options);

}  // namespace fewest
