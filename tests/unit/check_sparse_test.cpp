#include "core/grid_data.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

/// The entries are listed in random order, so that two grids number their values differently.
Grid sparse_grid_of(const Rows& rows, Random& random) {
  std::vector<Grid::Entry> entries;
  for (std::size_t r = 0; r < rows.size(); ++r)
    for (std::size_t c = 0; c < rows[r].size(); ++c)
      if (rows[r][c] != '0' || random.below(10) == 0) entries.push_back({r, c, {rows[r][c]}});
  random.shuffle(entries);
  Grid grid = Grid::from_entries(rows.size(), rows[0].size(), entries);
  EXPECT_TRUE(cells_of(grid).is_sparse());
  return grid;
}

/// Shuffles the grid, and returns the plan that undoes it.
std::vector<Swap> shuffle_with_plan(Rows& grid, bool symmetric, Random& random) {
  std::vector<Swap> plan;
  while (plan.size() < 6) {
    const Lines lines = symmetric ? Lines::both : random.coin() ? Lines::rows : Lines::columns;
    const std::size_t size = lines == Lines::rows ? grid.size() : grid[0].size();
    const std::size_t j = 1 + random.below(size - 1);
    const std::size_t i = random.below(j);
    if (lines != Lines::columns) std::swap(grid[i], grid[j]);
    if (lines != Lines::rows)
      for (std::string& row : grid) std::swap(row[i], row[j]);
    plan.insert(plan.begin(), Swap{.lines = lines, .i = i, .j = j});
  }
  return plan;
}

/// A cell may go missing, appear, take another value, or take one that the other grid lacks.
TEST(CheckSparse, NamesAnyOneWrongCell) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const bool symmetric = random.coin();
    const Rows target = oracle::tabulate(6, symmetric ? 6 : 9, [&](int, int) {
      return random.below(3) == 0 ? between(random, 1, 3) : 0;
    });
    std::array grids{target, target};
    const std::size_t r = random.below(target.size());
    const std::size_t c = random.below(target[0].size());
    grids[random.below(2)][r][c] = static_cast<char>('0' + random.below(5));
    const bool same = grids[0] == grids[1];
    const std::vector<Swap> plan = shuffle_with_plan(grids[0], symmetric, random);
    const auto stored = [&](const Rows& rows) {
      return random.below(4) == 0 ? Grid::from_rows(rows) : sparse_grid_of(rows, random);
    };
    const Verdict verdict =
        check(SwapPuzzle{stored(grids[0]), {stored(grids[1])}, {.symmetric = symmetric}}, plan);
    ASSERT_EQ(verdict.works, same) << testing::PrintToString(grids);
    EXPECT_FALSE(verdict.bad_move);
    if (same) continue;
    EXPECT_TRUE(says(verdict.reason, "(" + std::to_string(r) + ", " + std::to_string(c) + ")"));
  }
}

TEST(CheckSparse, RejectsAnyOneWrongCellOfANamedTarget) {
  Random random(2);
  for (const bool prism : {true, false})
    for (std::size_t cell = 0; cell <= 64; ++cell)
      for (const int change : {1, 2}) {
        Rows grid = prism ? oracle::prism(8) : oracle::chessboard(8, 8);
        if (cell < 64)
          grid[cell / 8][cell % 8] = static_cast<char>(grid[cell / 8][cell % 8] ^ change);
        const std::vector<Swap> plan = shuffle_with_plan(grid, prism, random);
        SwapPuzzle puzzle{sparse_grid_of(grid, random), {Chessboard{}}};
        if (prism) puzzle.targets[0] = Prism{};
        EXPECT_EQ(check(puzzle, plan).works, cell == 64);
      }
}

TEST(CheckSparse, RejectsWrongMovesAndSizesOnAHugeGrid) {
  constexpr std::size_t n = 100'000;
  const Grid source = Grid::from_entries(n, n, {{0, n - 1, "7"}});
  const SwapPuzzle puzzle{source, {Grid::from_entries(n, n, {{n - 1, n - 1, "7"}})}};
  const Swap right{.lines = Lines::rows, .i = 0, .j = n - 1};
  EXPECT_TRUE(check(puzzle, {right}).works);
  EXPECT_FALSE(check(puzzle, {}).works);
  EXPECT_FALSE(check(puzzle, {right, right}).works);
  EXPECT_FALSE(check(puzzle, {{.lines = Lines::columns, .i = 0, .j = n - 1}}).works);
  EXPECT_EQ(check(puzzle, {right, {.lines = Lines::rows, .i = 1, .j = n}}).bad_move, 1U);
  EXPECT_EQ(check(puzzle, {right, {.lines = Lines::both, .i = 1, .j = 2}}).bad_move, 1U);
  const Grid wider = Grid::from_entries(n, n + 1, {{0, n - 1, "7"}});
  EXPECT_FALSE(check(SwapPuzzle{source, {wider}}, {}).works);
}

}  // namespace
}  // namespace support
