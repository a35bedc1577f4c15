#include <set>

#include "support/puzzles.hpp"

namespace support {
namespace {

template <class Oracle>
void expect_swaps(const Target& target, bool symmetric, const Request& request, Oracle oracle) {
  std::set<Rows> made;
  const auto shortfall = generate_swaps({symmetric}, target, request, [&](const auto& one) {
    made.insert(rows_of(one.puzzle.source));
  });
  EXPECT_FALSE(shortfall) << shortfall->reason;
  EXPECT_EQ(made.size(), request.number);
  for (Rows grid : made) {
    for (std::string& row : grid)
      std::ranges::transform(row, row.begin(),
                             [](char c) { return c == '#' || c == '1' ? '1' : '0'; });
    EXPECT_EQ(oracle(grid), request.impossible ? -1 : static_cast<int>(request.moves.value()))
        << testing::PrintToString(grid);
  }
}

TEST(Generate, TheOraclesConfirmSwapPuzzlesAndNearMisses) {
  const Rows rook = oracle::tabulate(
      9, 9, [](int a, int b) { return (a / 3 == b / 3) != (a % 3 == b % 3) ? 1 : 0; });
  for (const bool impossible : {false, true})
    for (std::size_t moves = 1; moves <= 3; ++moves) {
      expect_swaps(Chessboard{}, false, {4, 5, moves, 5, 1, impossible},
                   [](const Rows& grid) { return oracle::fewest_to_chessboard(grid, false); });
      expect_swaps(Chessboard{}, true, {7, 7, moves, 4, 1, impossible},
                   [](const Rows& grid) { return oracle::fewest_to_chessboard(grid, true); });
      expect_swaps(Prism{}, true, {10, 10, 2 * moves, 20, 1, impossible}, [](const Rows& grid) {
        return oracle::fewest_by_backtracking(grid, oracle::prism(10));
      });
      expect_swaps(Grid::from_rows(rook), true, {0, 0, moves, 20, 1, impossible},
                   [&](const Rows& grid) { return oracle::fewest_by_backtracking(grid, rook); });
    }
}

TEST(Generate, TheOracleConfirmsMapsOverTheWholeRange) {
  for (const bool impossible : {false, true})
    for (std::size_t moves = 5; moves <= 8; ++moves) {
      std::set<Rows> made;
      EXPECT_FALSE(generate_folds({4, 6, moves, 20, 1, impossible}, [&](const auto& one) {
        made.insert(one.puzzle.sheet.creases());
      }));
      EXPECT_EQ(made.size(), 20U);
      for (const Rows& creases : made)
        EXPECT_EQ(oracle::fewest_folds({creases, std::vector(6, 1), std::vector(4, 1)}),
                  impossible ? -1 : static_cast<int>(moves));
    }
  for (const auto [rows, moves] : {std::array<std::size_t, 2>{25, 11}, {25, 40}, {25, 73}, {1, 49}})
    EXPECT_FALSE(generate_folds({rows, 50, moves, 2}, [](const auto&) {})) << moves;
}

TEST(Generate, SaysWhetherNoneExistsOrNoneWasFound) {
  const auto ignore = [](const auto&) {};
  const Shortfall none = generate_swaps({}, Chessboard{}, {8, 8, 5}, ignore).value();
  EXPECT_TRUE(none.proven);
  EXPECT_TRUE(says(none.reason, "from 0 to 4"));
  const Shortfall unfound = generate_swaps({}, Prism{}, {6, 6, 5}, ignore).value();
  EXPECT_FALSE(unfound.proven);
  EXPECT_TRUE(says(unfound.reason, "reached minimums from 0 to"));
  EXPECT_TRUE(says(generate_folds({2, 2, 2, 9}, ignore).value().reason, "8 of 9"));
}

}  // namespace
}  // namespace support
