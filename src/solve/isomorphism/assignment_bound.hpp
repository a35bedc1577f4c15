// The orbit bound takes any arc within an orbit for a loop. But a class goes to just one class, so
// among twins few of its arcs can be. See "Equal blocks" in docs/methods/any-target.md.
#pragma once

#include "algo/assignment.hpp"
#include "algo/stabiliser_chain.hpp"
#include "solve/isomorphism/misplacements.hpp"

namespace fewest {

/// Each thread has its own.
class AssignmentBound {
 public:
  /// Whether its tables would be small enough to fill at every node.
  static bool is_cheap_for(const math::ChainLevel& root);

  explicit AssignmentBound(const math::StabiliserChain& chain);

  /// For all that the group of this level can make of the node.
  std::size_t most_cycles(const Misplacements& node, std::size_t depth);
  /// The same for each of the node's branches, from the prices of its one assignment.
  void bound_branches(const Misplacements& node, std::size_t depth, std::vector<std::size_t>& most);

 private:
  /// The orbits of a level. Tied ones share a table of weights.
  struct Layout {
    const math::ChainLevel* level;
    /// For each orbit, its points, and where its table starts.
    std::vector<std::vector<Point>> members;
    std::vector<std::size_t> table_of;
    /// Each point's row and column there.
    std::vector<Point> place_of;
    /// The orbits that have a table of their own. That of the base point is the last.
    std::vector<Point> leaders;
    std::size_t weights = 0;
  };

  static Layout layout_of(const math::ChainLevel& level, const std::vector<Point>& leader_of);
  void weigh(Point receiver, const Layout& layout);
  std::size_t sixths_of(const Misplacements& node, const Layout& layout);
  std::size_t heaviest(const std::int32_t* table, std::size_t size);

  std::size_t points_;
  std::vector<Layout> layouts_;
  /// Arcs from a point to a point, from a point to an orbit, and from an orbit to a point. Each has
  /// `points_` columns, and is all 0 between calls.
  std::vector<std::int32_t> arcs_;
  std::vector<std::int32_t> leaving_;
  std::vector<std::int32_t> entering_;
  /// For each point, one point of each orbit that its arcs lead to.
  std::vector<std::vector<Point>> onward_;
  std::vector<std::int32_t> weights_;
  math::Assignment assignment_;
};

}  // namespace fewest
