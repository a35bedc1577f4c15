#include "io/pair/judge.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

GridReading graph_file(const std::string& text, const ReadOptions& options = {}) {
  if (looks_like_gml(text)) return read_gml(text, options);
  if (looks_like_dimacs(text)) return read_dimacs(text, options);
  if (looks_like_pajek(text)) return read_pajek(text, options);
  return read_edge_list(text, options);
}

GridReading matrix_file(const std::vector<std::vector<std::string>>& cells,
                        const std::vector<std::string>& rows = {},
                        const std::vector<std::string>& columns = {}) {
  return {Grid::from_cells(cells).with_labels(rows, columns)};
}

/// The count, which must not depend on which of the two is the source; or the error.
std::string relabellings(const GridReading& a, const GridReading& b,
                         const ReadOptions& options = {}) {
  const auto between_files = [&](const GridReading& source, const GridReading& target) {
    const GridPair pair = paired_graphs(source, target, options);
    SwapPuzzle puzzle{pair.grids[0], {pair.grids[1]}};
    puzzle.rules.symmetric = true;
    puzzle.rules.match_labels = pair.names_travel;
    return count(puzzle);
  };
  try {
    const int forth = between_files(a, b);
    EXPECT_EQ(between_files(b, a), forth);
    return std::to_string(forth);
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(GraphPairing, TwoFilesAreLinedUp) {
  for (const auto& [a, b, answer] : std::vector<std::array<std::string, 3>>{
           {"0 1\n1 3", "0 2\n2 3", "1"},
           {"ann bo\nbo di", "ann cy\ncy di", "1"},
           {"0 1\n1 2", "1 2\n2 3", "0"},
           {"n2 n9\nn9 n10", "a b\nb c", "0"},
           {"a b\nb c", "x y\nx z", "1"},
           {"a b\nb c", "a b\nb c\nc d", "-1"},
           {"*Vertices 4\n1 hub\n2 z\n3 b\n4 a\n*Edges\n1 3\n1 4", "hub a\nhub b", "0"},
           {"*Vertices 3\n*Edges\n1 2\n2 3", "0 1\n1 2", "0"},
           {"p edge 4 2\ne 1 2\ne 2 4", "0 1\n1 3", "0"},
           {"p edge 4 2\ne 1 2\ne 2 4", "1 3\n3 4", "1"},
           {"p edge 4 3\ne 1 2\ne 2 3\ne 3 4", "1 2\n2 3", "-1"},
           {"*Vertices 3\n1 a\n2 b\n3 c\n*Edges\n1 2\n2 3",
            "*Vertices 3\n1 c\n2 b\n3 a\n*Edges\n1 2\n2 3", "1"},
           {"p edge 2 1\nn 1 5\ne 1 2", "p edge 2 1\nn 2 5\ne 1 2", "1"},
           {"p edge 2 1\nn 1 1\ne 2 2", "p edge 2 1\nn 2 1\ne 1 1", "1"},
           {"a b 0\nb c 1\nc d 1", "a d 0\nb c 1\nc d 1", "1"},
           {"a b 0\nb c 1\nc d 1", "a c 0\nb c 1\nc d 1", "-1"},
           {"a b 2", "a b", "-1"}})
    EXPECT_EQ(relabellings(graph_file(a), graph_file(b)), answer) << a << " to " << b;
}

TEST(GraphPairing, ATableIsAnAdjacencyMatrix) {
  const std::vector<std::string> abc{"a", "b", "c"};
  const GridReading path = graph_file("a b\nb c");
  EXPECT_EQ(relabellings(matrix_file({{"1", "0", "0"}, {"0", "1", "1"}, {"1", "0", "0"}}, abc,
                                     {"b", "a", "c"}),
                         path),
            "0");
  EXPECT_EQ(
      relabellings(matrix_file({{"", "", "1"}, {"", "", "1"}, {"1", "1", ""}}, abc, abc), path),
      "1");
  const std::vector<std::vector<std::string>> star{
      {"0", "1", "1"}, {"1", "0", "0"}, {"1", "0", "0"}};
  EXPECT_EQ(relabellings(matrix_file(star), path), "1");
  EXPECT_EQ(relabellings(matrix_file(star, {}, {"b", "a", "c"}), path), "0");
  EXPECT_EQ(relabellings(matrix_file(star, {}, {"b", "a", "c"}),
                         graph_file("*Vertices 3\n1 a\n2 b\n3 c\n*Edges\n1 2\n2 3")),
            "1");
  EXPECT_EQ(relabellings(matrix_file(star), graph_file("0 1\n0 2\n1 2 0")), "0");
  EXPECT_EQ(
      relabellings(matrix_file({{"0", "1"}, {"1", "5"}}), graph_file("p edge 2 1\nn 1 5\ne 1 2")),
      "1");
  EXPECT_TRUE(says(relabellings(matrix_file({{"0", "1"}}), path), "need a square grid"));
}

TEST(GraphPairing, AsksWhereTheFilesPoseSeveralPuzzles) {
  const GridReading a = graph_file("*Vertices 3\n1 a\n2 b\n3 c\n*Edges\n1 2\n2 3");
  const GridReading b = graph_file("*Vertices 3\n1 b\n2 a\n3 c\n*Edges\n1 2\n2 3");
  EXPECT_TRUE(says(relabellings(a, b), "`vertices=listed`"));
  EXPECT_EQ(relabellings(a, b, {.vertices = ReadOptions::Vertices::listed}), "0");
  EXPECT_EQ(relabellings(a, b, {.vertices = ReadOptions::Vertices::natural}), "1");

  const std::string coloured = "p edge 2 1\nn 1 1\ne 1 2";
  EXPECT_TRUE(says(relabellings(graph_file(coloured), graph_file("1 2\n1 1")), "`colour=none`"));
  EXPECT_TRUE(says(relabellings(graph_file(coloured), matrix_file({{"", "1"}, {"1", "0"}})),
                   "`colour=none`"));
  EXPECT_EQ(relabellings(graph_file(coloured, {.colour = "none"}), graph_file("1 2")), "0");
  EXPECT_TRUE(
      says(relabellings(graph_file("a b {'year': 1999}"), graph_file("a b")), "`weight=none`"));
  EXPECT_TRUE(says(relabellings(graph_file("a b 0\nb c"), graph_file("b c")), "weigh 0"));
  EXPECT_TRUE(
      says(relabellings(graph_file("p edge 3 1\ne 1 2"), graph_file("1 2")), "from 0 or from 1"));
}

}  // namespace
}  // namespace support
