#pragma once

#include <fewest/answer.hpp>
#include <fewest/puzzle.hpp>
#include <functional>
#include <span>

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

}  // namespace fewest
