// Move rules and targets by name, so that a front end need not list them.
#pragma once

#include <fewest/puzzle.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

/// Which moves a swap puzzle allows. With no rule on, a move exchanges two rows or two columns.
struct SwapRules {
  /// Each move exchanges rows i and j and also columns i and j.
  bool symmetric = false;
  /// Every line must also end under the target's label.
  bool match_labels = false;
};

inline SwapRules rules_of(const SwapPuzzle& puzzle) {
  return {puzzle.symmetric, puzzle.match_labels};
}
inline void set_rules(SwapPuzzle& puzzle, const SwapRules& rules) {
  puzzle.symmetric = rules.symmetric;
  puzzle.match_labels = rules.match_labels;
}

struct RuleDescription {
  /// As in JSON and Python. A flag has `-` for `_`.
  std::string name;
  std::string summary;
};

std::vector<RuleDescription> swap_rules();
/// Throws InputError for a name that `swap_rules` does not list.
void switch_on(SwapRules& rules, std::string_view name);

std::vector<std::string> target_names();
/// The target of that name for a source of that size; empty if no target has the name.
std::optional<Target> named_target(std::string_view name, std::size_t rows, std::size_t columns);

}  // namespace fewest
