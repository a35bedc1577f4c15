// A user of the functions of release bd0e0ad, and of the files that it saved.
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <fewest/contest.hpp>
#include <fewest/fewest.hpp>

namespace bd0e0ad {
namespace {

using namespace fewest;

Input file(const std::string& name) { return Input::file(FEWEST_RELEASED "/bd0e0ad/" + name); }
SwapPuzzle board() { return {Grid::from_rows({"0110", "0110", "1001", "1001"}), {Chessboard{}}}; }
FoldPuzzle map() { return {Sheet::from_creases({"uud", "uudd", "duu"})}; }
bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

TEST(Bd0e0adFunctions, SolveAndCheck) {
  const SwapAnswer answer = solve(board());
  ASSERT_EQ(answer.minimum(), 2U);
  EXPECT_TRUE(check(board(), *answer.moves()).works);
  const Verdict verdict = check(board(), {{Lines::rows, 0, 1}, {Lines::rows, 0, 9}});
  EXPECT_FALSE(verdict.works || verdict.reason.empty());
  EXPECT_EQ(verdict.bad_move, 1U);
  EXPECT_FALSE(check(map(), {}).works);
  EXPECT_TRUE(check(map(), *solve(map(), {}).moves()).works);
  const Order order = order_after(board().source, {{Lines::rows, 1, 2}});
  EXPECT_EQ(order.rows, (std::vector<std::size_t>{0, 2, 1, 3}));
  EXPECT_EQ(order.columns, (std::vector<std::size_t>{0, 1, 2, 3}));
  EXPECT_EQ(solve(SwapPuzzle{board().source, {Chessboard{}, board().source}}).target, 1U);
  EXPECT_THROW(solve(SwapPuzzle{board().source, {}}), InputError);
  EXPECT_FALSE(version().empty());

  // A released flag may be set after the puzzle is made.
  SwapPuzzle both{Grid::from_rows({"0011", "0011", "1100", "1100"}), {Chessboard{}}};
  both.rules.symmetric = true;
  EXPECT_EQ(solve(both).minimum(), 1U);
}

TEST(Bd0e0adFunctions, Options) {
  std::atomic<bool> overshot = false;
  const auto never = [] { return false; };
  const auto watch = [&](const Progress& now) {
    if (now.lower_bound > 3 || now.best.value_or(3) < 3) overshot = true;
  };
  EXPECT_EQ(solve(map(), Options{60.0, 1, false, never, watch}).minimum(), 3U);
  const Options named{
      .time_limit = 60.0, .threads = 2, .any = true, .should_stop = never, .on_progress = watch};
  EXPECT_TRUE(solve(map(), named).moves());
  EXPECT_FALSE(overshot);

  const auto rooks = [](std::size_t k) {
    return read_swaps(file("given/rooks.g6"), {.graph = k}).puzzle.source;
  };
  const SwapPuzzle hard{rooks(1), {rooks(0)}, true};
  EXPECT_EQ(solve(hard, {.should_stop = [] { return true; }}).status(), Status::stopped);
}

TEST(Bd0e0adFunctions, Reading) {
  const std::string table = "dropped\n;a;b\nx;1,5;2\ny;3;4\n";
  for (const ReadOptions& options :
       {ReadOptions{"semicolons", true, true, 1, true, std::nullopt, true, 1},
        ReadOptions{.format = "semicolons",
                    .header = true,
                    .labels = true,
                    .skip = 1,
                    .decimal_comma = true,
                    .graph = {},
                    .keep_text = true,
                    .threads = 1}}) {
    const Loaded<SwapPuzzle> loaded = read_swaps(Input::text(table, "t.txt"), options);
    EXPECT_EQ(to_table(loaded.puzzle.source, {{1, 0}, {0, 1}}), ";a;b\ny;3;4\nx;1,5;2\n");
    EXPECT_FALSE(loaded.description.empty());
  }
  EXPECT_EQ(read_folds(Input::text(R"({"id":7,"creases":["u"]})")).id, "7");
  EXPECT_EQ(read_folds(Input{"name", "ud"}, {"map"}).puzzle.sheet.columns(), 3U);
  EXPECT_EQ(read_swaps(Input{.name = "name", .bytes = "01\n10"}).puzzle.source.rows(), 2U);
  const Loaded<int> named{.puzzle = 1, .description = "d", .id = "2"};
  EXPECT_EQ((Loaded<int>{1, "d", "2"}.id), named.id);
  EXPECT_THROW(read_swaps(file("missing")), InputError);

  const std::vector<std::string> grids = grid_formats();
  for (const char* name : {"rows", "tsv", "semicolons", "csv", "spaces", "sized", "table",
                           "literal", "json", "mtx", "npy", "graph6", "dimacs", "edges", "arcs"})
    EXPECT_EQ(std::ranges::count(grids, name), 1) << name;
  const std::vector<std::string> sheets = sheet_formats();
  for (const char* name : {"map", "literal", "json", "fold", "cp", "svg"})
    EXPECT_EQ(std::ranges::count(sheets, name), 1) << name;
}

TEST(Bd0e0adFunctions, SavedFiles) {
  EXPECT_TRUE(check(board(), read_plan(file("saved/board-answer.json"), board())).works);
  const FoldPuzzle pattern = read_folds(file("saved/map.fold")).puzzle;
  EXPECT_EQ(pattern.sheet.creases(), map().sheet.creases());
  EXPECT_TRUE(check(pattern, read_plan(file("saved/map-answer.json"), pattern)).works);
  EXPECT_EQ(read_folds(file("saved/roll.fold")).puzzle.sheet.widths(),
            (std::vector{Length(100), Length::parse("99.5"), Length::parse("97.25")}));
  const SwapPuzzle graph = read_swaps(file("saved/graph.json")).puzzle;
  EXPECT_TRUE(graph.rules.symmetric);
  EXPECT_EQ(solve(graph).minimum(), 1U);
}

template <class Kind>
void expect_shown(const Kind& puzzle) {
  const auto answer = solve(puzzle);
  EXPECT_FALSE(has(to_text(puzzle, answer), "\x1b"));
  EXPECT_NE(to_text(puzzle, answer, {.hint = true}), to_text(puzzle, answer));
  EXPECT_TRUE(has(to_json(puzzle, answer), R"("status":"optimal")"));
  EXPECT_TRUE(has(to_json(puzzle, answer, ShowOptions{"7", false, false, true}), R"("next":{)"));
  EXPECT_TRUE(has(to_json(puzzle, ShowOptions{"7"}), R"("id":7)"));
  EXPECT_TRUE(has(to_svg(puzzle, answer), "<svg"));
  EXPECT_TRUE(has(to_html(puzzle, answer), "<html"));
}

TEST(Bd0e0adFunctions, Showing) {
  expect_shown(board());
  expect_shown(map());
  const ShowOptions options{.id = "7", .colour = true, .stack = true, .hint = false};
  EXPECT_TRUE(has(to_text(board(), solve(board()), options), "\x1b"));
  EXPECT_TRUE(has(to_json(map(), solve(map()), options), R"("stack":[)"));
  EXPECT_EQ(solve(read_swaps(Input::text(to_json(board()))).puzzle).minimum(), 2U);
  EXPECT_EQ(solve(read_folds(Input::text(to_json(map()))).puzzle).minimum(), 3U);
  EXPECT_EQ(solve(read_folds(Input::text(to_fold(map(), solve(map())))).puzzle).minimum(), 3U);
  EXPECT_EQ(to_table(Grid::from_rows({"12", "34"}), {{1, 0}, {0, 1}}, "csv"), "3,4\n1,2\n");
}

TEST(Bd0e0adFunctions, Batch) {
  std::string text;
  const auto write = [&](std::string_view lines) { text += lines; };
  const BatchSummary summary = solve_batch(file("given/mixed.jsonl"), write);
  EXPECT_EQ(std::ranges::count(text, '\n'), 5);
  EXPECT_EQ(summary.errors, 1U);
  EXPECT_EQ(summary.stopped, 0U);
  EXPECT_EQ(solve_batch(file("saved/maps.jsonl"), write, {.threads = 1}).answers, 2U);
  EXPECT_EQ((BatchSummary{3, 2, 1}.errors),
            (BatchSummary{.answers = 3, .errors = 2, .stopped = 1}.errors));
}

TEST(Bd0e0adFunctions, Generating) {
  std::vector<SwapPuzzle> boards;
  const auto keep = [&](const auto& made) { boards.push_back(made.puzzle); };
  EXPECT_FALSE(generate_swaps({}, Chessboard{}, Request{6, 6, 2, 3, 1, false}, keep));
  EXPECT_FALSE(generate_swaps({}, Prism{}, {8, 8, 2}, keep, {.threads = 1}));
  EXPECT_EQ(boards.size(), 4U);
  for (const SwapPuzzle& puzzle : boards) EXPECT_EQ(solve(puzzle).minimum(), 2U);

  std::vector<FoldPuzzle> maps;
  const auto take = [&](const auto& made) { maps.push_back(made.puzzle); };
  EXPECT_FALSE(generate_folds(
      {.rows = 3, .columns = 4, .moves = 5, .number = 2, .seed = 7, .impossible = false}, take));
  EXPECT_EQ(maps.at(0).sheet.creases(),
            read_folds(file("saved/judge-maps/1.in")).puzzle.sheet.creases());
  const std::optional<Shortfall> none = generate_folds({4, 6, 9}, take, Options{});
  EXPECT_TRUE(none && none->proven && !none->reason.empty());
  EXPECT_EQ((Shortfall{true, "why"}.reason), (Shortfall{.proven = true, .reason = "why"}.reason));
}

TEST(Bd0e0adFunctions, Judges) {
  EXPECT_EQ(
      MonochromePuzzle().getMinimum({".##.#.", "#.##..", "##...#", ".#..##", "#..#.#", "..###."}),
      2);
  EXPECT_EQ(MapFolder().minFolds({"uud", "uudd", "duu"}), 3);
  std::vector<std::vector<int>> cells{{1, 0}, {1, 0}};
  EXPECT_EQ(Solution().movesToChessboard(cells), -1);
}

}  // namespace
}  // namespace bd0e0ad
