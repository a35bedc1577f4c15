#include "algo/partition.hpp"
#include "core/machine.hpp"
#include "core/random.hpp"
#include "solve/isomorphism/grid_graph.hpp"

namespace fewest {
namespace {

std::uint64_t arc_hash(Point to, Symbol value, std::size_t side) {
  return mix((std::uint64_t{to} << 33 | std::uint64_t{value} << 1 | side) + 1);
}

bool are_twins(const GridGraph& graph, Point a, Point b) {
  if (graph.kinds[a] != graph.kinds[b] || graph.sides[0].value(a, b) != graph.sides[0].value(b, a))
    return false;
  for (const Adjacency& side : graph.sides) {
    const auto of_a = side.of(a);
    const auto of_b = side.of(b);
    if (of_a.size() != of_b.size()) return false;
    auto other = of_b.begin();
    for (const auto& arc : of_a) {
      if (arc.to == b) continue;
      if (other->to == a) ++other;
      if (arc != *other++) return false;
    }
  }
  return true;
}

/// Twins with no arc between them have equal hashes.
void unite_unjoined(const GridGraph& graph, const std::vector<std::uint64_t>& hashes,
                    math::Partition& twins) {
  constexpr Point empty = ~Point{0};
  std::vector<Point> slots = large_vector(std::bit_ceil(2 * hashes.size()), empty);
  for (Point point = 0; point < graph.size(); ++point) {
    std::size_t slot = hashes[point] & (slots.size() - 1);
    while (slots[slot] != empty &&
           (hashes[slots[slot]] != hashes[point] || !are_twins(graph, slots[slot], point)))
      slot = (slot + 1) & (slots.size() - 1);
    if (slots[slot] == empty)
      slots[slot] = point;
    else
      twins.unite(slots[slot], point);
  }
}

/// Joined twins have equal hashes once each is given that same arc to itself.
void unite_joined(const GridGraph& graph, const std::vector<std::uint64_t>& hashes,
                  math::Partition& twins) {
  const auto with_loop = [&](Point point, Symbol value) {
    return hashes[point] + arc_hash(point, value, 0) +
           (graph.sides.size() > 1 ? arc_hash(point, value, 1) : 0);
  };
  for (Point point = 0; point < graph.size(); ++point)
    for (const auto& arc : graph.sides[0].of(point)) {
      if (arc.to > point) break;
      if (graph.kinds[point] != graph.kinds[arc.to] ||
          with_loop(point, arc.value) != with_loop(arc.to, arc.value) ||
          !are_twins(graph, point, arc.to))
        continue;
      twins.unite(point, arc.to);
      break;
    }
}

}  // namespace

TwinClasses find_twins(const GridGraph& graph) {
  std::vector<std::uint64_t> hashes = large_vector<std::uint64_t>(graph.size());
  for (Point point = 0; point < graph.size(); ++point) {
    std::uint64_t hash = mix(graph.kinds[point], 0);
    for (std::size_t side = 0; side < graph.sides.size(); ++side)
      for (const auto& arc : graph.sides[side].of(point)) hash += arc_hash(arc.to, arc.value, side);
    hashes[point] = hash;
  }
  math::Partition twins(graph.size());
  unite_unjoined(graph, hashes, twins);
  unite_joined(graph, hashes, twins);

  TwinClasses classes{std::vector<Point>(graph.size()), {}, {}, {}};
  for (Point point = 0; point < graph.size(); ++point) {
    const Point first = twins.find(point);
    if (first == point) {
      classes.class_of[point] = static_cast<Point>(classes.sizes.size());
      classes.first_members.push_back(point);
      classes.sizes.push_back(1);
      classes.inner_values.push_back(Symbols::absent);
    } else if (const Point own = classes.class_of[point] = classes.class_of[first];
               ++classes.sizes[own] == 2) {
      classes.inner_values[own] = graph.sides[0].value(point, first);
    }
  }
  return classes;
}

TwinClasses without_twins(Point points) {
  return {.class_of = math::identity(points),
          .first_members = math::identity(points),
          .sizes = std::vector<Point>(points, 1),
          .inner_values = std::vector(points, Symbols::absent)};
}

GridGraph merge_twins(GridGraph graph, const TwinClasses& classes) {
  const std::size_t count = classes.sizes.size();
  if (count == graph.size()) return graph;
  std::vector<Point> kept_as = large_vector(graph.size(), Symbols::absent);
  for (Point own = 0; own < count; ++own) {
    kept_as[classes.first_members[own]] = own;
    graph.kinds[own] = graph.kinds[classes.first_members[own]];
  }
  graph.kinds.resize(count);
  for (Adjacency& side : graph.sides) {
    std::vector<std::size_t> starts{0};
    std::size_t kept = 0;
    for (const Point first : classes.first_members) {
      for (const Adjacency::Arc arc : side.of(first))
        if (kept_as[arc.to] != Symbols::absent) side.arcs[kept++] = {kept_as[arc.to], arc.value};
      starts.push_back(kept);
    }
    side.starts = std::move(starts);
    side.arcs.resize(kept);
  }
  return graph;
}

}  // namespace fewest
