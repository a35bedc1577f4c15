#include "support/puzzles.hpp"

namespace support {
namespace {

template <class Puzzle, class Damage>
void expect_every_damage_rejected(const Puzzle& puzzle, Damage damage) {
  const auto plan = plan_of(solve(puzzle));
  ASSERT_GT(plan.size(), 2U);
  EXPECT_TRUE(check(puzzle, plan).works);
  for (std::size_t index = 0; index < plan.size(); ++index) {
    auto shorter = plan;
    shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(index));
    EXPECT_FALSE(check(puzzle, shorter).works);
    auto damaged = plan;
    damage(damaged[index]);
    EXPECT_EQ(check(puzzle, damaged).bad_move, index);
  }
}

TEST(Check, RejectsDamagedSwapPlans) {
  Random random(1);
  const SwapPuzzle board{Grid::from_rows(shuffled(oracle::chessboard(70, 131), 100, false, random)),
                         {Chessboard{}}};
  expect_every_damage_rejected(board, [](Swap& move) { move.j = 131; });
  expect_every_damage_rejected(board, [](Swap& move) { move.lines = Lines::both; });
  const SwapPuzzle prism{Grid::from_rows(shuffled(oracle::prism(20), 20, true, random)), {Prism{}}};
  expect_every_damage_rejected(prism, [](Swap& move) { move.lines = Lines::rows; });
  expect_every_damage_rejected(prism, [](Swap& move) { move.j = move.i; });
}

TEST(Check, SeesOneWrongCellAnywhereOnABoard) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    Rows board = oracle::chessboard(5, 130);
    flip_a_cell(board, random);
    EXPECT_FALSE(check(SwapPuzzle{Grid::from_rows(board), {Chessboard{}}}, {}).works);
  }
}

TEST(Check, RejectsDamagedFoldPlans) {
  Random random(3);
  const FoldPuzzle map = puzzle_of(unfolded(70, 90, 20, 0, random));
  expect_every_damage_rejected(map, [](Fold& move) {
    move.direction = move.direction == Direction::up ? Direction::down : Direction::up;
  });
  expect_every_damage_rejected(map, [](Fold& move) { move.line = 0; });
}

TEST(Check, AcceptsAFoldOfTheLongerSide) {
  const FoldPuzzle strip{Sheet::from_creases({"uuu"})};
  EXPECT_TRUE(check(strip, {{Side::right, Direction::up, 1},
                            {Side::right, Direction::down, 0},
                            {Side::left, Direction::down, -1}})
                  .works);
}

TEST(Check, NamesCreasesThatWouldClash) {
  const Verdict verdict =
      check(FoldPuzzle{Sheet::from_creases({"uuu"})}, {{Side::left, Direction::up, 2}});
  EXPECT_EQ(verdict.bad_move, 0U);
  EXPECT_TRUE(says(verdict.reason,
                   "(0, 0) and (0, 1) would meet the valley between panels (0, 2) and (0, 3)"));
}

}  // namespace
}  // namespace support
