// What the rest of the library knows of a target with a name.
#pragma once

#include "core/cells.hpp"

namespace fewest {

/// A pattern of ones and zeros that takes its size from the source.
struct NamedTarget {
  /// The same in JSON, on the command line and in Python.
  std::string_view name;
  /// Completes "Make ...".
  std::string_view goal;
  /// The columns of a row that hold a one. It must cope with any size.
  std::vector<std::size_t> (*ones_in_row)(std::size_t row, std::size_t rows, std::size_t columns);
  /// Why there is none of this size, or empty. Null if there is one of every size.
  std::string_view (*size_fault)(std::size_t rows, std::size_t columns) = nullptr;
  /// The move rule that it always brings, if any.
  std::string_view forced_rule = {};
  /// The source's own two symbols stand for one and zero, either way round.
  bool takes_any_two_symbols = false;
  /// How a generated puzzle writes zero and one.
  std::array<std::string_view, 2> letters = {"0", "1"};
};

/// Null for a plain grid.
const NamedTarget* definition_of(const Target& target);

/// Why a named target has no grid of this size; else empty.
std::string_view size_fault_of(const Target& target, std::size_t rows, std::size_t columns);

/// A named target's pattern of that size, in 0 and 1; any other target as it is.
Grid grid_of(const Target& target, std::size_t rows, std::size_t columns);

/// The puzzle's rules, with what the target adds.
SwapRules rules_towards(const Target& target, SwapRules rules);

/// Throws InputError unless those rules go together, on a grid of this size.
void require_playable_towards(const Target& target, const SwapRules& rules, std::size_t rows,
                              std::size_t columns);

/// For each way in which the source can reach the target, the source's symbol for each of those in
/// `cells`, or `Symbols::absent`. `cells` are those of `grid_of(target)`.
std::vector<std::vector<Symbol>> readings_of(const Target& target, const Cells& cells,
                                             const Cells& source);

}  // namespace fewest
