#include <fmt/core.h>

#include <fewest/error.hpp>
#include <fewest/solve.hpp>

#include "api/checked_answer.hpp"
#include "api/remarks/label_warnings.hpp"
#include "check/swaps.hpp"
#include "model/grid/grid_data.hpp"
#include "rules/comparison.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"
#include "solve/swaps/choose_target.hpp"

namespace fewest {
namespace {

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

SwapAnswer solve_after(const SwapPuzzle& puzzle, const std::vector<Swap>& made,
                       const Options& options) {
  if (made.empty()) return solve(puzzle, options);
  if (const Verdict verdict = check(puzzle, made); verdict.bad_move)
    throw InputError(verdict.reason, fmt::format("move {}", *verdict.bad_move + 1));
  SwapPuzzle rest = puzzle;
  rest.source = rearranged(puzzle.source, order_after(puzzle.source, made));
  // Targets may bring different rules, and the moves made have chosen among them.
  std::vector<std::size_t> kept;
  rest.targets.clear();
  for (std::size_t t = 0; t < puzzle.targets.size(); ++t)
    if (!check_swaps(puzzle.source, puzzle.targets[t], rules_of(puzzle), made).bad_move) {
      kept.push_back(t);
      rest.targets.push_back(puzzle.targets[t]);
    }
  SwapAnswer answer = solve(rest, options);
  answer.target = kept[answer.target];
  return answer;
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
