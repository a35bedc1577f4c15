#include "support/puzzles.hpp"

namespace support {
namespace {

int to_chessboard(const Rows& grid, bool symmetric) {
  return count(SwapPuzzle{Grid::from_rows(grid), {Chessboard{}}, {.symmetric = symmetric}});
}
int to_prism(const Rows& grid) { return count(SwapPuzzle{Grid::from_rows(grid), {Prism{}}}); }

TEST(Chessboard, AgreesWithTheOracleOnEverySmallGrid) {
  Tally tally;
  for (int rows = 1; rows <= 5; ++rows)
    for (int columns = 1; columns <= 5 && rows * columns <= 12; ++columns)
      for (int bits = 0; bits < 1 << (rows * columns); ++bits) {
        const Rows grid = oracle::tabulate(
            rows, columns, [&](int r, int c) { return (bits >> (r * columns + c)) & 1; });
        tally.compare(to_chessboard(grid, false), oracle::fewest_to_chessboard(grid, false), grid);
        if (rows == columns)
          tally.compare(to_chessboard(grid, true), oracle::fewest_to_chessboard(grid, true), grid);
      }
  EXPECT_EQ(tally.cases, 12060);
  EXPECT_EQ(tally.solvable, 200);
}

TEST(Chessboard, AgreesWithTheOracleOnRandomGrids) {
  Random random(1);
  Tally tally;
  while (tally.cases < 2000) {
    const bool symmetric = tally.cases % 4 == 0;
    const int rows = between(random, 2, symmetric ? 7 : 4);
    Rows grid = shuffled(oracle::chessboard(rows, symmetric ? rows : between(random, 2, 5)), 8,
                         symmetric && random.coin(), random);
    if (random.below(4) == 0) flip_a_cell(grid, random);
    tally.compare(to_chessboard(grid, symmetric), oracle::fewest_to_chessboard(grid, symmetric),
                  grid);
  }
  EXPECT_GT(tally.solvable, 1200);
}

TEST(Prism, AgreesWithTheOracleOnEveryGraphOfSixVerticesAndNineEdges) {
  Tally tally;
  for (unsigned edges = 0; edges < 1U << 15; ++edges) {
    if (std::popcount(edges) != 9) continue;
    const Rows graph = oracle::tabulate(6, 6, [&](int i, int j) {
      return i == j ? 0
                    : (edges >> (std::max(i, j) * (std::max(i, j) - 1) / 2 + std::min(i, j))) & 1;
    });
    tally.compare(to_prism(graph), oracle::fewest_swaps(graph, oracle::prism(6), true), graph);
  }
  EXPECT_EQ(tally.cases, 5005);
  EXPECT_EQ(tally.solvable, 60);
}

/// Crosses two edges over, which keeps every degree and so reaches the ladder test.
void rewire(Rows& graph, Random& random) {
  oracle::Order v = oracle::in_order(graph.size());
  while (graph[v[0]][v[1]] != '1' || graph[v[2]][v[3]] != '1' || graph[v[0]][v[2]] != '0' ||
         graph[v[1]][v[3]] != '0')
    random.shuffle(v);
  for (const auto& [a, b] : {std::pair(0, 1), {2, 3}, {0, 2}, {1, 3}})
    graph[v[b]][v[a]] = graph[v[a]][v[b]] ^= 1;
}

TEST(Prism, AgreesWithTheOracleOnRandomCubicGraphs) {
  Random random(2);
  Tally tally;
  while (tally.cases < 2000) {
    const int n = 2 * between(random, 3, 10);
    Rows graph = shuffled(oracle::prism(n), between(random, 0, 2 * n), true, random);
    if (random.below(3) == 0) rewire(graph, random);
    tally.compare(to_prism(graph), oracle::fewest_by_backtracking(graph, oracle::prism(n)), graph);
  }
  EXPECT_GT(tally.solvable, 1300);
  EXPECT_LT(tally.solvable, 1700);
}

TEST(Prism, GivesOnePlanOnAnyThreadsAndATrueBoundWhenStopped) {
  Random random(3);
  const SwapPuzzle puzzle{Grid::from_rows(shuffled(oracle::prism(800), 5000, true, random)),
                          {Prism{}}};
  const auto plan = plan_of(solve(puzzle, {.threads = 1}));
  EXPECT_EQ(plan_of(solve(puzzle, {.threads = 4})), plan);
  const SwapAnswer stopped = solve(puzzle, {.time_limit = 0});
  EXPECT_EQ(stopped.status(), Status::stopped);
  EXPECT_LE(stopped.lower_bound(), plan.size());
  EXPECT_GE(plan_of(stopped).size(), plan.size());
}

}  // namespace
}  // namespace support
