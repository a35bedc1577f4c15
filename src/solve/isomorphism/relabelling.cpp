#include <atomic>

#include "core/machine.hpp"
#include "solve/isomorphism/point_swaps.hpp"

namespace fewest {
namespace {

/// Gives the classes of both graphs kinds that also tell their size, inner value and signature.
/// Returns how many classes have each, or nothing if the two disagree on that.
std::optional<std::vector<Point>> refine_kinds(GraphPair& graphs,
                                               const std::array<TwinClasses, 2>& classes,
                                               const std::array<Signatures, 2>& signatures) {
  Symbols numbers;
  std::array<std::vector<Point>, 2> counts;
  for (std::size_t i = 0; i < 2; ++i)
    for (Point own = 0; own < graphs[i].size(); ++own) {
      std::uint32_t& kind = graphs[i].kinds[own];
      const std::uint64_t signature = signatures[i][classes[i].first_members[own]];
      const auto key = std::bit_cast<std::array<char, 5 * sizeof(Point)>>(
          std::array{static_cast<Point>(signature), static_cast<Point>(signature >> 32), kind,
                     classes[i].sizes[own], classes[i].inner_values[own]});
      kind = numbers.add({key.data(), key.size()});
      counts[i].resize(numbers.size());
      ++counts[i][kind];
    }
  return counts[0] == counts[1] ? std::optional(counts[0]) : std::nullopt;
}

/// Traces takes only simple undirected graphs. So each point gets a vertex for each bit of its
/// arcs' values, and twice as many if arcs have a direction; where it has several, a hub joins
/// them.
class Encoding {
 public:
  Encoding(const GridGraph& graph, std::vector<Point> kind_counts)
      : kind_counts_(std::move(kind_counts)), sides_(graph.sides.size()) {
    std::uint32_t values = 0;
    for (Point point = 0; point < graph.size(); ++point)
      for (const auto& arc : graph.sides[0].of(point)) {
        if (arc.value >= codes_.size()) codes_.resize(arc.value + 1);
        if (codes_[arc.value] == 0 && matters(graph, point, arc.to)) codes_[arc.value] = ++values;
      }
    layers_ = std::max<std::size_t>(1, std::bit_width(values));
  }

  [[nodiscard]] math::SimpleGraph graph_of(const GridGraph& graph) const {
    const std::size_t n = graph.size();
    const std::size_t copies = layers_ * sides_;
    const std::size_t first = copies == 1 ? 0 : 1;
    math::SimpleGraph simple;
    simple.colours = graph.kinds;
    simple.neighbours.reserve(graph.sides[0].arcs.size() * sides_ + 1);
    prefer_huge_pages(simple.neighbours.data(), simple.neighbours.capacity() * sizeof(int));
    const auto add = [&](std::size_t copy, Point point) {
      simple.neighbours.push_back(static_cast<int>(copy * n + point));
    };
    for (Point hub = 0; hub < n * first; ++hub) {
      for (std::size_t copy = 0; copy < copies; ++copy) add(first + copy, hub);
      simple.starts.push_back(simple.neighbours.size());
    }
    for (std::size_t copy = 0; copy < copies; ++copy) {
      const std::size_t layer = copy / sides_;
      const std::size_t facing = first + layer * sides_ + (sides_ - 1 - copy % sides_);
      simple.colours.resize((first + copy + 1) * n,
                            static_cast<std::uint32_t>(kind_counts_.size() + copy));
      for (Point point = 0; point < n; ++point) {
        if (first == 1) add(0, point);
        const bool can_move = matters(graph, point, point);
        for (const auto& arc : graph.sides[copy % sides_].of(point))
          if (arc.value < codes_.size() && ((codes_[arc.value] >> layer) & 1) != 0 &&
              (can_move || matters(graph, point, arc.to)))
            add(facing, arc.to);
        simple.starts.push_back(simple.neighbours.size());
      }
    }
    return simple;
  }

 private:
  /// Two points that are each alone of their kind cannot move, so the arc between them is left to
  /// the final comparison. In a table of measurements that is every arc.
  [[nodiscard]] bool matters(const GridGraph& graph, Point a, Point b) const {
    return kind_counts_[graph.kinds[a]] > 1 || kind_counts_[graph.kinds[b]] > 1;
  }

  std::vector<Point> kind_counts_;
  std::size_t sides_;
  std::size_t layers_ = 1;
  std::vector<std::uint32_t> codes_;
};

/// Cuts each generator down to the points, which come first among the vertices, and verifies it.
void keep_points_only(std::vector<math::SparsePermutation>& generators, const GridGraph& graph) {
  math::Permutation images = math::identity(graph.size());
  std::vector<Symbol> scratch;
  for (math::SparsePermutation& generator : generators) {
    std::erase_if(generator, [&](const auto& pair) { return pair.first >= graph.size(); });
    std::vector<Point> moved;
    for (const auto& [point, image] : generator) {
      moved.push_back(point);
      images[point] = image;
    }
    if (!maps_onto(graph, graph, images, moved, scratch))
      throw std::logic_error("Traces gave a generator that is no symmetry");
    for (const Point point : moved) images[point] = point;
  }
}

}  // namespace

std::variant<Relabelling, NoRelabelling, RelabellingStopped> find_relabelling(
    GraphPair graphs, const std::array<TwinClasses, 2>& classes,
    const std::array<Signatures, 2>& signatures, unsigned threads, const Control& control) {
  parallel_for(2, threads,
               [&](std::size_t i) { graphs[i] = merge_twins(std::move(graphs[i]), classes[i]); });
  auto kind_counts = refine_kinds(graphs, classes, signatures);
  if (!kind_counts || graphs[0].sides.size() != graphs[1].sides.size()) return NoRelabelling{};

  const Point n = graphs[0].size();
  Relabelling relabelling{math::Permutation(n), {}, 0};
  if (kind_counts->size() == n) {
    const math::Permutation of_kind = math::inverse(graphs[1].kinds);
    for (Point own = 0; own < n; ++own) relabelling.images[own] = of_kind[graphs[0].kinds[own]];
  } else {
    const Encoding encoding(graphs[1], std::move(*kind_counts));
    std::array<math::SimpleGraph, 2> encoded;
    parallel_for(2, threads, [&](std::size_t i) { encoded[i] = encoding.graph_of(graphs[i]); });
    auto found =
        math::find_symmetries(std::move(encoded), threads, [&] { return control.stopped(); });
    if (!found) return RelabellingStopped{};
    auto& [source, target] = *found;
    for (Point place = 0; place < n; ++place)
      relabelling.images[source.canonical_order[place]] = target.canonical_order[place];
    relabelling.generators = std::move(target.generators);
    relabelling.log_order = target.log_order;
    keep_points_only(relabelling.generators, graphs[1]);
  }
  const math::Permutation points = math::identity(n);
  std::atomic<bool> fits = true;
  parallel_for(2, threads, [&](std::size_t half) {
    std::vector<Symbol> scratch;
    if (!maps_onto(graphs[0], graphs[1], relabelling.images,
                   half == 0 ? std::span(points).first(n / 2) : std::span(points).subspan(n / 2),
                   scratch))
      fits = false;
  });
  if (!fits) return NoRelabelling{};
  return relabelling;
}

}  // namespace fewest
