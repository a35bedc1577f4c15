// Lines up two graphs, so that the puzzle is to relabel the vertices of one to get the other.
#pragma once

#include <array>
#include <fewest/read.hpp>

#include "io/grid_reading.hpp"

namespace fewest {

struct PairedGraphs {
  Grid source;
  Grid target;
  /// The two are one graph by name, listed in two orders, so each name must reach its own place.
  bool names_travel;
};

/// One of the two may be a table. Throws InputError, with choices, where they pose several puzzles.
PairedGraphs paired_graphs(const GridReading& source, const GridReading& target,
                           const ReadOptions& options);

/// Two adjacency matrices, with their columns in the order of their rows, and with 0 for the blanks
/// of one that has no 0. Empty if that changes nothing, or their labels do not show them to be
/// such.
std::optional<std::array<Grid, 2>> aligned_matrices(const GridReading& source,
                                                    const GridReading& target);

/// Whether it is a graph or a square matrix in which some edge goes one way only.
bool has_direction(const GridReading& reading);

}  // namespace fewest
