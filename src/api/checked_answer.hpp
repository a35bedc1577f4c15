// The one place where solvers meet the checker: no plan leaves the library without a replay.
#pragma once

#include <stdexcept>

#include "api/proof.hpp"
#include "solve/control.hpp"

namespace fewest {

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

}  // namespace fewest
