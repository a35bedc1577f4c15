// A proven answer is the same bytes on every run, and a stop never makes a bound wrong.
#include <atomic>
#include <bit>

#include "support/puzzles.hpp"

namespace support {
namespace {

template <class Cell>
Rows drawn(int rows, int columns, Cell cell) {
  Rows grid(rows);
  for (int r = 0; r < rows; ++r)
    for (int c = 0; c < columns; ++c) grid[r] += static_cast<char>('0' + cell(r, c));
  return grid;
}

SwapPuzzle shuffle_of(const Rows& target, const SwapRules& rules, Random& random) {
  const auto swaps = static_cast<int>(8 * (target.size() + target[0].size()));
  SwapPuzzle puzzle{Grid::from_rows(shuffled(target, swaps, rules.symmetric, random)),
                    {Grid::from_rows(target)}};
  puzzle.rules = rules;
  return puzzle;
}

/// Each vertex hangs from an earlier one, more often from one that has many neighbours.
Rows bushy_tree(int vertices, Random& random) {
  std::vector<int> ends{0, 1};
  Rows tree(vertices, std::string(vertices, '0'));
  for (int vertex = 2; vertex < vertices; ++vertex)
    ends.insert(ends.end(), {ends[random.below(ends.size())], vertex});
  for (std::size_t i = 0; i < ends.size(); i += 2)
    tree[ends[i]][ends[i + 1]] = tree[ends[i + 1]][ends[i]] = '1';
  return tree;
}

/// One puzzle for each search that shares work among threads or takes turns.
std::vector<SwapPuzzle> one_of_each_family(Random& random) {
  const auto cube = [](int a, int b) { return std::popcount(static_cast<unsigned>(a ^ b)) == 1; };
  const auto noise = [&](int values) {
    return [&random, values](int, int) { return between(random, 0, values - 1); };
  };
  std::vector puzzles{
      shuffle_of(drawn(128, 128, cube), {.symmetric = true}, random),
      shuffle_of(drawn(36, 36, [](int r, int c) { return r / 4 == c / 4; }), {}, random),
      shuffle_of(bushy_tree(130, random), {.symmetric = true}, random),
      shuffle_of(drawn(240, 1, noise(60)), {}, random),
      shuffle_of(drawn(160, 160, noise(2)), {}, random),
      shuffle_of(drawn(16, 16, cube), {.adjacent = true}, random),
      shuffle_of(drawn(8, 8, noise(2)), {.flips = true}, random),
      shuffle_of(drawn(12, 12, noise(8)), {.cells = true}, random),
      shuffle_of(drawn(3, 4, noise(6)), {.adjacent = true, .cells = true}, random),
      shuffle_of(drawn(7, 7, noise(3)), {.wild = "2"}, random)};
  return puzzles;
}

template <class Puzzle>
void expect_the_same_bytes(const Puzzle& puzzle) {
  const auto first = solve(puzzle, {.threads = 1});
  ASSERT_EQ(first.status(), Status::optimal);
  // A limit that is never reached must not steer the search either.
  for (const Options& options : {Options{.threads = 2}, Options{.time_limit = 1e6, .threads = 5}})
    EXPECT_EQ(to_json(puzzle, solve(puzzle, options)), to_json(puzzle, first));
}

TEST(Repeatable, ProvenAnswersAreTheSameBytesOnAnyThreads) {
  Random random(1);
  for (const SwapPuzzle& puzzle : one_of_each_family(random)) expect_the_same_bytes(puzzle);
  expect_the_same_bytes(puzzle_of(unfolded(12, 20, 5, 0, random)));
  expect_the_same_bytes(puzzle_of(unfolded(4, 5, 2, 0, random), Layers::some));
}

TEST(Repeatable, AStopThatIsSaidOnceLeavesTrueBoundsOnAnyThreads) {
  Random random(2);
  int stopped = 0;
  for (const SwapPuzzle& puzzle : one_of_each_family(random)) {
    const std::size_t minimum = solve(puzzle).minimum().value();
    for (int moment = 1; moment < 400; moment += 1 + moment / 2) {
      std::atomic<int> asks = 0;
      const auto answer =
          solve(puzzle, {.threads = 2, .should_stop = [&] { return ++asks == moment; }});
      const auto* cut = std::get_if<Stopped<Swap>>(&answer.outcome);
      if (cut) {
        EXPECT_LE(cut->lower_bound, minimum);
        EXPECT_EQ(answer.notes, std::vector<std::string>());
        ++stopped;
      } else {
        EXPECT_EQ(answer.minimum(), minimum);
      }
    }
  }
  EXPECT_GT(stopped, 30);
}

}  // namespace
}  // namespace support
