#include "oracle/ways.hpp"

#include <gtest/gtest.h>

#include "rules/comparison.hpp"
#include "solve/methods.hpp"
#include "support/puzzles.hpp"
#include "tools/count/counts.hpp"

namespace {

using namespace support;

/// As a text, so that a failure shows all three.
std::string ways_text(int moves, const std::string& ways, const std::string& endings) {
  return std::to_string(moves) + " moves, " + ways + " ways, " + endings + " endings";
}

std::string ways_text(const oracle::Ways& ways) {
  return ways_text(ways.moves, std::to_string(ways.ways), std::to_string(ways.endings));
}

/// The counts, and one plan for each ending, told apart by `ending_of`.
template <class Puzzle, class EndingOf>
void expect_ways(const Puzzle& puzzle, const oracle::Ways& expected, EndingOf ending_of) {
  const auto answer = solve(puzzle, {.threads = 1, .ways = true, .plans = 100'000});
  ASSERT_TRUE(answer.ways && answer.count()) << testing::PrintToString(answer.notes);
  const Ways ways = answer.ways.value_or(Ways());
  EXPECT_EQ(ways_text(static_cast<int>(answer.count().value_or(0)), ways.ways, ways.endings),
            ways_text(expected));
  std::set<decltype(ending_of(answer.plans[0]))> endings;
  for (const auto& plan : answer.plans) endings.insert(ending_of(plan));
  EXPECT_EQ(endings.size(), expected.endings);
  EXPECT_EQ(answer.plans.size(), expected.endings);
}

void expect_swap_ways(const SwapPuzzle& puzzle, const oracle::Ways& expected) {
  expect_ways(puzzle, expected, [&](const std::vector<Swap>& plan) {
    const Arrangement end = arrangement_after(puzzle.source, plan);
    return std::tuple(end.order.rows, end.order.columns, end.cells, end.flipped_rows,
                      end.flipped_columns);
  });
  if (expected.moves == 0) return;
  const SwapPuzzle compared = as_compared(puzzle);
  fewest::count::SwapCount general{{}, static_cast<std::size_t>(expected.moves), {}, false};
  for (std::size_t t = 0; t < puzzle.targets.size(); ++t)
    general.tasks.push_back(task_for(compared, t, {}));
  fewest::count::Effort effort(Control({.threads = 1}));
  const auto tally = fewest::count::count_swaps(general, effort);
  EXPECT_EQ(ways_text(expected.moves, tally.ways.decimal(effort), tally.endings.decimal(effort)),
            ways_text(expected));
}

struct WaysCase {
  const char* name;
  SwapRules rules;
  int rows;
  int columns;

  friend std::ostream& operator<<(std::ostream& out, const WaysCase& own) {
    return out << own.name;
  }
};

oracle::AllowedMoves moves_under(const SwapRules& rules) {
  const std::array may_move{rules.only != Only::columns, rules.only != Only::rows};
  const bool swaps = rules.only != Only::flips;
  return {rules.adjacent,
          rules.symmetric,
          rules.cells,
          {swaps && may_move[0], swaps && may_move[1]},
          {rules.allows_flips() && may_move[0], rules.allows_flips() && may_move[1]}};
}

oracle::Tracked after_random_moves(const Rows& grid, const SwapRules& rules, Random& random) {
  oracle::Tracked now(grid);
  for (int move = between(random, 2, rules.adjacent ? 12 : 7); move > 0; --move) {
    const auto next = now.successors(moves_under(rules));
    now = next[random.below(next.size())];
  }
  return now;
}

class WaysUnder : public testing::TestWithParam<WaysCase> {};

TEST_P(WaysUnder, AgreeWithEverySequenceOfMoves) {
  const auto& [name, rules, rows, columns] = GetParam();
  Random random(rows * 16 + columns);
  int with_a_choice = 0;
  for (int round = 0; round < 24; ++round) {
    const int symbols = rules.allows_flips() ? 2 : between(random, 2, 4);
    const bool to_chessboard = round % 6 == 5 && !rules.match_labels;
    Rows source = oracle::tabulate(rows, columns, [&](int r, int c) {
      return r + c == 0 ? 1 : (random.coin() ? 0 : between(random, 0, symbols - 1));
    });
    source.back().back() = '0';
    if (to_chessboard)
      source = after_random_moves(oracle::chessboard(rows, columns), rules, random).grid;
    SwapPuzzle puzzle{Grid::from_rows(source), {}};
    puzzle.rules = rules;
    // Rows are labelled by their first place, odd or even.
    const auto is_even = [](int row) { return std::max(row, ~row) % 2 == 0; };
    const auto labelled = [&](const oracle::Tracked& grid) {
      std::vector<std::string> labels;
      for (const int row : grid.things[0]) labels.emplace_back(is_even(row) ? "even" : "odd");
      return Grid::from_rows(grid.grid).with_labels(labels, {});
    };
    if (rules.match_labels) puzzle.source = labelled(oracle::Tracked(source));

    std::vector<oracle::Tracked> targets;
    if (to_chessboard) {
      puzzle.targets.emplace_back(Chessboard{});
      for (const int corner : {0, 1})
        targets.emplace_back(oracle::chessboard(rows, columns, corner));
    }
    for (int more = round % 3 == 0 ? 3 : (to_chessboard ? 0 : 1); more > 0; --more) {
      targets.push_back(more == 2 ? oracle::Tracked(targets.back())
                                  : after_random_moves(source, rules, random));
      for (int wild = rules.wild ? between(random, 1, 2) : 0; wild > 0; --wild)
        targets.back().grid[random.below(rows)][random.below(columns)] = '?';
      puzzle.targets.emplace_back(rules.match_labels ? labelled(targets.back())
                                                     : Grid::from_rows(targets.back().grid));
    }
    const auto is_done = [&](const oracle::Tracked& now) {
      return std::ranges::any_of(targets, [&](const oracle::Tracked& target) {
        return now.looks_like(target.grid) &&
               (!puzzle.rules.match_labels ||
                std::ranges::equal(now.things[0], target.things[0], {}, is_even, is_even));
      });
    };
    const oracle::Ways expected = oracle::ways_to_swap(source, moves_under(rules), is_done);
    SCOPED_TRACE(testing::PrintToString(std::tuple(round, source, targets.back().grid)));
    expect_swap_ways(puzzle, expected);
    with_a_choice += expected.ways > 1 ? 1 : 0;
  }
  EXPECT_GE(with_a_choice, 6);
}

INSTANTIATE_TEST_SUITE_P(
    Rules, WaysUnder,
    testing::Values(
        WaysCase{"Plain", {}, 4, 4}, WaysCase{"OneRow", {}, 1, 7},
        WaysCase{"Symmetric", {.symmetric = true}, 5, 5},
        WaysCase{"Labels", {.match_labels = true}, 5, 2},
        WaysCase{"OnlyRows", {.only = Only::rows}, 6, 2},
        WaysCase{"OnlyColumns", {.only = Only::columns}, 3, 6},
        WaysCase{"Adjacent", {.adjacent = true}, 4, 4},
        WaysCase{"AdjacentRows", {.adjacent = true, .only = Only::rows}, 7, 4},
        WaysCase{"AdjacentSymmetric", {.symmetric = true, .adjacent = true}, 6, 6},
        WaysCase{"Flips", {.flips = true}, 3, 3},
        WaysCase{"FlipsAlone", {.only = Only::flips}, 4, 4},
        WaysCase{"LabelsAndFlips", {.match_labels = true, .flips = true}, 4, 2},
        WaysCase{"FlipsInOneRow", {.flips = true}, 1, 5},
        WaysCase{"FlippedRows", {.flips = true, .only = Only::rows}, 5, 2},
        WaysCase{"AdjacentFlips", {.adjacent = true, .flips = true}, 3, 4},
        WaysCase{"Wild", {.wild = "?"}, 4, 4},
        WaysCase{"WildSymmetric", {.symmetric = true, .wild = "?"}, 5, 5},
        WaysCase{"WildAdjacent", {.adjacent = true, .wild = "?"}, 4, 4},
        WaysCase{"WildFlips", {.flips = true, .wild = "?"}, 3, 3},
        WaysCase{"WildFlipsAlone", {.only = Only::flips, .wild = "?"}, 2, 5},
        WaysCase{"Cells", {.cells = true}, 2, 4},
        WaysCase{"CellsInAColumn", {.adjacent = true, .cells = true}, 7, 1},
        WaysCase{"AdjacentCells", {.adjacent = true, .cells = true}, 2, 4},
        WaysCase{"WildCellsInARow", {.adjacent = true, .cells = true, .wild = "?"}, 1, 7},
        WaysCase{"WildCells", {.cells = true, .wild = "?"}, 2, 4},
        WaysCase{"WildAdjacentCells", {.adjacent = true, .cells = true, .wild = "?"}, 3, 3}),
    testing::PrintToStringParamName());

TEST(Ways, OfPrismsAgreeWithEverySequenceOfMoves) {
  Random random(3);
  for (int round = 0; round < 10; ++round) {
    const Rows source = shuffled(oracle::prism(6), 6, true, random);
    const bool adjacent = round % 2 == 1;
    expect_swap_ways(
        {.source = Grid::from_rows(source), .targets = {Prism{}}, .rules = {.adjacent = adjacent}},
        oracle::ways_to_swap(source, {adjacent, true}, [](const oracle::Tracked& now) {
          return now.grid == oracle::prism(6);
        }));
  }
}

// Zeros, and lines that are equal or opposite, make classes that a flip keeps or exchanges.
TEST(Ways, OfNegationsAgreeWithEverySequenceOfMoves) {
  const auto numbers = [](const Rows& grid) {
    std::vector<std::vector<std::string>> cells;
    for (const std::string& row : grid) {
      cells.emplace_back();
      for (const char cell : row)
        cells.back().emplace_back(std::array{"1", "-1", "2", "-2", "0"}[cell - '0']);
    }
    return Grid::from_cells(cells);
  };
  Random random(5);
  for (int round = 0; round < 20; ++round) {
    const SwapRules rules{.flips = true, .only = round % 2 == 0 ? Only::any : Only::rows};
    const Rows lines{"024", "134", "444", "024", "204"};
    Rows source{lines[0], lines[1]};
    for (int row = 0; row < 1 + 2 * (round % 2); ++row)
      source.push_back(lines[random.below(lines.size())]);
    const Rows target = after_random_moves(source, rules, random).grid;
    SwapPuzzle puzzle{numbers(source), {numbers(target)}};
    puzzle.rules = rules;
    SCOPED_TRACE(testing::PrintToString(std::tuple(round, source, target)));
    expect_swap_ways(
        puzzle, oracle::ways_to_swap(source, moves_under(rules), [&](const oracle::Tracked& now) {
          return now.grid == target;
        }));
  }
}

TEST(Ways, AreLeftOutAfterAStop) {
  const SwapPuzzle puzzle{Grid::from_rows({"bcaadbcdbadc"}), {Grid::from_rows({"aaabbbcccddd"})}};
  const Ways whole = solve(puzzle, {.ways = true}).ways.value_or(Ways());
  int stopped_while_counting = 0;
  for (int asks = 0;; ++asks) {
    int asked = 0;
    const SwapAnswer answer =
        solve(puzzle, {.threads = 1, .should_stop = [&] { return asked++ >= asks; }, .ways = true});
    if (answer.ways) {
      EXPECT_EQ(answer.ways->ways, whole.ways);
      break;
    }
    EXPECT_TRUE(says(answer.notes.back(), "not counted"));
    stopped_while_counting += answer.minimum() ? 1 : 0;
  }
  EXPECT_GE(stopped_while_counting, 3);
}

TEST(Ways, AreCountedFromTheMiddleOfAGame) {
  const SwapPuzzle puzzle{Grid::from_rows({"bcda"}), {Grid::from_rows({"abcd"})}};
  const SwapAnswer rest = solve_after(puzzle, {{Lines::columns, 0, 3}}, {.ways = true, .plans = 5});
  EXPECT_EQ(rest.ways.value_or(Ways()).ways, "3");
  EXPECT_EQ(rest.plans.size(), 1U);
}

// Words in which several best packings compete, and every permutation of five by neighbours.
TEST(Ways, OfWordsAgreeWithEverySequenceOfMoves) {
  const auto compare = [](const std::string& word, const std::string& goal, bool adjacent) {
    SCOPED_TRACE(word + " " + goal);
    expect_swap_ways({.source = Grid::from_rows({word}),
                      .targets = {Grid::from_rows({goal})},
                      .rules = {.adjacent = adjacent}},
                     oracle::ways_to_swap({word}, {adjacent}, [&](const oracle::Tracked& now) {
                       return now.grid[0] == goal;
                     }));
  };
  compare("bcaadbc", "aabbccd", false);
  compare("bdacdab", "aabbcdd", false);
  compare("bbccaaa", "aaabbcc", false);
  compare("cdeaabb", "aabbcde", false);
  compare("fgcdeab", "abcdefg", true);
  compare("dbgafce", "abcdefg", true);
  for (std::string word = "abcde"; std::ranges::next_permutation(word).found;)
    compare(word, "abcde", true);
}

TEST(Ways, OfFoldsAgreeWithEverySequenceOfFolds) {
  Random random(16);
  int with_a_choice = 0;
  for (int round = 0; round < 160; ++round) {
    const bool some = round % 4 == 3;
    const int rows = between(random, 1, some ? 2 : 3);
    Map map = unfolded(rows, between(random, 2, (some ? 6 : 9) / rows), 4, round % 3 == 0 ? 1 : 0,
                       random);
    for (std::string& line : map.creases)
      for (char& letter : line) letter = between(random, 0, 4) < round % 5 ? '?' : letter;
    FoldPuzzle puzzle = puzzle_of(map, some ? Layers::some : Layers::all);
    const std::size_t panels = map.widths.size() * map.heights.size();
    std::vector<int> leaves(panels);
    const std::size_t cover = random.below(panels);
    const bool has_cover = round % 7 < 2;
    if (has_cover) {
      leaves[cover] = 1;
      set_cover(puzzle, cover / map.widths.size(), cover % map.widths.size());
    }
    const oracle::Ways expected = oracle::ways_to_fold(map, some, [&](const oracle::Paper& paper) {
      return !has_cover || paper.has_stack(leaves, std::vector<int>(panels));
    });
    SCOPED_TRACE(shown(map) + " in round " + std::to_string(round));
    if (expected.moves < 0) continue;
    expect_ways(puzzle, expected, [&](const std::vector<Fold>& plan) {
      oracle::Paper paper(map);
      for (const Fold& fold : plan) {
        const int axis = fold.side == Side::left || fold.side == Side::right ? 0 : 1;
        const bool low = fold.side == Side::left || fold.side == Side::top;
        const std::vector<int>& sizes = axis == 0 ? map.widths : map.heights;
        const int at = fold.line ? std::accumulate(sizes.begin(), sizes.begin() + *fold.line, 0)
                                 : std::stoi(fold.at.value_or(Length()).text());
        std::uint64_t part = fold.panels.empty() ? paper.side(axis, at, low) : 0;
        for (const Block& block : fold.panels)
          for (std::size_t i = 0; i < block.rows * block.columns; ++i)
            part |= std::uint64_t{1} << ((block.row + i / block.columns) * map.widths.size() +
                                         block.column + i % block.columns);
        EXPECT_TRUE(paper.fold({axis, at, low, fold.direction == Direction::up, part}));
      }
      return paper.key(true);
    });
    with_a_choice += expected.ways > expected.endings && expected.endings > 1 ? 1 : 0;
  }
  EXPECT_GE(with_a_choice, 20);
}

}  // namespace
