// A user of the types of release bd0e0ad. Much of the test is that it compiles.
#include <gtest/gtest.h>

#include <fewest/error.hpp>
#include <fewest/puzzle.hpp>
#include <fewest/solve.hpp>
#include <stdexcept>
#include <type_traits>

namespace bd0e0ad {

using namespace fewest;
using Strings = std::vector<std::string>;

template <class... Cases>
struct Visitor : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Visitor(Cases...) -> Visitor<Cases...>;

// No visitor here has a catch-all, so a new alternative fails to compile.
template <class Move>
Status visited(const Answer<Move>& answer) {
  return std::visit(Visitor{[](const Optimal<Move>&) { return Status::optimal; },
                            [](const Feasible<Move>&) { return Status::feasible; },
                            [](const Stopped<Move>&) { return Status::stopped; },
                            [](const Impossible&) { return Status::impossible; }},
                    answer.outcome);
}

TEST(Bd0e0adTypes, TargetsAndPuzzles) {
  const Grid grid = Grid::from_rows({"01", "10"});
  const std::vector<Target> targets{Chessboard{}, Prism{}, grid};

  const Sheet sheet = Sheet::from_creases({"u"});
  const Visitor is_special{
      [](const SwapPuzzle& p) {
        return p.rules.symmetric && p.targets.size() == p.source.rows() + 1;
      },
      [](const FoldPuzzle& p) { return p.layers == Layers::some && p.sheet.columns() == 2; }};
  for (const Puzzle& puzzle : std::vector<Puzzle>{
           SwapPuzzle{grid, targets, true}, FoldPuzzle{sheet, Layers::some},
           SwapPuzzle{.source = grid, .targets = targets, .rules = {.symmetric = true}},
           FoldPuzzle{.sheet = sheet, .layers = Layers::some}})
    EXPECT_TRUE(std::visit(is_special, puzzle));
  EXPECT_FALSE((SwapPuzzle{grid, targets}.rules.symmetric));
  EXPECT_EQ(FoldPuzzle{sheet}.layers, Layers::all);
  static_assert(std::is_same_v<SwapPuzzle::Move, Swap> && std::is_same_v<FoldPuzzle::Move, Fold>);
}

TEST(Bd0e0adTypes, Moves) {
  const auto [lines, i, j] = Swap{Lines::columns, 1, 2};
  EXPECT_EQ((Swap{.lines = lines, .i = i, .j = j}), (Swap{Lines::columns, 1, 2}));
  EXPECT_EQ(Swap{}.lines, Lines::rows);
  EXPECT_NE(Swap{}, Swap{Lines::both});

  const Fold fold{Side::top, Direction::down, 3, Length(4), {Block{0, 1, 2, 3}}};
  const auto& [side, direction, line, at, panels] = fold;
  EXPECT_EQ((Fold{.side = side, .direction = direction, .line = line, .at = at, .panels = panels}),
            fold);
  EXPECT_EQ(panels.at(0), (Block{.row = 0, .column = 1, .rows = 2, .columns = 3}));
  EXPECT_EQ(Block{}, (Block{0, 0, 1, 1}));
  EXPECT_EQ(Fold{}, (Fold{Side::left, Direction::up}));
  EXPECT_NE(Fold{Side::right}, Fold{Side::bottom});
  EXPECT_EQ((Order{{0}, {1, 0}}.columns), (Order{.rows = {0}, .columns = {1, 0}}.columns));
}

TEST(Bd0e0adTypes, Answers) {
  const std::vector<Swap> plan(2);
  const SwapAnswer optimal{Optimal<Swap>{plan, "proof"}, 1, {"note"}};
  EXPECT_EQ(optimal.minimum(), 2U);
  EXPECT_EQ(std::get<Optimal<Swap>>(optimal.outcome).proof, "proof");
  EXPECT_EQ(optimal.target, 1U);
  EXPECT_EQ(optimal.notes, Strings{"note"});

  const std::vector<SwapAnswer> answers{
      {.outcome = Optimal<Swap>{.moves = plan, .proof = ""}, .target = 0, .notes = {}},
      {Feasible<Swap>{plan, 1}},
      {Feasible<Swap>{.moves = plan, .lower_bound = 1}},
      {Stopped<Swap>{plan, 1}},
      {Stopped<Swap>{.moves = plan, .lower_bound = 1}}};
  for (const SwapAnswer& answer : answers) {
    EXPECT_EQ(visited(answer), answer.status());
    EXPECT_EQ(*answer.moves(), plan);
    EXPECT_EQ(answer.lower_bound(), answer.minimum() ? 2U : 1U);
  }

  const Mark mark{Mark::Kind::cell, 1, 2};
  EXPECT_EQ(mark, (Mark{.kind = Mark::Kind::cell, .row = 1, .column = 2}));
  EXPECT_NE(Mark{Mark::Kind::row}, Mark{Mark::Kind::column});
  EXPECT_NE(Mark{Mark::Kind::vertical_crease}, Mark{Mark::Kind::horizontal_crease});
  for (const FoldAnswer& never : {FoldAnswer{Impossible{"why", {mark}}},
                                  FoldAnswer{Impossible{.reason = "why", .marks = {mark}}}}) {
    EXPECT_EQ(visited(never), Status::impossible);
    EXPECT_EQ(std::get<Impossible>(never.outcome).reason, "why");
    EXPECT_EQ(std::get<Impossible>(never.outcome).marks, std::vector{mark});
    EXPECT_FALSE(never.moves() || never.lower_bound() || never.minimum());
  }
  EXPECT_EQ((Verdict{false, 3, "why"}.bad_move),
            (Verdict{.works = false, .bad_move = 3, .reason = "why"}.bad_move));
  EXPECT_EQ((Progress{1, 2}.best), (Progress{.lower_bound = 1, .best = 2}.best));
}

TEST(Bd0e0adTypes, Grids) {
  const std::vector<std::uint32_t> codes{0, 1, 0, 0, 0, 0};
  for (const Grid& grid :
       {Grid::from_rows({"070", "000"}), Grid::from_cells({{"0", "7", "0"}, {"0", "0", "0"}}),
        Grid::from_codes(2, 3, codes, {"0", "7"}), Grid::from_entries(2, 3, {{0, 1, "7"}}),
        Grid::from_entries(2, 3, {Grid::Entry{.row = 0, .column = 1, .value = "7"}})}) {
    EXPECT_EQ(grid.rows(), 2U);
    EXPECT_EQ(grid.columns(), 3U);
    EXPECT_EQ(grid.cell(0, 1) + grid.cell(1, 0), "70");
    EXPECT_THROW((void)grid.cell(2, 0), std::out_of_range);
    EXPECT_EQ(grid.with_labels({"a", "b"}, {}).row_labels(), (Strings{"a", "b"}));
    EXPECT_EQ(grid.with_labels({}, {"x", "y", "z"}).column_labels(), (Strings{"x", "y", "z"}));
  }
  EXPECT_THROW(Grid::from_rows({"01", "0"}), InputError);
}

TEST(Bd0e0adTypes, SheetsAndLengths) {
  static_assert(Length(3) - Length(1) == Length(1) + Length(1) && Length() < Length(1));
  EXPECT_EQ(Length::parse("125.5").text(), "125.5");
  EXPECT_EQ(Length::parse("1e2").approximate(), 100.0);
  const Sheet sheet = Sheet::from_creases({"ud"})
                          .with_widths({Length(100), Length(99), Length(50)})
                          .with_heights({Length(7)})
                          .with_allowance(Length(1));
  EXPECT_EQ(sheet.rows(), 1U);
  EXPECT_EQ(sheet.columns(), 3U);
  EXPECT_EQ(sheet.creases(), Strings{"ud"});
  EXPECT_EQ(sheet.widths(), (std::vector{Length(100), Length(100), Length(50)}));
  EXPECT_EQ(sheet.heights(), std::vector{Length(7)});
}

TEST(Bd0e0adTypes, Errors) {
  const InputError error("cause", "place", "file");
  EXPECT_STREQ(static_cast<const std::runtime_error&>(error).what(), "file: place: cause");
  EXPECT_EQ((Strings{error.cause(), error.place(), error.file()}),
            (Strings{"cause", "place", "file"}));
  EXPECT_STREQ(InputError("cause").what(), "cause");
}

}  // namespace bd0e0ad
