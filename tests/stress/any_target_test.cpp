#include <map>
#include <thread>

#include "support/puzzles.hpp"

namespace support {
namespace {

SwapPuzzle between_grids(const Rows& source, const Rows& target, bool symmetric) {
  return {Grid::from_rows(source), {Grid::from_rows(target)}, {.symmetric = symmetric}};
}

/// Blocks of equal cells make twins, and a circulant pattern among the blocks makes symmetries.
Rows structured_grid(int rows, int columns, bool symmetric, Random& random) {
  const int symbols = between(random, 1, 3);
  const int blocks = between(random, 1, std::max(rows, columns));
  const int style = between(random, 0, 3);
  std::vector<int> values(static_cast<std::size_t>(blocks) * blocks + blocks);
  for (int& value : values) value = random.coin() ? 0 : between(random, 0, symbols);
  return oracle::tabulate(rows, columns, [&](int r, int c) {
    const int a = r % blocks;
    const int b = c % blocks;
    if (symmetric && r == c) return values[blocks * blocks + (style == 0 ? a : 0)];
    const std::array places{a * blocks + b, std::min(a, b) * blocks + std::max(a, b),
                            (a - b + blocks) % blocks,
                            std::min(std::abs(a - b), blocks - std::abs(a - b))};
    return values[places[style]];
  });
}

Rows cube(int dimensions) {
  return oracle::tabulate(1 << dimensions, 1 << dimensions, [](int a, int b) {
    return std::has_single_bit(static_cast<unsigned>(a ^ b)) ? 1 : 0;
  });
}

SwapPuzzle shuffled_graph(const Rows& graph, std::uint64_t seed) {
  Random random(seed);
  return between_grids(shuffled(graph, 5000, true, random), graph, true);
}

TEST(AnyTarget, AgreesWithEveryPermutationInBothModes) {
  Random random(1);
  Tally tally;
  while (tally.cases < 6000) {
    const bool symmetric = tally.cases % 2 == 0;
    const int rows = between(random, 1, symmetric ? 7 : 4);
    const Rows target =
        shuffled(structured_grid(rows, symmetric ? rows : between(random, 1, 5), symmetric, random),
                 5, symmetric, random);
    Rows source = shuffled(target, 9, symmetric && random.below(6) != 0, random);
    if (random.below(5) == 0)
      std::swap(source[0][0], source[random.below(rows)][random.below(source[0].size())]);
    tally.compare(count(between_grids(source, target, symmetric)),
                  oracle::fewest_swaps(source, target, symmetric),
                  std::tuple(source, target, symmetric));
  }
  EXPECT_GT(tally.solvable, 4500);
  EXPECT_LT(tally.solvable, 5800);
}

/// Forests and unions of small rings have groups too large to be listed outright by the solver.
TEST(AnyTarget, AgreesWithBacktrackingOnLargerGroups) {
  Random random(2);
  Tally tally;
  while (tally.cases < 400) {
    const int size = between(random, 3, 6);
    const int n = size * (size == 3 ? 4 : 3) + between(random, 0, 2);
    Rows part = structured_grid(size, size, true, random);
    for (int i = 0; i + 1 < size; ++i) part[i][i + 1] = part[i + 1][i] = '4';
    if (random.coin()) part[0][size - 1] = part[size - 1][0] = '4';
    const Rows target = oracle::tabulate(n, n, [&](int a, int b) {
      return a / size == b / size ? part[a % size][b % size] - '0' : 0;
    });
    const Rows source = shuffled(target, between(random, 1, 2 * n), true, random);
    tally.compare(count(between_grids(source, target, true)),
                  oracle::fewest_by_backtracking(source, target), std::tuple(source, target));
  }
  EXPECT_EQ(tally.solvable, 400);
}

/// So few lines differ that a plan is first sought among those alone.
TEST(AnyTarget, AgreesWithBacktrackingOnLightShufflesOfSparseGraphs) {
  Random random(6);
  Tally tally;
  while (tally.cases < 1500) {
    const int n = between(random, 16, 22);
    Rows target(n, std::string(n, '0'));
    for (int vertex = 1; vertex < n; ++vertex) {
      const int other = random.below(4) == 0 ? between(random, 0, vertex) : vertex - 1;
      target[vertex][other] = random.below(8) == 0 ? '2' : '1';
      if (tally.cases % 2 == 0) target[other][vertex] = target[vertex][other];
    }
    const Rows source = shuffled(target, between(random, 1, 4), true, random);
    tally.compare(count(between_grids(source, target, true)),
                  oracle::fewest_by_backtracking(source, target), std::tuple(source, target));
  }
  EXPECT_EQ(tally.solvable, 1500);
}

TEST(AnyTarget, ProvesALightShuffleOfALongRing) {
  constexpr std::size_t n = 50'000;
  const auto ring = [&](const std::map<std::size_t, std::size_t>& moved) {
    const auto place = [&](std::size_t v) { return moved.contains(v) ? moved.at(v) : v; };
    std::vector<Grid::Entry> entries;
    for (std::size_t v = 0; v < n; ++v)
      entries.insert(entries.end(),
                     {{place(v), place((v + 1) % n), "1"}, {place((v + 1) % n), place(v), "1"}});
    return Grid::from_entries(n, n, entries);
  };
  const Grid source = ring({{5, 900}, {900, 7000}, {7000, 31}, {31, 5}});
  EXPECT_EQ(count(SwapPuzzle{source, {ring({})}, {.symmetric = true}}), 3);
}

/// Coloured graphs with vertices of degree 1 and 2 are where Traces, left to itself, goes wrong.
TEST(AnyTarget, NeverCallsAShuffleOfASparseGraphImpossible) {
  Random random(5);
  for (int round = 0; round < 3000; ++round) {
    const int size = between(random, 2, 8);
    const int n = size * between(random, 2, 4);
    Rows part = oracle::tabulate(size, size,
                                 [&](int a, int b) { return a == b ? between(random, 0, 1) : 0; });
    for (int edges = between(random, 1, 2 * size); edges > 0; --edges) {
      const std::size_t a = random.below(size);
      const std::size_t b = random.below(size);
      part[a][b] = part[b][a] = '1';
    }
    const Rows target = oracle::tabulate(n, n, [&](int a, int b) {
      return a / size == b / size ? part[a % size][b % size] - '0' : 0;
    });
    const int found = count(between_grids(shuffled(target, 4, true, random), target, true));
    ASSERT_TRUE(found >= 0 && found <= 4) << found << testing::PrintToString(target);
  }
}

/// Some shortest plan puts a right letter into the first wrong place.
int fewest_string_swaps(std::string source, const std::string& target,
                        std::map<std::string, int>& known) {
  const std::size_t i = std::ranges::mismatch(source, target).in1 - source.begin();
  if (i == source.size()) return 0;
  if (const auto found = known.find(source); found != known.end()) return found->second;
  int best = -1;
  for (std::size_t j = i + 1; j < source.size(); ++j) {
    if (source[j] != target[i] || source[j] == target[j]) continue;
    std::string next = source;
    std::swap(next[i], next[j]);
    best = oracle::fewer(best, 1 + fewest_string_swaps(next, target, known));
  }
  return known[source] = best;
}

TEST(AnyTarget, AgreesWithAPlainSearchOnStrings) {
  Random random(3);
  Tally tally;
  while (tally.cases < 600) {
    const int letters = between(random, 5, 12);
    const Rows target =
        oracle::tabulate(1, between(random, 12, 22), [&](int, int c) { return 17 + c % letters; });
    const Rows source = shuffled(target, 200, false, random);
    std::map<std::string, int> known;
    tally.compare(count(between_grids(source, target, false)),
                  fewest_string_swaps(source[0], target[0], known), std::tuple(source, target));
  }
  EXPECT_EQ(tally.solvable, 600);
}

TEST(AnyTarget, AgreesWithTheFastPaths) {
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    const Rows prism = oracle::prism(2 * between(random, 3, 160));
    const Rows graph = shuffled(prism, between(random, 1, 400), true, random);
    EXPECT_EQ(count(between_grids(graph, prism, true)),
              count(SwapPuzzle{Grid::from_rows(graph), {Prism{}}}));
    const bool symmetric = random.coin();
    const int rows = between(random, 2, 40);
    const int columns = symmetric ? rows : between(random, 1, 40);
    const Grid board =
        Grid::from_rows(shuffled(oracle::chessboard(rows, columns), 50, symmetric, random));
    const SwapPuzzle both{board,
                          {Grid::from_rows(oracle::chessboard(rows, columns, 1)),
                           Grid::from_rows(oracle::chessboard(rows, columns, 0))},
                          {.symmetric = symmetric}};
    EXPECT_EQ(count(both), count(SwapPuzzle{board, {Chessboard{}}, {.symmetric = symmetric}}));
  }
}

TEST(AnyTarget, PicksTheFirstOfTheNearestTargets) {
  const auto row = [](const char* text) { return Grid::from_rows({text}); };
  const SwapAnswer answer =
      solve(SwapPuzzle{row("abcd"), {row("abce"), row("bcda"), row("abdc"), row("bacd")}});
  EXPECT_EQ(answer.minimum(), 1U);
  EXPECT_EQ(answer.target, 2U);
}

TEST(AnyTarget, PointsAtDigitsThatAFloatWouldLose) {
  const SwapAnswer answer =
      solve(SwapPuzzle{Grid::from_cells({{"0.10000000000001"}}), {Grid::from_cells({{"0.1"}})}});
  EXPECT_TRUE(says(std::get<Impossible>(answer.outcome).reason,
                   "the target has '0.1', but numbers compare exactly"));
}

TEST(AnyTarget, GivesTheSimplestReason) {
  EXPECT_TRUE(says(reason(between_grids({"ab"}, {"a", "b"}, false)), "1 x 2"));
  EXPECT_TRUE(says(reason(between_grids({"aab"}, {"abb"}, false)),
                   "'b' fills 1 cell of the source, but 2"));
  EXPECT_TRUE(
      says(reason(between_grids({"11", "00"}, {"10", "01"}, false)), "row 0 has no counterpart"));
  const Rows ring{"010001", "101000", "010100", "001010", "000101", "100010"};
  EXPECT_TRUE(says(reason(between_grids(
                       {"011000", "101000", "110000", "000011", "000101", "000110"}, ring, true)),
                   "no relabelling exists"));
}

TEST(Threads, DoNotChangeThePlan) {
  const Rows tree = oracle::tabulate(
      63, 63, [](int a, int b) { return (a + 1) / 2 == b + 1 || (b + 1) / 2 == a + 1 ? 1 : 0; });
  for (const SwapPuzzle& puzzle :
       {shuffled_graph(cube(6), 1), shuffled_graph(cube(6), 2), shuffled_graph(tree, 3)}) {
    const SwapAnswer alone = solve(puzzle, {.threads = 1});
    ASSERT_EQ(alone.status(), Status::optimal);
    for (const unsigned threads : {2U, 5U})
      EXPECT_EQ(plan_of(solve(puzzle, {.threads = threads})), plan_of(alone));
  }
}

TEST(Threads, AStoppedSolveDoesNotDisturbAnother) {
  const SwapPuzzle easy = shuffled_graph(cube(6), 1);
  const auto expected = plan_of(solve(easy));
  std::atomic<bool> searching = false;
  std::atomic<bool> stop = false;
  SwapAnswer stopped;
  std::jthread hard([&] {
    stopped = solve(shuffled_graph(cube(9), 1), {.should_stop = [&] { return stop.load(); },
                                                 .on_progress =
                                                     [&](const Progress&) {
                                                       searching = true;
                                                       searching.notify_one();
                                                     }});
  });
  searching.wait(false);
  EXPECT_EQ(plan_of(solve(easy, {.on_progress = [&](const Progress&) { stop = true; }})), expected);
  hard.join();
  EXPECT_EQ(stopped.status(), Status::stopped);
  EXPECT_GT(plan_of(stopped).size(), stopped.lower_bound());
}

TEST(AnyTarget, AnyPlanIsNotCalledOptimal) {
  const SwapPuzzle puzzle = shuffled_graph(cube(6), 1);
  const SwapAnswer quick = solve(puzzle, {.any = true});
  EXPECT_EQ(quick.status(), Status::feasible);
  EXPECT_LE(quick.lower_bound(), solve(puzzle).minimum());
}

}  // namespace
}  // namespace support
