
#include <fewest/solve.hpp>

#include "api/answering.hpp"
#include "rules/comparison.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"
#include "solve/methods.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

void require_well_formed(const SwapPuzzle& puzzle) {
  if (puzzle.targets.empty()) refuse("the puzzle has no target");
  const SwapRules rules = puzzle.rules;
  require_compatible(rules);
  const auto shares_labels = [&](const Target& target) {
    const auto* grid = target.grid();
    return grid && ((!puzzle.source.row_labels().empty() && !grid->row_labels().empty()) ||
                    (!puzzle.source.column_labels().empty() && !grid->column_labels().empty()));
  };
  if (puzzle.rules.match_labels && none_of(puzzle.targets, shares_labels))
    refuse(
        "to use `match_labels`, the source and the target must both have a header, or both have "
        "row labels");
  for (const Target& target : puzzle.targets)
    require_playable_towards(target, rules, puzzle.source.rows(), puzzle.source.columns());
}

/// Where `start` and then `further` leave the lines. Those of `further` are known by their places.
Arrangement followed_by(Arrangement start, const Arrangement& further) {
  const auto follow = [](std::vector<std::size_t>& things, const std::vector<std::size_t>& places) {
    std::vector<std::size_t> result = places;
    for (std::size_t& place : result) place = things.empty() ? place : things[place];
    things = std::move(result);
  };
  for (std::size_t row = 0; row < further.flipped_rows.size(); ++row)
    if (further.flipped_rows[row]) apply_move({Lines::row_flip, row, row}, start);
  for (std::size_t column = 0; column < further.flipped_columns.size(); ++column)
    if (further.flipped_columns[column]) apply_move({Lines::column_flip, column, column}, start);
  follow(start.order.rows, further.order.rows);
  follow(start.order.columns, further.order.columns);
  follow(start.cells, further.cells);
  return start;
}

/// Every target must allow the moves that were made.
SwapAnswer solve_on(const SwapPuzzle& puzzle, const std::vector<Swap>& made,
                    const Options& options) {
  const Control control(with_replayed_plans<Swap>(options, [&](std::vector<Swap> moves) {
    moves.insert(moves.begin(), made.begin(), made.end());
    return check(puzzle, moves).works;
  }));
  const SwapPuzzle compared = as_compared(puzzle);
  const auto start =
      made.empty() ? std::nullopt : std::optional(arrangement_after(puzzle.source, made));
  BestTarget best = solve_for_best_target(compared, start, control);
  if (start && best.finding.unlisted)
    best.finding.unlisted->end = followed_by(*start, best.finding.unlisted->end);
  SwapAnswer answer =
      checked_answer(std::move(best.finding), control, [&](const Finding<Swap>& finding) {
        const Target& target = compared.targets[best.target];
        return finding.unlisted
                   ? check_unlisted(compared.source, target, puzzle.rules, *finding.unlisted, made)
                   : check_swaps(compared.source, target, puzzle.rules, *finding.moves, made);
      });
  answer.target = best.target;
  if (auto* optimal = std::get_if<Optimal<Swap>>(&answer.outcome);
      optimal && puzzle.targets.size() > 1)
    optimal->proof += " No other target is nearer.";
  if (made.empty()) certify(compared, options, answer);
  if (answer.unlisted)
    answer.notes.push_back(fmt::format(
        "The moves are not listed, since there are over {}. The final order, and how many "
        "neighbours must be swapped to reach it, were checked instead.",
        options.most_listed_moves));
  const auto has_another_size = [&](const Target& target) {
    return target.grid() && (target.grid()->rows() != puzzle.source.rows() ||
                             target.grid()->columns() != puzzle.source.columns());
  };
  // A pattern of another size answers nobody's question, and `count` would not show why.
  if (puzzle.rules.wild && all_of(puzzle.targets, has_another_size))
    answer.warn(fmt::format("The pattern is not {} x {}, as the source is.", puzzle.source.rows(),
                            puzzle.source.columns()));
  else if (puzzle.rules.wild && none_of(compared.targets, has_wild_cells))
    answer.warn(fmt::format("No cell of a target is {}, so nothing is wild.",
                            in_quotes(*puzzle.rules.wild)));
  add_ways(compared, made, options, control, answer);
  return answer;
}

}  // namespace

SwapAnswer solve(const SwapPuzzle& puzzle, const Options& options) {
  require_well_formed(puzzle);
  return solve_on(puzzle, {}, options);
}

SwapAnswer solve_after(const SwapPuzzle& puzzle, const std::vector<Swap>& made,
                       const Options& options) {
  if (made.empty()) return solve(puzzle, options);
  if (const Verdict verdict = check(puzzle, made); verdict.bad_move)
    throw InputError(verdict.reason, fmt::format("move {}", *verdict.bad_move + 1));
  // Targets may bring different rules, and the moves made have chosen among them.
  SwapPuzzle rest = puzzle;
  std::vector<std::size_t> kept;
  rest.targets.clear();
  for (std::size_t t = 0; t < puzzle.targets.size(); ++t)
    if (puzzle.targets.size() == 1 ||
        !check_swaps(puzzle.source, puzzle.targets[t], puzzle.rules, made).bad_move) {
      kept.push_back(t);
      rest.targets.push_back(puzzle.targets[t]);
    }
  SwapAnswer answer = solve_on(rest, made, options);
  answer.target = kept[answer.target];
  return answer;
}

Verdict check(const SwapPuzzle& puzzle, const std::vector<Swap>& moves) {
  require_well_formed(puzzle);
  const SwapPuzzle compared = as_compared(puzzle);
  // The verdict for the target that the plan gets furthest with.
  const auto progress = [&](const Verdict& verdict) {
    return std::pair(verdict.works, verdict.bad_move.value_or(moves.size()));
  };
  Verdict best = check_swaps(compared.source, compared.targets[0], puzzle.rules, moves);
  for (std::size_t t = 1; t < puzzle.targets.size() && !best.works; ++t)
    if (Verdict verdict = check_swaps(compared.source, compared.targets[t], puzzle.rules, moves);
        progress(verdict) > progress(best))
      best = std::move(verdict);
  return best;
}

Arrangement arrangement_after(const Grid& grid, const std::vector<Swap>& moves) {
  Arrangement arrangement{starting_order(grid)};
  for (std::size_t index = 0; index < moves.size(); ++index) {
    std::string fault = swap_fault(grid, moves[index]);
    if (fault.empty() && (moves[index].lines == Lines::cells) != (moves[0].lines == Lines::cells))
      fault = "swaps of cells cannot be mixed with other moves";
    if (!fault.empty()) throw InputError(std::move(fault), fmt::format("move {}", index + 1));
    apply_move(moves[index], arrangement);
  }
  return arrangement;
}

Order order_after(const Grid& grid, const std::vector<Swap>& moves) {
  return arrangement_after(grid, moves).order;
}

std::string_view version() { return FEWEST_VERSION; }

}  // namespace fewest
