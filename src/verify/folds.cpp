#include "verify/folds.hpp"

#include "core/sheet_builders.hpp"
#include "verify/footprint.hpp"

namespace fewest {
namespace {

template <class Replay>
Verdict replay_folds(const SheetData& sheet, Replay replay, std::span<const Fold> moves) {
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (moves[index].side > Side::bottom || moves[index].direction > Direction::down)
      return {false, index, "this is no known kind of fold"};
    if (std::string fault = replay.fold(moves[index]); !fault.empty())
      return {false, index, std::move(fault)};
  }
  if (const auto crease = replay.unfolded_crease())
    return {false, std::nullopt, sheet.name(*crease) + " is still unfolded"};
  return {};
}

Verdict check_creases(const FoldPuzzle& puzzle, std::span<const Fold> moves) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  if (puzzle.layers == Layers::some) return replay_folds(sheet, Stack(sheet, Layers::some), moves);
  Verdict verdict = replay_folds(sheet, Footprint(sheet), moves);
  if (all_of(moves, [](const Fold& move) { return move.panels.empty(); })) return verdict;
  // Only the stack can tell whether listed panels are all those on their side.
  const Verdict by_panels = replay_folds(sheet, Stack(sheet, Layers::all), moves);
  return by_panels.bad_move.value_or(moves.size()) < verdict.bad_move.value_or(moves.size())
             ? by_panels
             : verdict;
}

}  // namespace

Verdict check_folds(const FoldPuzzle& puzzle, std::span<const Fold> moves) {
  const WantedStack wanted = wanted_stack(puzzle);
  Verdict verdict = check_creases(puzzle, moves);
  if (!verdict.works || wanted.empty()) return verdict;
  auto leaves = number_leaves(SheetData::of(puzzle.sheet), stack_after(puzzle, moves), wanted);
  if (auto* fault = std::get_if<std::string>(&leaves))
    return {false, std::nullopt, std::move(*fault)};
  return verdict;
}

void fold_or_throw(Stack& stack, const Fold& move) {
  if (const std::string fault = stack.fold(move); !fault.empty())
    throw InputError("the plan does not fit the puzzle: " + fault);
}

Stack stack_after(const FoldPuzzle& puzzle, std::span<const Fold> moves,
                  const std::function<void(const Fold&, const Stack&)>& after_each) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  limits::require_at_most(limits::product(moves.size() + 1, sheet.panels()), limits::stacked_panels,
                          "panels times folds to stack");
  Stack stack(sheet, puzzle.layers);
  for (const Fold& move : moves) {
    fold_or_throw(stack, move);
    if (after_each) after_each(move, stack);
  }
  return stack;
}

Sheet sheet_as_folded(const SheetData& sheet, const Stack& stack) {
  return with_letters(sheet, [&](Crease crease) { return stack.letter(crease); });
}

}  // namespace fewest
