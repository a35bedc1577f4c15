// Every allowed mix of rules against a breadth-first search.
#include "rules/board.hpp"
#include "rules/comparison.hpp"
#include "rules/move_rule.hpp"
#include "solve/methods.hpp"
#include "solve/placement/searches.hpp"
#include "support/rule_mixes.hpp"

namespace {

using namespace support;

TEST(RuleMixes, AgreeWithTheOracleOnAnyGrid) {
  Random random(1);
  Tally tally;
  for_each_case(
      60, random, [&](const SwapRules& rules, const Numbers& source, const Numbers& goal) {
        const SwapPuzzle puzzle = puzzle_under(rules, source, {Grid::from_numbers(goal)});
        const int expected = by_oracle(rules, source, goal);
        tally.compare(count(puzzle), expected, to_json(puzzle));
        EXPECT_EQ(count(puzzle, {.most_listed_moves = 0}), expected) << to_json(puzzle);
        const SwapAnswer first = solve(puzzle, {.any = true});
        EXPECT_EQ(first.count().has_value(), expected >= 0) << to_json(puzzle);
        EXPECT_LE(static_cast<int>(first.lower_bound().value_or(0)), std::max(expected, 0));
      });
  EXPECT_GT(tally.solvable, 900);
  EXPECT_GT(tally.cases - tally.solvable, 40);
}

TEST(RuleMixes, TheGeneralSearchAloneAgreesToo) {
  Random random(2);
  Tally tally;
  for_each_case(
      30, random, [&](const SwapRules& rules, const Numbers& source, const Numbers& goal) {
        const SwapPuzzle puzzle =
            as_compared(puzzle_under(rules, source, {Grid::from_numbers(goal)}));
        const SwapTask task = task_for(puzzle, 0, std::nullopt);
        if (rules.cells || (!task.swaps(0) && !task.swaps(1))) return;
        const Finding<Swap> found =
            search_lines(task, board_of(task.source, task.target, task.flip), {}, Control({}));
        EXPECT_TRUE(found.impossible || found.is_proven());
        tally.compare(found.length() ? static_cast<int>(*found.length()) : -1,
                      by_oracle(rules, source, goal), to_json(puzzle));
      });
  EXPECT_GT(tally.solvable, 300);
}

/// These have too many grids for the oracle, but enough symmetry for the orbit bound to cut.
TEST(RuleMixes, TheWalkOverSymmetriesAgreesWithTheGeneralSearch) {
  Random random(7);
  int compared = 0;
  for (const SwapRules& rules : every_mix_of_moves())
    for (int round = 0; round < rounds_of(8) && !rules.cells && rules.only != Only::flips;
         ++round) {
      const int size = between(random, 5, 8);
      const std::uint64_t bits = random.next();
      const Numbers goal = as_numbers(oracle::tabulate(size, size, [&](int r, int c) {
        const std::array kinds{(r + size - c) % size, r ^ c, r / 2 * 4 + c / 2};
        return round % 4 == 3 ? std::popcount(static_cast<unsigned>(r & c)) % 2
                              : static_cast<int>((bits >> kinds[round % 4]) & 1);
      }));
      const SwapPuzzle puzzle =
          puzzle_under(rules, after_random_moves(goal, rules, random), {Grid::from_numbers(goal)});
      const SwapTask task = task_for(puzzle, 0, std::nullopt);
      const Finding<Swap> found =
          search_lines(task, board_of(task.source, task.target, task.flip), {}, Control({}));
      EXPECT_EQ(count(puzzle), static_cast<int>(found.bound.moves)) << to_json(puzzle);
      compared += found.is_proven() ? 1 : 0;
    }
  EXPECT_EQ(compared, rounds_of(8) * 14);
}

TEST(RuleMixes, FindTheNearestOfSeveralTargets) {
  Random random(3);
  Tally tally;
  for_each_case(
      12, random, [&](const SwapRules& rules, const Numbers& source, const Numbers& goal) {
        const Numbers other = random_pattern(source, rules, random);
        const std::array each{by_oracle(rules, source, goal), by_oracle(rules, source, other)};
        const SwapPuzzle puzzle =
            puzzle_under(rules, source, {Grid::from_numbers(goal), Grid::from_numbers(other)});
        const int nearest = oracle::fewer(each[0], each[1]);
        tally.compare(count(puzzle, {.most_listed_moves = 1}), nearest, to_json(puzzle));
        EXPECT_EQ(solve(puzzle).target, each[0] == nearest ? 0U : 1U) << to_json(puzzle);
      });
  EXPECT_GT(tally.solvable, 200);
}

/// With two targets, the second search is also cut off at the first one's length.
TEST(RuleMixes, ClaimNothingFalseWhereverTheyAreStopped) {
  Random random(8);
  int stopped = 0;
  for_each_case(8, random, [&](const SwapRules& rules, const Numbers& source, const Numbers& goal) {
    std::vector<Target> targets{Grid::from_numbers(goal)};
    int expected = by_oracle(rules, source, goal);
    if (random.coin()) {
      const Numbers other = random_pattern(source, rules, random);
      targets.emplace_back(Grid::from_numbers(other));
      expected = oracle::fewer(expected, by_oracle(rules, source, other));
    }
    const SwapPuzzle puzzle = puzzle_under(rules, source, targets);
    for (std::size_t asks = 0;; asks += 1 + asks / 2) {
      std::size_t asked = 0;
      const SwapAnswer answer =
          solve(puzzle, {.threads = 1, .should_stop = [&] { return asked++ >= asks; }});
      stopped += answer.status() == Status::stopped ? 1 : 0;
      if (expected >= 0) {
        ASSERT_NE(answer.status(), Status::impossible) << to_json(puzzle);
        EXPECT_LE(static_cast<int>(answer.lower_bound().value()), expected) << to_json(puzzle);
      }
      if (asked <= asks) break;
    }
  });
  EXPECT_GT(stopped, 20);
}

TEST(RuleMixes, ReachTheChessboard) {
  Random random(4);
  Tally tally;
  for_each_case(24, random, [&](const SwapRules& rules, const Numbers& shape, const Numbers&) {
    const auto board = [&](int corner) {
      return as_numbers(oracle::chessboard(static_cast<int>(shape.size()),
                                           static_cast<int>(shape[0].size()), corner));
    };
    if (shape.size() * shape[0].size() == 1) return;
    // Moves that the rules forbid make near misses.
    Numbers source = after_random_moves(
        board(0), random.below(4) == 0 ? SwapRules{.flips = true} : rules, random);
    if (random.below(8) == 0) random_cell(source, random) ^= 1;
    const auto towards = [&](int corner) {
      return oracle::fewest_moves(source, board(corner), in_oracle_terms(rules), 1);
    };
    const SwapPuzzle puzzle = puzzle_under(rules, source, {Chessboard{}});
    tally.compare(count(puzzle), oracle::fewer(towards(0), towards(1)), to_json(puzzle));
  });
  EXPECT_GT(tally.solvable, 250);
  EXPECT_GT(tally.cases - tally.solvable, 40);
}

TEST(RuleMixes, ReachThePrismByNeighbours) {
  Random random(5);
  const SwapRules rules{.symmetric = true, .adjacent = true};
  const Numbers prism = as_numbers(oracle::prism(6));
  for (int round = 0; round < 20; ++round) {
    const Numbers source = after_random_moves(prism, {.symmetric = true}, random);
    EXPECT_EQ(count(puzzle_under({.adjacent = true}, source, {Prism{}})),
              by_oracle(rules, source, prism));
  }
}

/// A flip keeps the meaning that it had in the source, whatever values the moves have left.
TEST(RuleMixes, GiveHintsFromAnyPosition) {
  Random random(6);
  Tally tally;
  for_each_case(
      16, random, [&](const SwapRules& rules, const Numbers& source, const Numbers& goal) {
        const SwapPuzzle puzzle = puzzle_under(rules, source, {Grid::from_numbers(goal)});
        const std::vector<Lines> kinds = allowed_moves(rules).lines;
        std::vector<Swap> made;
        for (int tries = 0; tries < 12; ++tries) {
          made.push_back({kinds[random.below(kinds.size())], random.below(5), random.below(5)});
          if (check(puzzle, made).bad_move) made.pop_back();
        }
        const Grid grid = grid_after(puzzle, arrangement_after(puzzle.source, made));
        Numbers now = source;
        for (std::size_t r = 0; r < grid.rows(); ++r)
          for (std::size_t c = 0; c < grid.columns(); ++c) now[r][c] = std::stoi(grid.cell(r, c));
        const auto minimum = solve_after(puzzle, made, {.most_listed_moves = 1}).minimum();
        tally.compare(
            minimum ? static_cast<int>(*minimum) : -1,
            oracle::fewest_moves(now, goal, in_oracle_terms(rules), oracle::flip_sum(source, goal)),
            to_json(puzzle));
      });
  EXPECT_GT(tally.solvable, 230);
}

}  // namespace
