#include "support/puzzles.hpp"

namespace support {
namespace {

void vary_sizes(std::vector<int>& sizes, int largest, Random& random) {
  for (int& size : sizes) size = between(random, 1, largest);
}

/// Three of one letter and one of the other at every crossing, so that the search has to decide.
Map with_good_crossings(int rows, int columns, Random& random) {
  Map map = map_of(rows, columns, [&] { return random.coin(); });
  for (std::size_t i = 2; i < map.creases.size(); i += 2)
    for (std::size_t c = 0; c < map.creases[i].size(); ++c)
      map.creases[i][c] = static_cast<char>(map.creases[i - 2][c] ^ map.creases[i - 1][c] ^
                                            map.creases[i - 1][c + 1] ^ 'u' ^ 'd');
  return map;
}

TEST(SomeLayers, AgreesWithTheOracleAndNeverNeedsMoreThanAllLayers) {
  constexpr std::array<std::array<int, 2>, 9> shapes{
      {{1, 3}, {1, 4}, {1, 5}, {1, 6}, {7, 1}, {2, 3}, {2, 4}, {4, 2}, {3, 3}}};
  Random random(1);
  Tally tally;
  int better = 0;
  while (tally.cases < 2700) {
    const auto [rows, columns] = shapes[tally.cases % shapes.size()];
    Map map = with_good_crossings(rows, columns, random);
    const int largest = between(random, 1, 4);
    vary_sizes(map.widths, largest, random);
    vary_sizes(map.heights, largest, random);
    const int some = count(puzzle_of(map, Layers::some));
    const int all = count(puzzle_of(map));
    tally.compare(some, oracle::fewest_folds(map, true), shown(map));
    EXPECT_EQ(oracle::fewer(some, all), some) << shown(map);
    better += some != all ? 1 : 0;
  }
  EXPECT_GT(tally.solvable, 1500);
  EXPECT_LT(tally.solvable, 2600);
  EXPECT_GT(better, 200);
}

TEST(SomeLayers, TheCheckerAgreesWithRealLayers) {
  Random random(2);
  Tally tally;
  while (tally.cases < 3000) {
    Map map = with_good_crossings(between(random, 1, 2), between(random, 3, 5), random);
    vary_sizes(map.widths, 2, random);
    const FoldPuzzle puzzle = puzzle_of(map, Layers::some);
    std::vector<Fold> plan = plan_of(solve(puzzle));
    if (plan.empty()) continue;
    Fold& damaged = plan[random.below(plan.size())];
    if (random.coin())
      std::swap(damaged, plan[random.below(plan.size())]);
    else
      damaged.panels.push_back({0, random.below(map.widths.size()), map.heights.size(), 1});

    oracle::Paper paper(map);
    const bool legal = std::ranges::all_of(plan, [&](const Fold& move) {
      std::uint64_t part = 0;
      for (const Block& block : move.panels)
        for (std::size_t r = 0; r < block.rows; ++r)
          part |= ((std::uint64_t{1} << block.columns) - 1)
                  << ((block.row + r) * map.widths.size() + block.column);
      const int side = static_cast<int>(move.side);
      return paper.fold({side / 2, std::stoi(move.at->text()), side % 2 == 0,
                         move.direction == Direction::up, part});
    });
    tally.compare(check(puzzle, plan).works ? 0 : -1, legal && paper.is_done() ? 0 : -1,
                  shown(map));
  }
  EXPECT_GT(tally.solvable, 500);
  EXPECT_LT(tally.solvable, 2500);
}

TEST(SomeLayers, DecidesALongStripWithoutSearch) {
  Random random(3);
  Map accordion = map_of(1, 500, [valley = false]() mutable { return valley = !valley; });
  vary_sizes(accordion.widths, 9, random);
  EXPECT_EQ(plan_of(solve(puzzle_of(accordion, Layers::some))).size(), 499U);
  Map pinched = map_of(1, 200'001, [] { return true; });
  pinched.widths.front() = pinched.widths.back() = 2;
  EXPECT_TRUE(says(reason(puzzle_of(pinched, Layers::some)), "some layers"));
}

TEST(Allowance, MergesFromTheLargestDown) {
  const Sheet sheet = Sheet::from_creases({"uud"}).with_widths(lengths({100, 100, 98, 98}));
  EXPECT_EQ(count(FoldPuzzle{sheet}), 3);
  const FoldAnswer merged = solve(FoldPuzzle{sheet.with_allowance(Length(2))});
  EXPECT_EQ(merged.minimum(), 2U);
  EXPECT_TRUE(says(merged.notes.at(0), "98 as 100"));
  EXPECT_EQ(sheet.with_allowance(Length(2)).with_widths(lengths({96, 100, 97, 98})).widths(),
            lengths({97, 100, 97, 100}));
}

TEST(Length, IsExact) {
  EXPECT_EQ(Length::parse("0.1") + Length::parse("0.2"), Length::parse("3e-1"));
  EXPECT_EQ((Length(1) - Length::parse("126.500")).text(), "-125.5");
  EXPECT_TRUE(says(error_of([] { Length::parse("1e19"); }), "too large"));
  EXPECT_TRUE(
      says(error_of([] { return Sheet::from_creases({""}).with_widths({Length::parse("1e12")}); }),
           "below 10^12"));
}

}  // namespace
}  // namespace support
