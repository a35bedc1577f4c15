#include "solve/isomorphism/rank_bound.hpp"

#include "core/grid_data.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

/// The grid in which each point's line is the target's line `order[point]`.
Rows rearranged(const Rows& target, const math::Permutation& order, bool symmetric) {
  const std::size_t first_column = symmetric ? 0 : target.size();
  Rows grid = target;
  for (std::size_t r = 0; r < grid.size(); ++r)
    for (std::size_t c = 0; c < grid[r].size(); ++c)
      grid[r][c] = target[order[r]][order[first_column + c] - first_column];
  return grid;
}

TwinClasses twins_by_trial(const Rows& target, std::size_t points, bool symmetric) {
  TwinClasses classes;
  for (Point point = 0; point < points; ++point) {
    const auto twin = std::ranges::find_if(classes.first_members, [&](Point first) {
      math::Permutation exchange = math::identity(points);
      std::swap(exchange[first], exchange[point]);
      return (first < target.size()) == (point < target.size()) &&
             rearranged(target, exchange, symmetric) == target;
    });
    classes.class_of.push_back(static_cast<Point>(twin - classes.first_members.begin()));
    if (twin == classes.first_members.end()) classes.first_members.push_back(point);
    classes.sizes.resize(classes.first_members.size());
    ++classes.sizes[classes.class_of.back()];
  }
  return classes;
}

std::size_t bound_for(const Rows& target, const math::Permutation& order, bool symmetric,
                      std::size_t enough = 1000) {
  const Grid grid = Grid::from_rows(target);
  const TwinClasses classes = twins_by_trial(target, order.size(), symmetric);
  // Numbered backwards, so that a node is not mistaken for its class.
  std::vector<Point> class_of_node = math::identity(classes.sizes.size());
  std::ranges::reverse(class_of_node);
  Misplacements misplacements;
  for (Point point = 0; point < order.size(); ++point)
    if (order[point] != point)
      misplacements.open.push_back({point, class_of_node[classes.class_of[point]],
                                    class_of_node[classes.class_of[order[point]]]});
  const RankBound bound(&cells_of(grid), {symmetric}, classes, class_of_node);
  const std::size_t swaps = bound.swaps_needed(misplacements, enough, [] { return false; });
  EXPECT_LE(swaps, bound.most_provable());
  return swaps;
}

/// By elimination modulo 3, for grids of 0 and 1.
std::size_t rank_of_difference(const Rows& a, const Rows& b) {
  std::vector<std::vector<int>> rows(a.size());
  for (std::size_t r = 0; r < a.size(); ++r)
    for (std::size_t c = 0; c < a[r].size(); ++c) rows[r].push_back((a[r][c] - b[r][c] + 3) % 3);
  for (std::size_t c = 0; c < a[0].size(); ++c) {
    const auto found = std::ranges::find_if(rows, [&](const auto& row) { return row[c] != 0; });
    if (found == rows.end()) continue;
    const std::vector<int> pivot = std::move(*found);
    rows.erase(found);
    for (std::vector<int>& row : rows)
      while (row[c] != 0)
        for (std::size_t k = 0; k < row.size(); ++k) row[k] = (row[k] + pivot[k]) % 3;
  }
  return a.size() - rows.size();
}

TEST(RankBound, IsThePlainRankAndNeverAboveTheDistance) {
  Random random(1);
  int tight = 0;
  for (int round = 0; round < 1200; ++round) {
    const bool symmetric = random.coin();
    const int values = round % 3 == 0 ? 5 : 2;
    const int rows = between(random, 2, symmetric ? 6 : 4);
    const int columns = symmetric ? rows : between(random, 2, 4);
    // Lines of one kind are twins, joined to each other by another value than their diagonal's.
    const Rows kinds =
        oracle::tabulate(6, 7, [&](int, int) { return between(random, 0, values - 1); });
    std::vector<int> kind(6);
    for (int& own : kind) own = between(random, 0, 5);
    const Rows target = oracle::tabulate(rows, columns, [&](int r, int c) {
      return kinds[kind[r]][symmetric && r == c ? 6 : kind[c]] - '0';
    });
    math::Permutation order = math::identity(rows);
    random.shuffle(order);
    math::Permutation column_order = math::identity(symmetric ? 0 : columns);
    random.shuffle(column_order);
    for (const Point column : column_order) order.push_back(rows + column);

    const Rows source = rearranged(target, order, symmetric);
    const std::size_t bound = bound_for(target, order, symmetric);
    const auto distance = static_cast<std::size_t>(oracle::fewest_swaps(source, target, symmetric));
    EXPECT_LE(bound, distance) << testing::PrintToString(std::pair(source, target));
    tight += bound == distance && distance > 1 ? 1 : 0;
    if (values > 2) continue;
    const std::size_t rank = rank_of_difference(source, target);
    EXPECT_EQ(bound, symmetric ? (rank + 1) / 2 : rank);
  }
  EXPECT_GT(tight, 100);
}

TEST(RankBound, CountsTheSwapsOfAnIdentityMatrixUpToEnough) {
  const Rows target = oracle::tabulate(70, 70, [](int r, int c) { return r == c ? 1 : 0; });
  math::Permutation order = math::identity(140);
  EXPECT_EQ(bound_for(target, order, false), 0U);
  std::rotate(order.begin(), order.begin() + 1, order.begin() + 70);
  EXPECT_EQ(bound_for(target, order, false), 69U);
  EXPECT_EQ(bound_for(target, order, false, 5), 5U);
}

TEST(RankBound, BoundsNothingWithoutATargetOrOnAHugeOne) {
  const TwinClasses classes;
  // Its cells number 0 in 32 bits.
  const Grid huge = Grid::from_entries(65'536, 65'536, {{0, 1, "1"}});
  for (const Cells* target : {static_cast<const Cells*>(nullptr), &cells_of(huge)}) {
    const RankBound bound(target, {true}, classes, {});
    EXPECT_EQ(bound.most_provable(), 0U);
    EXPECT_EQ(bound.swaps_needed({}, 1, [] { return false; }), 0U);
  }
}

}  // namespace
}  // namespace support
