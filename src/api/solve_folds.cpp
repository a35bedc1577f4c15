#include <fmt/core.h>

#include <fewest/error.hpp>
#include <fewest/solve.hpp>

#include "api/checked_answer.hpp"
#include "api/remarks/notes.hpp"
#include "check/folds.hpp"
#include "check/footprint.hpp"
#include "check/stack.hpp"
#include "solve/folds/all_layers/all_layers.hpp"
#include "solve/folds/some_layers/some_layers.hpp"

namespace fewest {
namespace {

Finding<Fold> finish_all_layers(const SheetData& sheet, const std::vector<Fold>& made,
                                const Control& control) {
  Footprint footprint(sheet);
  for (const Fold& move : made) footprint.fold(move);
  Finding<Fold> finding =
      solve_all_layers(sheet, {footprint.bands(vertical), footprint.bands(horizontal)}, control);
  if (finding.moves && !made.empty())
    for (Fold& move : *finding.moves) move = footprint.on_table(move);
  if (finding.impossible && made.empty() && surely_folds_by_some_layers(sheet, control))
    finding.impossible->reason += " It can be folded some layers at a time: use `layers=some`.";
  return finding;
}

std::vector<BandFold> bands_moved(const SheetData& sheet, const std::vector<Fold>& made) {
  std::vector<BandFold> folds;
  if (made.empty()) return folds;
  Stack stack(sheet, Layers::some);
  for (const Fold& move : made) {
    stack.fold(move);
    folds.push_back(band_fold_of(axis_of(move.side), stack.moved()));
  }
  return folds;
}

}  // namespace

FoldAnswer solve(const FoldPuzzle& puzzle, const Options& options) {
  return solve_after(puzzle, {}, options);
}

FoldAnswer solve_after(const FoldPuzzle& puzzle, const std::vector<Fold>& made,
                       const Options& options) {
  const Control control(options);
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  if (const Verdict verdict = made.empty() ? Verdict() : check_folds(puzzle, made);
      verdict.bad_move)
    throw InputError(verdict.reason, fmt::format("move {}", *verdict.bad_move + 1));
  Finding<Fold> finding = puzzle.layers == Layers::all
                              ? finish_all_layers(sheet, made, control)
                              : solve_some_layers(sheet, bands_moved(sheet, made), control);
  for (std::string& note : allowance_notes(sheet)) finding.notes.push_back(std::move(note));
  return checked_answer(std::move(finding), control, [&](const std::vector<Fold>& moves) {
    if (made.empty()) return check_folds(puzzle, moves);
    std::vector<Fold> whole = made;
    whole.insert(whole.end(), moves.begin(), moves.end());
    return check_folds(puzzle, whole);
  });
}

Verdict check(const FoldPuzzle& puzzle, const std::vector<Fold>& moves) {
  return check_folds(puzzle, moves);
}

}  // namespace fewest
