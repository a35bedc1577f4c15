// The steps from a solver's finding to an answer.
#pragma once

#include "core/sheet_data.hpp"
#include "solve/bound.hpp"
#include "solve/control.hpp"
#include "solve/folding/fold_task.hpp"
#include "verify/folds.hpp"

namespace fewest {

/// Completes "proven shortest: ...".
std::string_view proof_in_words(Bound::Kind kind);

// The one place where solvers meet the checker: no plan leaves the library without a replay.

/// The caller's options, under which a plan in progress is handed over only if it `works`.
template <class Move, class Works>
Options with_replayed_plans(Options options, Works works) {
  if (options.on_progress)
    options.on_progress = [tell = options.on_progress, works](const Progress& progress) {
      tell({progress.lower_bound, progress.best, [&] {
              auto plan = progress.plan ? progress.plan() : std::nullopt;
              return plan && works(std::get<std::vector<Move>>(*plan)) ? plan : std::nullopt;
            }});
    };
  return options;
}

/// `replay` is handed the finding, if that has a plan.
template <class Move, class Replay>
Answer<Move> checked_answer(Finding<Move> finding, const Control& control, Replay replay) {
  Answer<Move> answer;
  answer.notes = std::move(finding.notes);
  for (const std::string& warning : finding.warnings) answer.warn(warning);
  if (finding.impossible) {
    answer.outcome = std::move(*finding.impossible);
    return answer;
  }
  if (finding.length()) {
    if (const Verdict verdict = replay(finding); !verdict.works)
      throw std::logic_error("the checker rejected a solver's plan: " + verdict.reason);
    if (finding.length() < finding.bound.moves)
      throw std::logic_error("a working plan is shorter than a solver's lower bound");
  }
  const bool is_proven = finding.is_proven();
  if (finding.unlisted) finding.moves.emplace();
  answer.unlisted = std::move(finding.unlisted);
  if (!is_proven && !control.stopped() && !finding.ran_out_of_time &&
      !(control.any() && finding.moves))
    answer.notes.emplace_back(
        "A proof for this puzzle is beyond the search's reach, so more time would not help.");
  if (is_proven)
    answer.outcome = Optimal<Move>{
        std::move(*finding.moves),
        "This is proven by search: " + std::string(proof_in_words(finding.bound.kind)) + "."};
  else if (finding.moves && control.any())
    answer.outcome = Feasible<Move>{std::move(*finding.moves), finding.bound.moves};
  else
    answer.outcome = Stopped<Move>{std::move(finding.moves), finding.bound.moves};
  return answer;
}

/// Has the verifier confirm the answer's bound or its "impossible", and words the proof from that.
/// Throws std::logic_error if the answer turns out to be wrong. A swap puzzle is `as_compared`.
void certify(const SwapPuzzle& puzzle, const Options& options, SwapAnswer& answer);
void certify(const FoldPuzzle& puzzle, const Options& options, FoldAnswer& answer);

// Adds to an answer what `Options::ways` and `Options::plans` ask for, or a note on why not.

/// The puzzle must have been through `as_compared`, and each target must allow the moves made.
void add_ways(const SwapPuzzle& puzzle, const std::vector<Swap>& made, const Options& options,
              const Control& control, SwapAnswer& answer);
void add_ways(const FoldPuzzle& puzzle, const std::vector<Fold>& made, const Options& options,
              const Control& control, FoldAnswer& answer);

/// Legal folds as the solvers name them, from the checker's replay.
inline std::vector<BandFold> bands_moved(const FoldPuzzle& puzzle, const std::vector<Fold>& moves) {
  std::vector<BandFold> folds;
  stack_after(puzzle, moves, [&](const Fold& move, const Stack& stack) {
    BandFold& fold = folds.emplace_back(band_fold_of(axis_of(move.side), stack.moved()));
    fold.valley = stack.letter({fold.axis, fold.first_hinge(), 0}) == 'u';
  });
  return folds;
}

// Of the shortest plans for unequal panels, the one that suits real paper best.

/// First one that also works at the sizes before the allowance, and warns if none does. Then one
/// where narrow panels lie inside wide ones. The finding must have a plan.
void prefer_best_fit(const FoldPuzzle& puzzle, const FoldTask& task, const Control& control,
                     Finding<Fold>& finding);

}  // namespace fewest
