#include <fewest/solve.hpp>

#include "api/answering.hpp"
#include "verify/footprint.hpp"

namespace fewest {

namespace {

/// A sentence for each axis on which the allowance changed a size.
std::vector<std::string> allowance_notes(const SheetData& sheet) {
  std::vector<std::string> notes;
  for (const Axis axis : both_axes) {
    std::map<Length, Length, std::greater<>> changes;
    for (std::size_t band = 0; band < sheet.given_sizes[axis].size(); ++band)
      if (sheet.given_sizes[axis][band] != sheet.size(axis, band))
        changes.emplace(sheet.given_sizes[axis][band], sheet.size(axis, band));
    constexpr std::size_t most_listed = 12;
    std::vector<std::string> parts;
    for (auto change = changes.begin(); change != changes.end() && parts.size() < most_listed;
         ++change)
      parts.push_back(
          fmt::format("{} as {}", sheet.size_text(change->first), sheet.size_text(change->second)));
    if (changes.size() > most_listed)
      parts.push_back(fmt::format("and {} more", changes.size() - most_listed));
    if (!parts.empty())
      notes.push_back(fmt::format("The allowance of {} merged these {}: {}.",
                                  sheet.size_text(sheet.allowance),
                                  axis == vertical ? "widths" : "heights", joined(parts, ", ")));
  }
  return notes;
}

Finding<Fold> from_the_start(const FoldPuzzle& puzzle, const Control& control) {
  const FoldTask task{SheetData::of(puzzle.sheet), puzzle.layers, wanted_stack(puzzle)};
  Finding<Fold> finding = solve_folds(task, task.sheet.whole(), control);
  if (finding.moves) prefer_best_fit(puzzle, task, control, finding);
  return finding;
}

Finding<Fold> from_the_middle(const FoldPuzzle& puzzle, const std::vector<Fold>& made,
                              const Control& control) {
  if (const Verdict verdict = check_folds(puzzle, made); verdict.bad_move)
    throw InputError(verdict.reason, fmt::format("move {}", *verdict.bad_move + 1));
  const Sheet sheet = creases_after(puzzle, made);
  const FoldTask task{SheetData::of(sheet), puzzle.layers, wanted_stack(puzzle),
                      bands_moved(puzzle, made)};
  if (puzzle.layers == Layers::some) return solve_folds(task, task.sheet.whole(), control);
  Footprint footprint(task.sheet);
  for (const Fold& move : made) footprint.fold(move);
  Finding<Fold> finding =
      solve_folds(task, {footprint.bands(vertical), footprint.bands(horizontal)}, control);
  if (finding.moves)
    for (Fold& move : *finding.moves) move = footprint.on_table(move);
  return finding;
}

}  // namespace

FoldAnswer solve(const FoldPuzzle& puzzle, const Options& options) {
  return solve_after(puzzle, {}, options);
}

FoldAnswer solve_after(const FoldPuzzle& puzzle, const std::vector<Fold>& made,
                       const Options& options) {
  const auto replay = [&](std::vector<Fold> moves) {
    moves.insert(moves.begin(), made.begin(), made.end());
    return check_folds(puzzle, moves);
  };
  const Control control(with_replayed_plans<Fold>(
      options, [&](const std::vector<Fold>& moves) { return replay(moves).works; }));
  Finding<Fold> finding =
      made.empty() ? from_the_start(puzzle, control) : from_the_middle(puzzle, made, control);
  for (std::string& note : allowance_notes(SheetData::of(puzzle.sheet)))
    finding.notes.push_back(std::move(note));
  FoldAnswer answer = checked_answer(std::move(finding), control, [&](const Finding<Fold>& found) {
    return made.empty() ? check_folds(puzzle, *found.moves) : replay(*found.moves);
  });
  if (made.empty()) certify(puzzle, options, answer);
  add_ways(puzzle, made, options, control, answer);
  return answer;
}

Sheet creases_after(const FoldPuzzle& puzzle, const std::vector<Fold>& moves) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  return sheet.has_open_creases() ? sheet_as_folded(sheet, stack_after(puzzle, moves))
                                  : puzzle.sheet;
}

Verdict check(const FoldPuzzle& puzzle, const std::vector<Fold>& moves) {
  return check_folds(puzzle, moves);
}

}  // namespace fewest
