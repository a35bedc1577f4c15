// Solving on from the middle of a game.
#include "support/puzzles.hpp"

namespace support {
namespace {

TEST(Hints, FoldsAgreeWithTheOracleAfterAnyLegalMoves) {
  Random random(3);
  Tally tally;
  while (tally.cases < 1500) {
    const bool some = tally.cases % 2 == 0;
    Map map = map_of(between(random, 1, 2), between(random, 3, 5), [&] { return random.coin(); });
    for (int& width : map.widths) width = between(random, 1, 1 + tally.cases % 3);
    const FoldPuzzle puzzle = puzzle_of(map, some ? Layers::some : Layers::all);
    const auto [made, paper] = random_play(map, puzzle, between(random, 1, 3), random);
    if (made.empty()) continue;
    const auto minimum = solve_after(puzzle, made).minimum();
    tally.compare(minimum ? static_cast<int>(*minimum) : -1, oracle::fewest_folds_from(paper, some),
                  shown(map));
  }
  EXPECT_GT(tally.solvable, 700);
  EXPECT_LT(tally.solvable, 1480);
}

TEST(Hints, SwapsGoOnFromTheGridAsItStands) {
  const SwapPuzzle board{Grid::from_rows({"#..#", "#..#", ".##.", ".##."}), {Chessboard{}}};
  EXPECT_EQ(solve_after(board, {{Lines::rows, 1, 2}}).minimum(), 1U);
  EXPECT_EQ(solve_after(board, {{Lines::rows, 0, 1}}).minimum(), 2U);
  EXPECT_THROW(solve_after(board, {{Lines::rows, 0, 4}}), InputError);

  const Grid sparse =
      Grid::from_entries(2, 3, {{0, 0, "5"}}).with_labels({"a", "b"}, {"x", "y", "z"});
  const SwapPuzzle labelled{.source = sparse, .targets = {sparse}, .rules = {.match_labels = true}};
  EXPECT_EQ(solve_after(labelled, {{Lines::columns, 1, 2}, {Lines::rows, 0, 1}}).minimum(), 2U);
}

TEST(Hints, ReasonsCountFromOneOnRequest) {
  SwapPuzzle board{Grid::from_rows({"01", "11"}), {Chessboard{}}};
  count_from_one(board);
  const auto why = std::get<Impossible>(solve(board).outcome);
  EXPECT_TRUE(why.reason.starts_with("Cells (1, 1), (1, 2), (2, 1) and (2, 2) ")) << why.reason;
  EXPECT_EQ(why.marks[0], (Mark{Mark::Kind::cell, 0, 0}));
  FoldPuzzle map{Sheet::from_creases({"u"})};
  count_from_one(map);
  EXPECT_EQ(check(map, {}).reason, "the valley between panels (1, 1) and (1, 2) is still unfolded");
}

}  // namespace
}  // namespace support
