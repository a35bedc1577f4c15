// What the rest of the library knows of a move rule. Each has a file in moves/.
#pragma once

#include <fewest/rules.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

/// The moves that some rules leave open.
struct AllowedMoves {
  std::vector<Lines> lines{Lines::rows, Lines::columns};
  /// A sentence for a player.
  std::string_view how_to_play = "Pick two rows, or two columns, to swap them.";
};

struct MoveRule {
  /// As in JSON and Python. A flag has `-` for `_`.
  std::string_view name;
  /// One line of help.
  std::string_view summary;
  bool SwapRules::* is_on;
  void (*narrow)(AllowedMoves& moves) = nullptr;
  /// Why a grid of this size cannot be played by the rule, or empty.
  std::string (*size_fault)(std::size_t rows, std::size_t columns) = nullptr;
};

std::span<const MoveRule* const> move_rules();

AllowedMoves allowed_moves(const SwapRules& rules);

/// Throws InputError unless a grid of this size can be played by the rules.
void require_playable(const SwapRules& rules, std::size_t rows, std::size_t columns);

}  // namespace fewest
