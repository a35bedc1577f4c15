// Open creases and wanted stacks, against a search over every fold of real layers.
#include "support/puzzles.hpp"

namespace support {
namespace {

struct Wish {
  Map map;
  std::vector<int> leaves;
  std::vector<int> pages;

  [[nodiscard]] FoldPuzzle puzzle(bool some) const {
    FoldPuzzle made = puzzle_of(map, some ? Layers::some : Layers::all);
    const auto columns = std::ssize(map.widths);
    for (std::ptrdiff_t at = 0; at < std::ssize(leaves); at += columns) {
      made.order.emplace_back(leaves.begin() + at, leaves.begin() + at + columns);
      made.pages.emplace_back(pages.begin() + at, pages.begin() + at + columns);
    }
    return made;
  }
  [[nodiscard]] int fewest_from(const oracle::Paper& start, bool some) const {
    return oracle::fewest_folds_from(start, some, true, [&](const oracle::Paper& paper) {
      return paper.has_stack(leaves, pages);
    });
  }
  [[nodiscard]] std::string shown() const {
    return support::shown(map) + testing::PrintToString(std::pair(leaves, pages));
  }
};

Wish random_wish(Random& random) {
  constexpr std::array<std::array<int, 2>, 7> shapes{
      {{1, 3}, {1, 4}, {1, 5}, {6, 1}, {2, 2}, {2, 3}, {4, 2}}};
  const auto [rows, columns] = shapes[random.below(shapes.size())];
  Wish wish{map_of(rows, columns, [&] { return random.coin(); }), std::vector(rows * columns, 0),
            std::vector(rows * columns, 0)};
  const std::size_t known = random.below(4);
  for (std::string& line : wish.map.creases)
    for (char& letter : line) letter = random.below(5) < known ? letter : '?';
  const int largest = between(random, 1, 3);
  for (auto* sizes : {&wish.map.widths, &wish.map.heights})
    for (int& size : *sizes) size = between(random, 1, largest);
  std::vector<int> leaves(wish.leaves.size());
  std::iota(leaves.begin(), leaves.end(), 1);
  random.shuffle(leaves);
  const std::size_t given = random.below(5);
  const bool with_pages = random.coin();
  for (std::size_t panel = 0; panel < leaves.size(); ++panel) {
    if (random.below(4) >= given) continue;
    const int side =
        static_cast<int>(panel / columns + panel % columns + (random.below(20) == 0 ? 1 : 0)) % 2;
    if (with_pages && random.coin())
      wish.pages[panel] = 2 * leaves[panel] - side;
    else
      wish.leaves[panel] = leaves[panel];
  }
  return wish;
}

TEST(Choices, AgreeWithTheOracleInBothModels) {
  Random random(1);
  Tally tally;
  while (tally.cases < 1600) {
    const Wish wish = random_wish(random);
    const bool some = wish.leaves.size() <= 6 && random.coin();
    const FoldPuzzle puzzle = wish.puzzle(some);
    const FoldAnswer answer = solve(puzzle);
    ASSERT_NE(answer.status(), Status::stopped) << wish.shown();
    tally.compare(count(puzzle), wish.fewest_from(oracle::Paper(wish.map), some), wish.shown());
    if (answer.moves()) {
      const FoldPuzzle lettered{creases_after(puzzle, *answer.moves()), puzzle.layers};
      EXPECT_EQ(to_json(lettered).find('?'), std::string::npos);
      EXPECT_TRUE(check(lettered, *answer.moves()).works) << wish.shown();
    } else if (const auto& marks = std::get<Impossible>(answer.outcome).marks;
               !marks.empty() && marks[0].kind == Mark::Kind::cell && tally.cases % 4 == 0) {
      // The leaves that are said to clash do so with no help from the others, but for their faces.
      Wish alone = wish;
      for (std::size_t panel = 0; panel < wish.leaves.size(); ++panel)
        if (std::ranges::count(marks, Mark{Mark::Kind::cell, panel / wish.map.widths.size(),
                                           panel % wish.map.widths.size()}) == 0)
          alone.leaves[panel] = alone.pages[panel] = 0;
      if (std::get<Impossible>(answer.outcome).reason.starts_with("No order")) {
        EXPECT_EQ(alone.fewest_from(oracle::Paper(wish.map), some), -1) << wish.shown();
      }
    }
  }
  EXPECT_GT(tally.solvable, 600);
  EXPECT_LT(tally.solvable, 1400);
}

TEST(Choices, TheCheckerAndHintsAgreeWithRealLayers) {
  Random random(2);
  Tally tally;
  int finished = 0;
  while (tally.cases < 1200) {
    const Wish wish = random_wish(random);
    const bool some = wish.leaves.size() <= 6 && random.coin();
    const FoldPuzzle puzzle = wish.puzzle(some);
    const std::size_t most_moves = random.coin() ? 2 : 9;
    const auto [made, paper] = random_play(wish.map, puzzle, most_moves, random);
    finished += paper.is_done() ? 1 : 0;
    EXPECT_EQ(check(puzzle, made).works,
              paper.is_done() && paper.has_stack(wish.leaves, wish.pages))
        << wish.shown();
    const auto minimum = solve_after(puzzle, made).minimum();
    tally.compare(minimum ? static_cast<int>(*minimum) : -1, wish.fewest_from(paper, some),
                  wish.shown());
  }
  EXPECT_GT(finished, 300);
  EXPECT_GT(tally.solvable, 300);
}

TEST(Choices, LargerOpenMapsTakeTheLeastOverAllLetters) {
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    Map map = unfolded(between(random, 1, 5), between(random, 6, 12), 3, round % 2, random);
    std::vector<char*> open;
    for (std::string& line : map.creases)
      for (char& letter : line) open.push_back(&letter);
    random.shuffle(open);
    open.resize(5);
    int least = -1;
    for (unsigned choice = 0; choice < 32; ++choice) {
      for (std::size_t i = 0; i < open.size(); ++i) *open[i] = "ud"[(choice >> i) & 1];
      least = oracle::fewer(least, count(puzzle_of(map)));
    }
    for (char* letter : open) *letter = '?';
    EXPECT_EQ(count(puzzle_of(map)), least) << shown(map);
  }
}

}  // namespace
}  // namespace support
