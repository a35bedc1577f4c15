#include "check/folds.hpp"

#include "check/footprint.hpp"

namespace fewest {
namespace {

template <class Replay>
Verdict replay_folds(const SheetData& sheet, Replay replay, std::span<const Fold> moves) {
  for (std::size_t index = 0; index < moves.size(); ++index)
    if (std::string fault = replay.fold(moves[index]); !fault.empty())
      return {false, index, std::move(fault)};
  if (const auto crease = replay.unfolded_crease())
    return {false, std::nullopt, sheet.name(*crease) + " is still unfolded"};
  return {};
}

}  // namespace

Verdict check_folds(const FoldPuzzle& puzzle, std::span<const Fold> moves) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  return replay_folds(sheet, Footprint(sheet), moves);
}

}  // namespace fewest
