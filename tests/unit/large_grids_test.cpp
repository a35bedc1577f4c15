// Grids that are large, but whose answers need little work.
#include "algo/permutation.hpp"
#include "solve/folding/packet.hpp"
#include "solve/methods.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

SwapPuzzle puzzle_between(const Grid& source, const Grid& target, const SwapRules& rules) {
  SwapPuzzle puzzle{source, {target}};
  puzzle.rules = rules;
  return puzzle;
}

/// Where a size_t has 32 bits, this puzzle is refused.
TEST(LargeGrids, ABoundPassesTwoToThe32) {
  constexpr std::uint32_t rows = 5;
  constexpr std::uint32_t columns = 64'000;
  std::vector<std::string> values;
  std::vector<std::uint32_t> reversed;
  for (std::uint32_t cell = 0; cell < rows * columns; ++cell) {
    values.push_back(std::to_string(cell));
    reversed.push_back(cell - cell % columns + (columns - 1 - cell % columns));
  }
  const auto answer =
      solve(puzzle_between(Grid::from_codes(rows, columns, reversed, values),
                           Grid::from_codes(rows, columns, math::identity(values.size()), values),
                           {.adjacent = true, .cells = true}));
  EXPECT_EQ(std::get<Stopped<Swap>>(answer.outcome).lower_bound, 5'120'000'000U);
}

TEST(LargeGrids, ASparseGridUnderFlipsIsNotWrittenOut) {
  // Written out, it would pass the limit on cells to flip and swap.
  constexpr std::size_t size = 5000;
  const auto pair_of_ones = [](std::size_t row, std::size_t column, std::size_t other_row) {
    return Grid::from_entries(size, size, {{row, column, "1"}, {other_row, column + 1, "1"}});
  };
  EXPECT_EQ(count(puzzle_between(pair_of_ones(0, 0, 0), pair_of_ones(7, 9, 7), {.flips = true})),
            3);
  EXPECT_TRUE(
      says(reason(puzzle_between(pair_of_ones(0, 0, 0), pair_of_ones(7, 9, 8), {.flips = true})),
           "no flip can help"));
}

/// Whether some flips, other than none or all, turn one grid into a shuffle of the other.
bool can_flips_help(const Rows& source, const Rows& target) {
  const std::size_t lines = source.size() + source[0].size();
  for (unsigned flips = 2; flips < 1U << lines; flips += 2) {
    Rows flipped = source;
    for (std::size_t r = 0; r < source.size(); ++r)
      for (std::size_t c = 0; c < source[0].size(); ++c)
        if (((flips >> r ^ flips >> (source.size() + c)) & 1) != 0) flipped[r][c] ^= 1;
    if (count(puzzle_between(Grid::from_rows(flipped), Grid::from_rows(target), {})) >= 0)
      return true;
  }
  return false;
}

TEST(LargeGrids, FlipsAreCalledUselessOnlyWhereNoneCanHelp) {
  Random random(1);
  int useless = 0;
  int helpful = 0;
  for (int round = 0; round < 150; ++round) {
    const Rows blank(between(random, 2, 4), std::string(between(random, 3, 5), '0'));
    std::array grids{blank, blank};
    for (Rows& grid : grids)
      for (int ones = between(random, 1, 3); ones > 0; --ones) flip_a_cell(grid, random);
    const SwapPuzzle puzzle =
        puzzle_between(Grid::from_rows(grids[0]), Grid::from_rows(grids[1]), {.flips = true});
    const bool is_useless = are_flips_useless(task_for(puzzle, 0, std::nullopt));
    const bool can_help = can_flips_help(grids[0], grids[1]);
    EXPECT_FALSE(is_useless && can_help) << testing::PrintToString(grids);
    useless += is_useless ? 1 : 0;
    helpful += can_help ? 1 : 0;
  }
  EXPECT_GT(useless, 5);
  EXPECT_GT(helpful, 5);
}

TEST(LargeGrids, NeighbouringCellsOfASparseGridGoStraightToTheirPlaces) {
  constexpr std::size_t size = 600;
  EXPECT_EQ(count(puzzle_between(Grid::from_entries(size, size, {{0, 0, "1"}, {500, 9, "1"}}),
                                 Grid::from_entries(size, size, {{3, 4, "1"}, {599, 0, "1"}}),
                                 {.adjacent = true, .cells = true})),
            7 + 108);
}

TEST(LargeGrids, AStopEndsTheListingOfFoldsOnAnOpenMap) {
  Rows creases;
  for (int i = 0; i < 239; ++i) creases.emplace_back(119 + i % 2, '?');
  const Sheet sheet = Sheet::from_creases(creases);
  const SheetData& data = SheetData::of(sheet);
  int asks = 0;
  EXPECT_EQ(allowed_folds(data, Letters(data), data.whole(), [&] { return ++asks < 0; }).size(),
            238U);
  EXPECT_EQ(asks, 238);
  // A list that a stop cut short must not pass for a proof that no fold works.
  for (const int moment : {1, 2, 100}) {
    asks = 0;
    EXPECT_EQ(solve(FoldPuzzle{sheet}, {.should_stop = [&] { return ++asks >= moment; }}).status(),
              Status::stopped);
  }
}

TEST(LargeGrids, OnlyTheNearerColouringOfAChessboardIsSearched) {
  Rows board;
  for (int r = 0; r < 200; ++r) {
    board.emplace_back();
    for (int c = 0; c < 200; ++c) board.back() += (r + c) % 2 == 0 ? '1' : '0';
  }
  for (int turn = 0; turn < 2; ++turn) {
    Rows source = board;
    std::swap(source[5][5], source[5][6]);
    SwapPuzzle puzzle{Grid::from_rows(source), {Chessboard{}}};
    puzzle.rules = {.adjacent = true, .cells = true};
    // The other colouring has more misplaced cells than can be matched.
    EXPECT_EQ(count(puzzle), 1);
    std::ranges::reverse(board);
  }
}

}  // namespace
}  // namespace support
