// The one place where solvers meet the checker: no plan leaves the library without a replay.

#include <fmt/core.h>

#include <fewest/error.hpp>
#include <fewest/solve.hpp>
#include <stdexcept>

#include "api/label_warnings.hpp"
#include "api/notes.hpp"
#include "api/proof.hpp"
#include "check/folds.hpp"
#include "check/swaps.hpp"
#include "rules/comparison.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"
#include "solve/folds/all_layers/all_layers.hpp"
#include "solve/folds/some_layers/some_layers.hpp"
#include "solve/swaps/choose_target.hpp"

namespace fewest {
namespace {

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
  if (!finding.is_proven() && !control.stopped() && !(control.any() && finding.moves))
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

void require_well_formed(const SwapPuzzle& puzzle) {
  if (puzzle.targets.empty()) throw InputError("the puzzle has no target");
  require_labels_to_match(puzzle);
  // A target that brings its own rule says for itself which sizes it has.
  for (const Target& target : puzzle.targets)
    if (const NamedTarget* named = definition_of(target); !named || named->forced_rule.empty())
      require_playable(rules_of(puzzle), puzzle.source.rows(), puzzle.source.columns());
}

}  // namespace

SwapAnswer solve(const SwapPuzzle& puzzle, const Options& options) {
  require_well_formed(puzzle);
  const Control control(options);
  const SwapPuzzle compared = with_numbers_rounded(puzzle);
  BestTarget best = solve_for_best_target(compared, control);
  SwapAnswer answer =
      checked_answer(std::move(best.finding), control, [&](const std::vector<Swap>& moves) {
        return check_swaps(compared.source, compared.targets[best.target], rules_of(puzzle), moves);
      });
  answer.target = best.target;
  if (auto* optimal = std::get_if<Optimal<Swap>>(&answer.outcome);
      optimal && puzzle.targets.size() > 1)
    optimal->proof += ", and no other target is nearer";
  if (const std::string warning = label_warning(puzzle, answer); !warning.empty())
    answer.warn(warning);
  return answer;
}

FoldAnswer solve(const FoldPuzzle& puzzle, const Options& options) {
  const Control control(options);
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  Finding<Fold> finding = puzzle.layers == Layers::all ? solve_all_layers(sheet, control)
                                                       : solve_some_layers(sheet, control);
  if (finding.impossible && puzzle.layers == Layers::all &&
      surely_folds_by_some_layers(sheet, control))
    finding.impossible->reason += " It can be folded some layers at a time: use `layers=some`.";
  for (std::string& note : allowance_notes(sheet)) finding.notes.push_back(std::move(note));
  return checked_answer(std::move(finding), control,
                        [&](const std::vector<Fold>& moves) { return check_folds(puzzle, moves); });
}

Verdict check(const SwapPuzzle& puzzle, const std::vector<Swap>& moves) {
  require_well_formed(puzzle);
  const SwapPuzzle compared = with_numbers_rounded(puzzle);
  // The verdict for the target that the plan gets furthest with.
  const auto progress = [&](const Verdict& verdict) {
    return std::pair(verdict.works, verdict.bad_move.value_or(moves.size()));
  };
  Verdict best = check_swaps(compared.source, compared.targets[0], rules_of(puzzle), moves);
  for (std::size_t t = 1; t < puzzle.targets.size() && !best.works; ++t)
    if (Verdict verdict =
            check_swaps(compared.source, compared.targets[t], rules_of(puzzle), moves);
        progress(verdict) > progress(best))
      best = std::move(verdict);
  return best;
}

Verdict check(const FoldPuzzle& puzzle, const std::vector<Fold>& moves) {
  return check_folds(puzzle, moves);
}

Order order_after(const Grid& grid, const std::vector<Swap>& moves) {
  Order order = starting_order(grid);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (std::string fault = swap_fault(grid, moves[index]); !fault.empty())
      throw InputError(std::move(fault), fmt::format("move {}", index + 1));
    apply_swap(moves[index], order);
  }
  return order;
}

std::string_view version() { return FEWEST_VERSION; }

}  // namespace fewest
