// What the rest of the library knows of a move rule.
#pragma once

#include "core/common.hpp"

namespace fewest {

/// The moves that some rules leave open.
struct AllowedMoves {
  std::vector<Lines> lines{Lines::rows, Lines::columns};
  bool neighbours_only = false;

  [[nodiscard]] bool has(Lines kind) const { return std::ranges::find(lines, kind) != lines.end(); }
  /// A sentence or two for a player.
  [[nodiscard]] std::string how_to_play() const;
};

struct MoveRule {
  /// As in JSON and Python. A flag has `-` for `_`.
  std::string_view name;
  /// One line of help.
  std::string_view summary;
  /// For a rule that is only on or off.
  bool SwapRules::* flag = nullptr;
  bool follows_files = false;
  /// For any other: its value as help shows it, how to set it, and the value if it is set.
  std::string_view takes = {};
  void (*set)(SwapRules& rules, std::string_view value) = nullptr;
  std::optional<std::string> (*value)(const SwapRules& rules) = nullptr;
  /// The names of the rules that it cannot be combined with, with a space on each side.
  std::string_view excludes = {};
  /// These are applied in the order of `move_rules`.
  void (*narrow)(const SwapRules& rules, AllowedMoves& moves) = nullptr;
  /// Throws InputError if a grid of this size cannot be played by the rule.
  void (*require_size)(std::size_t rows, std::size_t columns) = nullptr;

  [[nodiscard]] bool is_on(const SwapRules& rules) const {
    return flag ? rules.*flag : value(rules).has_value();
  }
};

std::span<const MoveRule> move_rules();

AllowedMoves allowed_moves(const SwapRules& rules);

/// Throws InputError for two rules that exclude each other.
void require_compatible(const SwapRules& rules);

/// The same, and unless a grid of this size can be played by the rules.
void require_playable(const SwapRules& rules, std::size_t rows, std::size_t columns);

/// The `require_size` of the rules that write every cell out.
void require_few_enough_to_write_out(std::size_t rows, std::size_t columns);

}  // namespace fewest
