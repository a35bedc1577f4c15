#include "algo/partition.hpp"
#include "algo/rank.hpp"
#include "solve/isomorphism/point_swaps.hpp"

namespace fewest {
namespace {

constexpr Point untouched = ~Point{0};

/// The points whose kind or arcs differ, in order; empty if they are more than half.
std::vector<Point> touched_points(const GraphPair& graphs) {
  const auto& [source, target] = graphs;
  if (source.sides.size() != target.sides.size()) return {};
  std::vector<Point> touched;
  for (Point point = 0; point < source.size(); ++point) {
    bool same = source.kinds[point] == target.kinds[point];
    for (std::size_t side = 0; side < source.sides.size(); ++side)
      same = same && std::ranges::equal(source.sides[side].of(point), target.sides[side].of(point));
    if (!same) touched.push_back(point);
    if (2 * touched.size() > source.size()) return {};
  }
  return touched;
}

/// The touched points and the arcs among them. A point's arcs to the rest become part of its kind,
/// so a relabelling of these graphs is one of the whole that leaves the rest in place.
GraphPair cut_out(const GraphPair& graphs, const std::vector<Point>& touched) {
  std::vector<Point> place(graphs[0].size(), untouched);
  for (Point i = 0; i < touched.size(); ++i) place[touched[i]] = i;
  std::map<std::vector<std::uint32_t>, std::uint32_t> kinds;
  GraphPair parts;
  for (std::size_t i = 0; i < 2; ++i) {
    parts[i].sides.resize(graphs[i].sides.size());
    for (const Point point : touched) {
      std::vector<std::uint32_t> kind{graphs[i].kinds[point]};
      for (std::uint32_t side = 0; side < parts[i].sides.size(); ++side) {
        Adjacency& inside = parts[i].sides[side];
        for (const auto& arc : graphs[i].sides[side].of(point))
          if (place[arc.to] == untouched)
            kind.insert(kind.end(), {side, arc.to, arc.value});
          else
            inside.arcs.push_back({place[arc.to], arc.value});
        inside.starts.push_back(inside.arcs.size());
      }
      parts[i].kinds.push_back(kinds.try_emplace(std::move(kind), kinds.size()).first->second);
    }
  }
  return parts;
}

struct Entry {
  Point column;
  std::uint8_t residue;
};
using SparseRows = std::vector<std::vector<Entry>>;

/// The source's matrix less the target's, with an arc as 1 or 2 and a kind on the diagonal,
/// modulo 3.
SparseRows difference_of(const GraphPair& graphs, const std::vector<Point>& touched) {
  SparseRows rows(touched.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::map<Point, std::uint32_t> sums;
    for (std::uint32_t i = 0; i < 2; ++i) {
      // Twice a residue is its negative.
      sums[touched[row]] += (i + 1) * (graphs[i].kinds[touched[row]] % 3);
      for (const auto& arc : graphs[i].sides[0].of(touched[row]))
        sums[arc.to] += (i + 1) * (1 + arc.value % 2);
    }
    for (const auto& [point, sum] : sums)
      if (sum % 3 != 0)
        rows[row].push_back(
            {static_cast<Point>(std::ranges::lower_bound(touched, point) - touched.begin()),
             static_cast<std::uint8_t>(sum % 3)});
  }
  return rows;
}

/// Block by block. Rows that are left out, for their cost or a stop, can only lower it.
std::size_t rank_at_least(const SparseRows& rows, const Control& control) {
  constexpr std::size_t most_rows_of_a_block = 8192;
  math::Partition blocks(rows.size());
  for (Point row = 0; row < rows.size(); ++row)
    for (const Entry entry : rows[row]) blocks.unite(row, entry.column);
  std::vector<std::vector<Point>> members(rows.size());
  std::vector<std::size_t> place(rows.size());
  for (Point row = 0; row < rows.size(); ++row) {
    place[row] = members[blocks.find(row)].size();
    members[blocks.find(row)].push_back(row);
  }
  std::size_t rank = 0;
  for (const std::vector<Point>& block : members) {
    const std::size_t size = std::min(block.size(), most_rows_of_a_block);
    math::RankModThree matrix(size);
    for (std::size_t i = 0; i < size && (i % 256 != 255 || !control.stopped()); ++i) {
      std::vector<std::uint8_t> residues(size);
      for (const Entry entry : rows[block[i]])
        if (place[entry.column] < size) residues[place[entry.column]] = entry.residue;
      matrix.add_row(residues);
    }
    rank += matrix.rank();
  }
  return rank;
}

}  // namespace

PointPlan plan_light_shuffle(const GraphPair& graphs, const Control& control) {
  const std::vector<Point> touched = touched_points(graphs);
  if (touched.empty()) return {};
  GraphPair parts = cut_out(graphs, touched);
  std::array signatures{signatures_of(parts[0]), signatures_of(parts[1])};
  auto moves =
      fewest_point_swaps(std::move(parts), std::move(signatures), {}, control.with(true, nullptr))
          .moves;
  if (!moves) return {};
  for (auto& [a, b] : *moves) std::tie(a, b) = std::pair(touched[a], touched[b]);
  // Exchanging two points changes the matrix by rank 2 at most.
  const std::size_t rank = rank_at_least(difference_of(graphs, touched), control);
  return {std::move(moves),
          {std::max<std::size_t>(1, (rank + 1) / 2), Bound::Kind::rank_of_difference}};
}

}  // namespace fewest
