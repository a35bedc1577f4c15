#include <array>
#include <fewest/error.hpp>

#include "base/text.hpp"
#include "rules/move_rule.hpp"

namespace fewest {

extern const MoveRule symmetric_rule;
extern const MoveRule match_labels_rule;

std::span<const MoveRule* const> move_rules() {
  static constexpr std::array rules{&symmetric_rule, &match_labels_rule};
  return rules;
}

std::vector<RuleDescription> swap_rules() {
  std::vector<RuleDescription> descriptions;
  for (const MoveRule* rule : move_rules())
    descriptions.push_back({std::string(rule->name), std::string(rule->summary)});
  return descriptions;
}

void switch_on(SwapRules& rules, std::string_view name) {
  for (const MoveRule* rule : move_rules())
    if (rule->name == name) {
      rules.*rule->is_on = true;
      return;
    }
  throw InputError(in_quotes(name) + " is not a rule for swaps");
}

AllowedMoves allowed_moves(const SwapRules& rules) {
  AllowedMoves moves;
  for (const MoveRule* rule : move_rules())
    if (rules.*rule->is_on && rule->narrow) rule->narrow(moves);
  return moves;
}

void require_playable(const SwapRules& rules, std::size_t rows, std::size_t columns) {
  for (const MoveRule* rule : move_rules())
    if (rules.*rule->is_on && rule->size_fault)
      if (std::string fault = rule->size_fault(rows, columns); !fault.empty())
        throw InputError(std::move(fault));
}

}  // namespace fewest
