#include <fewest/contest.hpp>

#include "support/puzzles.hpp"

namespace support {
namespace {

std::string why_not(const Rows& grid, const Target& target, bool symmetric = false) {
  return reason(SwapPuzzle{Grid::from_rows(grid), {target}, {.symmetric = symmetric}});
}

TEST(Reasons, PointAtTheBoard) {
  EXPECT_TRUE(
      says(why_not({"0101", "1010", "0111"}, Chessboard{}), "(0, 0), (0, 2), (2, 0) and (2, 2)"));
  EXPECT_TRUE(says(why_not({"10", "10"}, Chessboard{}), "In column 0, '1' fills 2 of 2"));
  EXPECT_TRUE(says(why_not({"010", "1x1"}, Chessboard{}), "'x', as in cell (1, 1)"));
  EXPECT_TRUE(says(why_not({"##"}, Chessboard{}), "Every cell is '#'"));
}

TEST(Reasons, PointAtTheGraph) {
  Rows graph = oracle::prism(8);
  graph[5][1] = '1';
  EXPECT_TRUE(says(why_not(graph, Prism{}), "degree of vertex 5 is 4"));
  graph[5][4] = '0';
  EXPECT_TRUE(says(why_not(graph, Prism{}), "(4, 5) and (5, 4) differ"));
  graph[0][0] = '1';
  EXPECT_TRUE(says(why_not(graph, Prism{}), "Cell (0, 0)"));
  const Rows twisted =
      oracle::tabulate(10, 10, [](int i, int j) { return std::abs(i - j) % 4 == 1 ? 1 : 0; });
  EXPECT_TRUE(says(why_not(twisted, Prism{}), "twist"));
}

TEST(Reasons, NameTheFoldModelTheCreasesAndTheFoldsBefore) {
  const std::string why = reason(FoldPuzzle{Sheet::from_creases({"uu", "udd", "uu"})});
  EXPECT_TRUE(says(why, "all layers"));
  EXPECT_TRUE(says(why, "after 1 fold (left side up at line 1)"));
  EXPECT_TRUE(says(why,
                   "mountain between panels (0, 1) and (1, 1) against the mountain between panels "
                   "(0, 2) and (1, 2)"));
}

TEST(Contest, GivesThePublishedAnswers) {
  EXPECT_EQ(
      MonochromePuzzle().getMinimum({".##.#.", "#.##..", "##...#", ".#..##", "#..#.#", "..###."}),
      2);
  EXPECT_EQ(MapFolder().minFolds({"uud", "uudu", "dud"}), 4);
  EXPECT_EQ(MapFolder().minFolds({"u", "uu", "u"}), -1);
  std::vector<std::vector<int>> board{{0, 1, 1, 0}, {0, 1, 1, 0}, {1, 0, 0, 1}, {1, 0, 0, 1}};
  EXPECT_EQ(Solution().movesToChessboard(board), 2);
}

TEST(Strips, DoNotFallForTheTwoShortcuts) {
  EXPECT_EQ(MapFolder().minFolds({"uuuuddu"}), 4);
  EXPECT_EQ(MapFolder().minFolds({"uudd"}), 3);
}

}  // namespace
}  // namespace support
