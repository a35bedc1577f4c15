#include "check/folds.hpp"

#include <algorithm>

#include "check/footprint.hpp"
#include "check/stack.hpp"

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

}  // namespace

Verdict check_folds(const FoldPuzzle& puzzle, std::span<const Fold> moves) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  if (puzzle.layers == Layers::some) return replay_folds(sheet, Stack(sheet, Layers::some), moves);
  Verdict verdict = replay_folds(sheet, Footprint(sheet), moves);
  if (std::ranges::all_of(moves, [](const Fold& move) { return move.panels.empty(); }))
    return verdict;
  // Only the stack can tell whether listed panels are all those on their side.
  const Verdict by_panels = replay_folds(sheet, Stack(sheet, Layers::all), moves);
  return by_panels.bad_move.value_or(moves.size()) < verdict.bad_move.value_or(moves.size())
             ? by_panels
             : verdict;
}

}  // namespace fewest
