#pragma once

#include "core/wanted_stack.hpp"
#include "verify/stack.hpp"

namespace fewest {

Verdict check_folds(const FoldPuzzle& puzzle, std::span<const Fold> moves);

/// Throws InputError for a fold that cannot be made.
void fold_or_throw(Stack& stack, const Fold& move);

/// The same, or for too many folds times panels.
Stack stack_after(const FoldPuzzle& puzzle, std::span<const Fold> moves,
                  const std::function<void(const Fold&, const Stack&)>& after_each = {});

/// The sheet with the letters that a replay has given it so far.
Sheet sheet_as_folded(const SheetData& sheet, const Stack& stack);

// Numbers the leaves of a finished stack.

struct Leaves {
  /// From leaf 1 on.
  std::vector<std::uint32_t> panels;
  /// Whether the reader looks from above the table.
  bool from_above = true;
};

/// A numbering, from either end, in which a leaf that covers another comes first and every wanted
/// leaf has its place; or why there is none. With nothing wanted, the pile from the top.
std::variant<Leaves, std::string> number_leaves(const SheetData& sheet, const Stack& stack,
                                                const WantedStack& wanted);

}  // namespace fewest
