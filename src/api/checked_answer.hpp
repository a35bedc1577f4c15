// The one place where solvers meet the checker: no plan leaves the library without a replay.
#pragma once

#include <stdexcept>

#include "api/remarks/proof.hpp"
#include "solve/control.hpp"

namespace fewest {

template <class Move, class Replay>
Answer<Move> checked_answer(Finding<Move> finding, const Control& control, Replay replay) {
  Answer<Move> answer;
  answer.notes = std::move(finding.notes);
  for (const std::string& warning : finding.warnings) answer.warn(warning);
  if (finding.impossible) {
    answer.outcome = std::move(*finding.impossible);
    return answer;
  }
  if (finding.moves) {
    if (const Verdict verdict = replay(*finding.moves); !verdict.works)
      throw std::logic_error("the checker rejected a solver's plan: " + verdict.reason);
    if (finding.moves->size() < finding.bound.moves)
      throw std::logic_error("a working plan is shorter than a solver's lower bound");
  }
  if (!finding.is_proven() && !control.stopped() && !finding.ran_out_of_time &&
      !(control.any() && finding.moves))
    answer.notes.emplace_back(
        "A proof for this puzzle is beyond the search's reach, so more time would not help.");
  if (finding.is_proven())
    answer.outcome =
        Optimal<Move>{std::move(*finding.moves), std::string(proof_in_words(finding.bound.kind))};
  else if (finding.moves && control.any())
    answer.outcome = Feasible<Move>{std::move(*finding.moves), finding.bound.moves};
  else
    answer.outcome = Stopped<Move>{std::move(finding.moves), finding.bound.moves};
  return answer;
}

}  // namespace fewest
