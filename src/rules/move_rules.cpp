#include <fmt/core.h>

#include <array>
#include <fewest/error.hpp>

#include "base/text.hpp"
#include "model/limits.hpp"
#include "rules/move_rule.hpp"

namespace fewest {

extern const MoveRule symmetric_rule;
extern const MoveRule adjacent_rule;
extern const MoveRule cells_rule;
extern const MoveRule flips_rule;
extern const MoveRule only_rule;
extern const MoveRule wild_rule;
extern const MoveRule match_labels_rule;

std::span<const MoveRule* const> move_rules() {
  static constexpr std::array rules{&symmetric_rule, &adjacent_rule, &cells_rule,       &flips_rule,
                                    &only_rule,      &wild_rule,     &match_labels_rule};
  return rules;
}

std::vector<RuleDescription> swap_rules() {
  std::vector<RuleDescription> descriptions;
  for (const MoveRule* rule : move_rules())
    descriptions.push_back(
        {std::string(rule->name), std::string(rule->summary), std::string(rule->takes)});
  return descriptions;
}

void set_rule(SwapRules& rules, std::string_view name, std::string_view value) {
  const auto found = std::ranges::find(move_rules(), name, &MoveRule::name);
  if (found == move_rules().end()) throw InputError(in_quotes(name) + " is not a rule for swaps");
  const MoveRule& rule = **found;
  if (rule.flag && !value.empty() && value != "true" && value != "false")
    throw InputError(fmt::format("the rule `{}` takes no value but true or false", name));
  if (rule.flag)
    rules.*rule.flag = value != "false";
  else
    rule.set(rules, value);
}

void switch_on(SwapRules& rules, std::string_view name) { set_rule(rules, name, {}); }

AllowedMoves allowed_moves(const SwapRules& rules) {
  AllowedMoves moves;
  for (const MoveRule* rule : move_rules())
    if (rule->is_on(rules) && rule->narrow) rule->narrow(rules, moves);
  return moves;
}

std::string AllowedMoves::how_to_play() const {
  const auto kinds = [&](Lines rows, Lines columns, const std::string& row,
                         const std::string& column, std::string_view both) {
    return has(rows) && has(columns) ? fmt::format(fmt::runtime(both), row, column)
                                     : (has(rows) ? row : column);
  };
  const std::string two = neighbours_only ? "two neighbouring " : "two ";
  if (has(Lines::cells)) return "Pick " + two + "cells to swap them.";
  if (has(Lines::both)) return "Pick " + two + "lines; the rows and the columns swap together.";
  std::vector<std::string> sentences;
  if (has(Lines::rows) || has(Lines::columns))
    sentences.push_back(
        "Pick " + kinds(Lines::rows, Lines::columns, two + "rows", two + "columns", "{}, or {},") +
        " to swap them.");
  if (has(Lines::row_flip) || has(Lines::column_flip))
    sentences.push_back((sentences.empty() ? "Flip a " : "Or flip a ") +
                        kinds(Lines::row_flip, Lines::column_flip, "row", "column", "{} or {}") +
                        ", which turns each of its cells into its opposite.");
  return joined(sentences, " ");
}

void require_compatible(const SwapRules& rules) {
  const auto as_option = [&](const MoveRule& rule) {
    return rule.flag ? fmt::format("`{}`", rule.name)
                     : fmt::format("`{}={}`", rule.name, rule.value(rules).value_or(""));
  };
  for (const MoveRule* rule : move_rules())
    for (const MoveRule* other : move_rules())
      if (rule->is_on(rules) && other->is_on(rules) &&
          std::ranges::find(rule->excludes, other->name) != rule->excludes.end())
        throw InputError(fmt::format("the rule {} cannot be combined with {}", as_option(*rule),
                                     as_option(*other)));
}

void require_playable(const SwapRules& rules, std::size_t rows, std::size_t columns) {
  require_compatible(rules);
  for (const MoveRule* rule : move_rules())
    if (rule->is_on(rules) && rule->require_size) rule->require_size(rows, columns);
}

void require_few_enough_to_write_out(std::size_t rows, std::size_t columns) {
  limits::require_at_most(limits::product(rows, columns), limits::written_out_cells,
                          "cells under these rules");
}

}  // namespace fewest
