// contest MAP.txt: each judge signature beside its textbook solution, in process.
#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdio>
#include <fewest/contest.hpp>
#include <fstream>
#include <iterator>

#include "algo/permutation.hpp"
#include "core/random.hpp"
#include "textbook.hpp"

namespace {

template <class Solve>
double microseconds(Solve solve) {
  constexpr int runs = 500;
  const auto start = std::chrono::steady_clock::now();
  for (int run = 0; run < runs; ++run) benchmark::DoNotOptimize(solve());
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
             .count() /
         runs;
}

template <class Ours, class Textbook>
void report(const char* work, Ours ours, Textbook textbook) {
  if (ours() != textbook() || ours() < 0) throw std::logic_error("the two solutions disagree");
  std::printf("%s, in process\t%.1f us with moves and replay; textbook count %.1f us\n", work,
              microseconds(ours), microseconds(textbook));
}

fewest::math::Permutation shuffled(std::size_t n, std::uint64_t seed) {
  auto order = fewest::math::identity(n);
  fewest::Random(seed).shuffle(order);
  return order;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::vector<std::vector<int>> board;
  for (const auto row : shuffled(30, 1)) {
    board.emplace_back();
    for (const auto column : shuffled(30, 2))
      board.back().push_back(static_cast<int>((row + column) % 2));
  }
  report(
      "chessboard of 30", [&] { return Solution().movesToChessboard(board); },
      [&] { return textbook::chessboard(board); });

  constexpr std::size_t n = 50;
  const auto label = shuffled(n, 3);
  std::vector<std::string> matrix(n, std::string(n, '.'));
  for (std::size_t i = 0; i < n; ++i)
    for (const std::size_t j : {n - 1 - i, i / (n / 2) * (n / 2) + (i + 1) % (n / 2)})
      matrix[label[i]][label[j]] = matrix[label[j]][label[i]] = '#';
  report(
      "prism of 50", [&] { return MonochromePuzzle().getMinimum(matrix); },
      [&] {
        textbook::Adjacency graph(n);
        for (std::size_t i = 0; i < n * n; ++i)
          if (matrix[i / n][i % n] == '#') graph[i / n].push_back(static_cast<int>(i % n));
        return textbook::prism(graph);
      });

  std::ifstream file(argv[1]);
  const std::vector<std::string> map(std::istream_iterator<std::string>(file), {});
  report(
      "map of 25 x 50", [&] { return MapFolder().minFolds(map); },
      [&] { return textbook::map_folds(map); });
}
