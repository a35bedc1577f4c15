#include <gtest/gtest.h>

#include <fewest/fewest.hpp>

#include "core/grid_data.hpp"
#include "rules/named_target.hpp"

namespace fewest {
namespace {

TEST(Rules, TheCheckerAcceptsEachTargetAsItsDefinitionDrawsIt) {
  int drawn = 0;
  for (const std::string& name : target_names())
    for (std::size_t size = 1; size <= 12; ++size) {
      const Target target = Target::named(name).value();
      if (!size_fault_of(target, size, size).empty()) continue;
      std::vector<std::string> rows(size, std::string(size, '0'));
      for (std::size_t row = 0; row < size; ++row)
        for (const std::size_t column : definition_of(target)->ones_in_row(row, size, size))
          rows[row][column] = '1';
      const SwapPuzzle puzzle{Grid::from_rows(rows), {target}};
      EXPECT_TRUE(check(puzzle, {}).works) << name << " " << size;
      EXPECT_EQ(solve(puzzle).minimum(), 0U);
      const std::string json = to_json(puzzle);
      EXPECT_NE(json.find(R"("target":")" + name), std::string::npos);
      EXPECT_EQ(to_json(read_swaps(Input::text(json)).puzzle), json);
      ++drawn;
    }
  EXPECT_GE(drawn, 16);
  EXPECT_FALSE(Target::named("chess"));
}

TEST(Rules, EachRuleIsAFieldOfAPuzzle) {
  for (const RuleDescription& rule : swap_rules()) {
    const std::string json = R"({"source":["01"],"target":["01"],")" + rule.name +
                             (rule.takes.empty()     ? R"(":true})"
                              : rule.name == "along" ? R"(":[[0,1]]})"
                                                     : R"(":"rows"})");
    EXPECT_EQ(to_json(read_swaps(Input::text(json)).puzzle), json);
  }
  SwapRules rules;
  set_rule(rules, "symmetric", "");
  EXPECT_TRUE(rules.symmetric);
  EXPECT_THROW(set_rule(rules, "sideways", ""), InputError);
}

TEST(Rules, TheCheckerRejectsWhatItDoesNotKnow) {
  const Grid grid = Grid::from_rows({"01", "10"});
  const std::vector<Swap> strange{{static_cast<Lines>(7), 0, 1}};
  for (const bool symmetric : {false, true})
    EXPECT_EQ(check({grid, {Chessboard{}}, {.symmetric = symmetric}}, strange).bad_move, 0U);
  EXPECT_THROW(order_after(grid, strange), InputError);

  EXPECT_EQ(
      check({Sheet::from_creases({"u"})}, {{static_cast<Side>(9), Direction::up, 1}}).bad_move, 0U);
}

TEST(Advice, NamesNoFlagAndIsRespelled) {
  const auto bracketed = [](std::string_view name, std::string_view value) {
    return "[" + std::string(name) + "|" + std::string(value) + "]";
  };
  EXPECT_EQ(spell_options("'`abc`' is odd: give `skip=2` or `header`", bracketed),
            "'`abc`' is odd: give [skip|2] or [header|]");
  FoldAnswer answer = solve(
      FoldPuzzle{Sheet::from_creases({"ud"}).with_widths({Length(100), Length(99), Length(100)})});
  EXPECT_EQ(std::get<Impossible>(answer.outcome).reason.find("--"), std::string::npos);
  spell_options(answer, bracketed);
  EXPECT_TRUE(std::get<Impossible>(answer.outcome).reason.ends_with("use [layers|some]."));
}

}  // namespace
}  // namespace fewest
