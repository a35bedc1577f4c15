#include "solve/isomorphism/grid_graph.hpp"

#include "core/machine.hpp"
#include "core/random.hpp"
#include "rules/comparison.hpp"

namespace fewest {
namespace {

/// Fills the lists of points `first` on in `to` with the arcs of points 0 to `sources` - 1 in
/// `from`, turned round. The two may be the same.
void append_reversed(const Adjacency& from, Point sources, Point first, Point count,
                     Adjacency& to) {
  const std::size_t arcs = from.starts[sources];
  std::vector<std::size_t> next = large_vector<std::size_t>(count);
  for (std::size_t i = 0; i < arcs; ++i) ++next[from.arcs[i].to - first];
  for (std::size_t& place : next) {
    to.starts.push_back(to.starts.back() + place);
    place = to.starts[to.starts.size() - 2];
  }
  to.arcs.resize(to.starts.back());
  for (Point source = 0; source < sources; ++source)
    for (const auto& arc : from.of(source)) to.arcs[next[arc.to - first]++] = {source, arc.value};
}

void reserve_arcs(Adjacency& adjacency, std::size_t arcs) {
  adjacency.arcs.reserve(arcs);
  prefer_huge_pages(adjacency.arcs.data(), arcs * sizeof(Adjacency::Arc));
}

}  // namespace

Symbol Adjacency::value(Point from, Point to) const {
  const auto list = of(from);
  const auto found = std::ranges::lower_bound(list, to, {}, &Arc::to);
  return found != list.end() && found->to == to ? found->value : Symbols::absent;
}

GridGraph grid_graph_of(const Cells& cells, std::span<const Symbol> renamed, Symbol background,
                        const SwapRules& rules) {
  const bool symmetric = rules.symmetric;
  const auto rows = static_cast<Point>(cells.rows);
  const auto columns = static_cast<Point>(cells.columns);
  const Point first_column = symmetric ? 0 : rows;
  const auto own_background =
      static_cast<Symbol>(std::ranges::find(renamed, background) - renamed.begin());
  const auto arcs = static_cast<std::size_t>(cells.area() - cells.counts()[own_background]);
  GridGraph graph{std::vector<std::uint32_t>(first_column + columns, symmetric ? background : 1),
                  std::vector<Adjacency>(1)};
  std::fill_n(graph.kinds.begin(), first_column, 0);
  const auto append_rows = [&](const Cells& grid, Point first, Adjacency& to) {
    for (Point row = 0; row < grid.rows; ++row) {
      grid.for_each_in_row(row, own_background, [&](std::size_t column, Symbol symbol) {
        if (symmetric && column == row)
          graph.kinds[row] = renamed[symbol];
        else
          to.arcs.push_back({static_cast<Point>(first + column), renamed[symbol]});
      });
      to.starts.push_back(to.arcs.size());
    }
  };
  Adjacency& out = graph.sides[0];
  Adjacency in;
  reserve_arcs(out, symmetric ? arcs : 2 * arcs);
  reserve_arcs(in, symmetric ? arcs : 0);
  append_rows(cells, first_column, out);
  // Bits are turned round far faster than arcs.
  if (const auto* bits = std::get_if<BitMatrix>(&cells.storage))
    append_rows({cells.columns, cells.rows, {}, {}, bits->transposed()}, 0, symmetric ? in : out);
  else
    append_reversed(out, rows, first_column, columns, symmetric ? in : out);
  if (symmetric && (in.starts != out.starts || in.arcs != out.arcs))
    graph.sides.push_back(std::move(in));
  return graph;
}

void tell_apart_by_labels(const Grid& source, const Grid& target,
                          const std::array<PointRange, 2>& axes, GraphPair& graphs) {
  const auto labels = number_labels(source, target);
  for (std::size_t axis = 0; axis < 2; ++axis) {
    std::map<std::pair<std::uint32_t, Symbol>, std::uint32_t> kinds;
    const auto [first, copies] = axes[axis];
    for (std::size_t grid = 0; grid < 2; ++grid)
      for (std::size_t point = 0; point < graphs[grid].size(); ++point) {
        const std::vector<Symbol>& own = labels[axis][grid];
        const bool is_labelled = point >= first && (point - first) / copies < own.size();
        std::uint32_t& kind = graphs[grid].kinds[point];
        const Symbol label = is_labelled ? own[(point - first) / copies] : Symbols::absent;
        kind = kinds.try_emplace({kind, label}, kinds.size()).first->second;
      }
  }
}

Signatures signatures_of(const GridGraph& graph) {
  Signatures signatures(graph.size());
  for (Point point = 0; point < graph.size(); ++point) {
    signatures[point] = mix(graph.kinds[point]);
    std::array<std::uint64_t, 2> sums{};
    for (std::size_t side = 0; side < graph.sides.size(); ++side) {
      const auto arcs = graph.sides[side].of(point);
      for (auto run = arcs.begin(), end = run; run != arcs.end(); run = end) {
        end = std::find_if(run, arcs.end(), [&](auto arc) { return arc.value != run->value; });
        sums[side] += mix(run->value + 1) * (end - run);
      }
    }
    signatures[point] = mix(mix(signatures[point], sums[0]), sums[graph.sides.size() - 1]);
  }
  return signatures;
}

Signatures finer_signatures(const GridGraph& graph, const Signatures& signatures) {
  Signatures finer = signatures;
  for (const Adjacency& side : graph.sides)
    for (Point point = 0; point < graph.size(); ++point) {
      std::uint64_t sum = 0;
      for (const auto& arc : side.of(point))
        sum += signatures[arc.to] * (2 * std::uint64_t{arc.value} + 1);
      finer[point] = mix(finer[point], sum);
    }
  return finer;
}

bool are_distinct(Signatures signatures) {
  std::ranges::sort(signatures);
  return std::ranges::adjacent_find(signatures) == signatures.end();
}

bool maps_onto(const GridGraph& from, const GridGraph& to, const math::Permutation& images,
               std::span<const Point> points, std::vector<Symbol>& scratch) {
  if (from.sides.size() != to.sides.size()) return false;
  scratch.resize(to.size(), Symbols::absent);
  for (const Point point : points) {
    bool same = from.kinds[point] == to.kinds[images[point]];
    for (std::size_t side = 0; side < from.sides.size(); ++side) {
      const auto have = from.sides[side].of(point);
      const auto want = to.sides[side].of(images[point]);
      for (const auto& arc : want) scratch[arc.to] = arc.value;
      same = same && have.size() == want.size() &&
             all_of(have, [&](auto arc) { return scratch[images[arc.to]] == arc.value; });
      for (const auto& arc : want) scratch[arc.to] = Symbols::absent;
    }
    if (!same) return false;
  }
  return true;
}

}  // namespace fewest
