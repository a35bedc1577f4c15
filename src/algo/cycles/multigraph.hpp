// Directed multigraphs in which as many arcs enter each node as leave it, so that the arcs split
// into cycles.
#pragma once

#include "algo/budget.hpp"
#include "algo/permutation.hpp"

namespace fewest::math {

/// Parallel arcs.
struct Bundle {
  Point from;
  Point to;
  std::size_t count;
};
using Bundles = std::vector<Bundle>;

/// `count` times, an arc from -> via and an arc via -> to become one arc from -> to. A cycle of k
/// arcs is k - 1 joins, and each join is one swap.
struct Join {
  Point from;
  Point via;
  Point to;
  std::size_t count;
};

/// The nodes of a cycle, in order.
using Cycle = std::vector<Point>;

std::size_t arc_count(const Bundles& bundles);
std::vector<std::size_t> counts_of(const Bundles& bundles);

/// Returns the loops, which it drops.
std::size_t sort_and_merge(Bundles& bundles);

/// The place of a bundle in a sorted list.
std::optional<std::size_t> find_bundle(const Bundles& bundles, Point from, Point to);

/// Takes what some best packing takes: loops, opposite pairs, and the only way on from a node.
/// Returns the cycles closed, and leaves `bundles` sorted, with no cycle shorter than 3.
std::size_t reduce(Bundles& bundles, std::vector<Join>& joins);

/// Removes a cycle up to `times` times, as far as the arcs last, and returns how often.
std::size_t take_cycle(Bundles& bundles, const Cycle& cycle, std::size_t times,
                       std::vector<Join>& joins);

std::vector<Bundles> connected_parts(const Bundles& bundles);

/// Sorted bundles, with the nodes numbered from 0 for a search.
struct Digraph {
  explicit Digraph(const Bundles& bundles);
  [[nodiscard]] std::size_t nodes() const { return names.size(); }

  std::vector<Point> names;
  /// Bundles `starts[v]` up to `starts[v + 1]` leave node v.
  std::vector<std::size_t> starts;
  std::vector<Point> tails;
  std::vector<Point> heads;
};

/// Splits sorted bundles into cycles, short ones first for as long as that is cheap.
std::size_t pack_greedily(Bundles bundles, std::vector<Join>& joins, const Stop& stop);

}  // namespace fewest::math
