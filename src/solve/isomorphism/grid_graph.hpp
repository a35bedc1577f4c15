// A grid as points joined by valued arcs, so that both kinds of move become one: exchange two
// points.
#pragma once

#include "algo/automorphisms.hpp"
#include "core/cells.hpp"

namespace fewest {

using math::Point;

/// For each point, its arcs in the order of the points they lead to.
struct Adjacency {
  struct Arc {
    Point to;
    Symbol value;
    friend bool operator==(Arc, Arc) = default;
  };

  std::vector<std::size_t> starts{0};
  std::vector<Arc> arcs;

  [[nodiscard]] std::span<const Arc> of(Point point) const {
    return {arcs.data() + starts[point], starts[point + 1] - starts[point]};
  }
  /// `Symbols::absent` where there is no arc.
  [[nodiscard]] Symbol value(Point from, Point to) const;
};

/// With symmetric moves a point is an index. Otherwise the rows come first and the columns after.
/// Cells that hold the commonest value have no arc.
struct GridGraph {
  /// Only equal kinds can correspond: the diagonal's value, or whether the point is a column.
  std::vector<std::uint32_t> kinds;
  /// The arcs that leave each point and, unless those are the same, the arcs that enter it.
  std::vector<Adjacency> sides;

  [[nodiscard]] Point size() const { return static_cast<Point>(kinds.size()); }
};

inline bool are_equal(const GridGraph& a, const GridGraph& b) {
  return a.kinds == b.kinds && a.sides[0].starts == b.sides[0].starts &&
         a.sides[0].arcs == b.sides[0].arcs;
}

using GraphPair = std::array<GridGraph, 2>;

/// `renamed` gives each of the cells' symbols its number in the other grid of the pair.
GridGraph grid_graph_of(const Cells& cells, std::span<const Symbol> renamed, Symbol background,
                        const SwapRules& rules);

/// Where the lines of one axis lie among the points.
struct PointRange {
  std::size_t first;
  /// Points for each line: two where it can be flipped.
  std::size_t copies;
};

/// Only lines of equal kinds can correspond, so labels become part of the kinds.
void tell_apart_by_labels(const Grid& source, const Grid& target,
                          const std::array<PointRange, 2>& axes, GraphPair& graphs);

using Signatures = std::vector<std::uint64_t>;

/// A hash of each point's kind and the values on its arcs, which no relabelling changes.
Signatures signatures_of(const GridGraph& graph);

/// Signatures that also tell those of each point's neighbours.
Signatures finer_signatures(const GridGraph& graph, const Signatures& signatures);

/// Then the graph, as most random ones, has no twins and no symmetry.
bool are_distinct(Signatures signatures);

/// Whether `images` takes the arcs at each of `points` in one graph exactly onto those in
/// another.
bool maps_onto(const GridGraph& from, const GridGraph& to, const math::Permutation& images,
               std::span<const Point> points, std::vector<Symbol>& scratch);

// Two points are twins when exchanging them changes nothing: equal rows, or interchangeable
// vertices.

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
