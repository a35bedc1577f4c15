// Two points are twins when exchanging them changes nothing: equal rows, or interchangeable
// vertices.
#pragma once

#include "solve/isomorphism/grid_graph.hpp"

namespace fewest {

struct TwinClasses {
  /// Classes are numbered in the order of their first members.
  std::vector<Point> class_of;
  std::vector<Point> first_members;
  std::vector<Point> sizes;
  /// The value between two members; `Symbols::absent` for no arc.
  std::vector<Symbol> inner_values;
};

/// Hashes find the candidates, and each is then compared exactly. Linear in the arcs.
TwinClasses find_twins(const GridGraph& graph);
/// Each point is a class of its own.
TwinClasses without_twins(Point points);

/// A point for each class. Kinds are left for the caller to refine by size and inner value.
GridGraph merge_twins(GridGraph graph, const TwinClasses& classes);

}  // namespace fewest
