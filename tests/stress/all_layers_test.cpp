#include "support/puzzles.hpp"

namespace support {
namespace {

void compare_map(const Map& map, Tally& tally) {
  tally.compare(count(puzzle_of(map)), oracle::fewest_folds(map), shown(map));
}

TEST(AllLayers, AgreesWithTheOracleOnEverySmallMap) {
  for (const auto [rows, columns, foldable] : {std::array{1, 1, 1},
                                               {1, 8, 128},
                                               {7, 1, 64},
                                               {2, 2, 8},
                                               {2, 3, 32},
                                               {3, 2, 32},
                                               {2, 4, 120},
                                               {2, 5, 416},
                                               {3, 3, 224}}) {
    Tally tally;
    for_each_map(rows, columns, [&](const Map& map) { compare_map(map, tally); });
    EXPECT_EQ(tally.solvable, foldable) << rows << " x " << columns;
  }
}

TEST(AllLayers, AgreesWithTheOracleOnRandomMapsOfEqualAndUnequalPanels) {
  Random random(4);
  Tally tally;
  while (tally.cases < 4000) {
    const int trim = tally.cases % 2;
    Map map = unfolded(between(random, 1, 5), between(random, 2, 6), 3, trim, random);
    std::string& line = map.creases[random.below(map.creases.size())];
    if (random.below(4) == 0) line[random.below(line.size())] ^= 'u' ^ 'd';
    if (trim > 0 && random.below(3) == 0)
      map.widths[random.below(map.widths.size())] = between(random, 1, 4);
    compare_map(map, tally);
  }
  EXPECT_GT(tally.solvable, 2500);
  EXPECT_LT(tally.solvable, 3600);
}

TEST(AllLayers, AgreesWithEveryFoldOfEveryWindowOnLongerStrips) {
  Random random(5);
  Tally tally;
  while (tally.cases < 3000) {
    const int panels = between(random, 8, 70);
    const Map map = tally.cases % 3 == 0
                        ? map_of(1, panels, [&] { return random.coin(); })
                        : unfolded(1, panels, between(random, 2, 30), tally.cases % 2, random);
    tally.compare(count(puzzle_of(map)), oracle::fewest_strip_folds(map.creases[0], map.widths),
                  shown(map));
  }
  EXPECT_EQ(tally.solvable, 3000);
}

TEST(AllLayers, CountsAlikeOnAWideMapAndItsTranspose) {
  Random random(6);
  for (int round = 0; round < 20; ++round) {
    const Map map = unfolded(between(random, 60, 200), between(random, 500, 700), 100, 0, random);
    const int folds = count(puzzle_of(map));
    EXPECT_GT(folds, 14);
    EXPECT_EQ(count(puzzle_of(transposed(map))), folds);
  }
}

/// Random folds of either side, most of them illegal: the checker must accept just the plans that
/// finish real layers.
TEST(AllLayers, TheCheckerAgreesWithRealLayers) {
  Random random(7);
  Tally tally;
  while (tally.cases < 3000) {
    const Map map =
        unfolded(between(random, 1, 3), between(random, 2, 4), 2, tally.cases % 2, random);
    oracle::Paper paper(map);
    std::vector<Fold> plan;
    bool legal = true;
    for (int attempt = 0; attempt < 600 && legal && !paper.is_done(); ++attempt) {
      const int side = between(random, 0, 3);
      const int at = between(random, -10, 20);
      const bool up = random.coin();
      oracle::Paper next = paper;
      const bool folds =
          paper.crosses_no_panel(side / 2, at) &&
          next.fold({side / 2, at, side % 2 == 0, up, paper.side(side / 2, at, side % 2 == 0)});
      if (!folds && random.below(1000) != 0) continue;
      plan.push_back({static_cast<Side>(side), up ? Direction::up : Direction::down, std::nullopt,
                      Length(at)});
      legal = folds;
      paper = next;
    }
    tally.compare(check(puzzle_of(map), plan).works ? 0 : -1, legal && paper.is_done() ? 0 : -1,
                  shown(map));
  }
  EXPECT_GT(tally.solvable, 1000);
  EXPECT_LT(tally.solvable, 2800);
}

}  // namespace
}  // namespace support
