#include <pthread.h>

#include <atomic>
#include <cmath>
#include <filesystem>
#include <future>
#include <mutex>
#include <thread>

#include "algo/automorphisms.hpp"
#include "support/puzzles.hpp"

/// Traces frees nothing of a call that it ends early, which LeakSanitizer would report.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:^Traces$\nleak:run_traces\n"; }

namespace support {
namespace {

/// For each cell of a Latin square, the numbers of its row, column and symbol among 3 x `order`.
/// The square is the cyclic one of even order with many 2 x 2 subsquares turned, which leaves it
/// as regular as before but with next to no symmetry: the hard case for Traces.
std::vector<std::array<int, 3>> latin_cells(int order) {
  Random random(order);
  std::vector<int> square;
  for (int cell = 0; cell < order * order; ++cell) square.push_back((cell / order + cell) % order);
  for (int round = 0; round < 200 * order * order; ++round) {
    const int top = order * between(random, 0, order - 1);
    const int bottom = order * between(random, 0, order - 1);
    const int left = between(random, 0, order - 1);
    const int right = between(random, 0, order - 1);
    if (square[top + left] != square[bottom + right] ||
        square[top + right] != square[bottom + left])
      continue;
    std::swap(square[top + left], square[top + right]);
    if (top != bottom) std::swap(square[bottom + left], square[bottom + right]);
  }
  std::vector<std::array<int, 3>> cells;
  for (int cell = 0; cell < order * order; ++cell)
    cells.push_back({cell / order, order + cell % order, 2 * order + square[cell]});
  return cells;
}

SwapPuzzle latin_puzzle(int order) {
  Rows target;
  for (const auto& lines : latin_cells(order)) {
    target.emplace_back(3 * order, '0');
    for (const int line : lines) target.back()[line] = '1';
  }
  Random random(1);
  return {Grid::from_rows(shuffled(target, 4 * order * order, false, random)),
          {Grid::from_rows(target)}};
}

std::array<math::SimpleGraph, 2> twice(const std::vector<std::vector<int>>& neighbours) {
  math::SimpleGraph graph;
  for (const std::vector<int>& list : neighbours) {
    graph.neighbours.insert(graph.neighbours.end(), list.begin(), list.end());
    graph.starts.push_back(graph.neighbours.size());
    graph.colours.push_back(0);
  }
  return {graph, graph};
}

std::array<math::SimpleGraph, 2> latin_graphs(int order) {
  std::vector<std::vector<int>> neighbours(std::size_t{3} * order);
  for (const auto& lines : latin_cells(order)) {
    for (const int line : lines) neighbours[line].push_back(static_cast<int>(neighbours.size()));
    neighbours.emplace_back(lines.begin(), lines.end());
  }
  return twice(neighbours);
}

std::array<math::SimpleGraph, 2> cube_graphs(int dimension) {
  std::vector<std::vector<int>> neighbours(std::size_t{1} << dimension);
  for (int corner = 0; corner < 1 << dimension; ++corner)
    for (int axis = 0; axis < dimension; ++axis) neighbours[corner].push_back(corner ^ (1 << axis));
  return twice(neighbours);
}

/// Threads and open files, where the system lists them.
std::ptrdiff_t things_held() {
  // ThreadSanitizer starts a thread of its own with the first other one.
  static std::once_flag started;
  std::call_once(started, [] { std::thread([] {}).join(); });
  std::error_code unlisted;
  return std::distance(std::filesystem::directory_iterator("/proc/self/task", unlisted), {}) +
         std::distance(std::filesystem::directory_iterator("/proc/self/fd", unlisted), {});
}

bool no_stop() { return false; }
bool stop_at_once() { return true; }

TEST(Traces, AStopLeavesNoThreads) {
  const auto graphs = latin_graphs(40);
  const SwapPuzzle puzzle = latin_puzzle(40);
  const std::ptrdiff_t before = things_held();
  for (const unsigned threads : {1, 2})
    EXPECT_FALSE(math::find_symmetries(graphs, threads, stop_at_once));
  int asked = 0;
  EXPECT_EQ(solve(puzzle, {.threads = 1, .should_stop = [&] { return ++asked > 3; }}).status(),
            Status::stopped);
  EXPECT_LE(things_held(), before);
}

TEST(Traces, AThrowingStopReachesTheCallerAndLeavesNoThreads) {
  struct Interrupted {};
  std::atomic<int> asked = 0;
  const auto throwing = [&] { return ++asked > 3 ? throw Interrupted() : false; };
  const std::ptrdiff_t before = things_held();
  EXPECT_THROW(math::find_symmetries(latin_graphs(40), 2, throwing), Interrupted);
  asked = 0;
  EXPECT_THROW(solve(latin_puzzle(40), {.threads = 1, .should_stop = throwing}), Interrupted);
  EXPECT_LE(things_held(), before);
}

TEST(Traces, StopsOnOtherThreadsDoNotDisturbASolve) {
  const SwapPuzzle puzzle = latin_puzzle(18);
  const auto alone = solve(puzzle, {.threads = 1});
  ASSERT_EQ(alone.status(), Status::optimal);
  const auto hard = latin_graphs(40);
  auto beside = std::async(std::launch::async, [&] { return solve(puzzle, {.threads = 2}); });
  for (int stops = 0; stops < 5; ++stops)
    EXPECT_FALSE(math::find_symmetries(hard, 1, stop_at_once));
  const auto answer = beside.get();
  EXPECT_EQ(answer.status(), Status::optimal);
  EXPECT_EQ(plan_of(answer), plan_of(alone));
}

/// The smaller cube is labelled in place, and the larger on a thread of its own.
TEST(Traces, RepeatsExactlyOnUsedAndNewThreads) {
  for (const auto& [dimension, order] : {std::pair(7, 645'120.0), std::pair(9, 185'794'560.0)}) {
    const auto graphs = cube_graphs(dimension);
    const auto label = [&](unsigned threads) {
      return math::find_symmetries(graphs, threads, no_stop).value();
    };
    const math::Symmetries first = std::async(std::launch::async, label, 1).get()[0];
    EXPECT_NEAR(static_cast<double>(std::exp(first.log_order)), order, 0.01);
    for (const unsigned threads : {1, 2})
      for (const math::Symmetries& again : label(threads)) {
        EXPECT_EQ(again.canonical_order, first.canonical_order);
        EXPECT_EQ(again.generators, first.generators);
      }
  }
}

TEST(Traces, ALargeGraphStartsNoProcess) {
  static std::atomic<int> forks = 0;
  ASSERT_EQ(pthread_atfork([] { ++forks; }, nullptr, nullptr), 0);
  EXPECT_TRUE(math::find_symmetries(cube_graphs(9), 2, no_stop));
  EXPECT_EQ(forks, 0);
}

}  // namespace
}  // namespace support
