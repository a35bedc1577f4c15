// Where any two cells may be exchanged, the grid is one long row.
#include "solve/isomorphism/point_swaps.hpp"
#include "solve/methods.hpp"
#include "solve/named/shapes.hpp"
#include "solve/token_swapping/graph_swaps.hpp"

namespace fewest {
namespace {

/// What is left for the goal's wild places; empty if the cells fall short of it.
std::optional<std::vector<Symbol>> spare_cells(const DenseCells& cells, const DenseCells& goal,
                                               std::size_t symbols) {
  std::vector<std::size_t> counts(symbols);
  for (const Symbol cell : cells) ++counts[cell];
  for (const Symbol wanted : goal)
    if (wanted != Board::wild && counts[wanted]-- == 0) return std::nullopt;
  std::vector<Symbol> spare;
  for (Symbol symbol = 0; symbol < counts.size(); ++symbol)
    spare.insert(spare.end(), counts[symbol], symbol);
  return spare;
}

/// Wild places ask for a joker. One more place for each spare cell holds a joker and asks for that
/// cell, and splicing those places out of the cycles saves just one swap each.
Finding<Swap> swap_any_cells(const DenseCells& cells, const DenseCells& goal, std::size_t symbols,
                             const Control& control) {
  const std::vector<Symbol> spare = spare_cells(cells, goal, symbols).value();
  // A cell that lies right has no need to move.
  std::vector<Point> wrong;
  DenseCells have;
  DenseCells want;
  for (Point place = 0; place < goal.size(); ++place)
    if (cells[place] != goal[place]) {
      wrong.push_back(place);
      have.push_back(cells[place]);
      want.push_back(goal[place]);
    }
  const std::size_t places = wrong.size();
  const auto joker = static_cast<Symbol>(symbols);
  std::ranges::replace(want, Board::wild, joker);
  have.resize(places + spare.size(), joker);
  want.insert(want.end(), spare.begin(), spare.end());
  const auto without_jokers = [&](std::size_t swaps) {
    return swaps - std::min(swaps, spare.size());
  };
  const auto on_the_board = [&](const std::vector<Swap>& with_jokers) {
    math::Permutation ends_at = math::identity(places + spare.size());
    for (const Swap& move : with_jokers) std::swap(ends_at[move.i], ends_at[move.j]);
    math::Permutation destination(places);
    for (Point place = 0; place < places; ++place)
      destination[ends_at[place] < places ? ends_at[place] : ends_at[ends_at[place]]] = place;
    std::vector<Swap> moves;
    append_swaps(std::move(destination), Lines::cells, moves);
    for (Swap& move : moves) move = {Lines::cells, wrong[move.i], wrong[move.j]};
    return moves;
  };
  const PointPlan plan = fewest_sequence_swaps(
      std::move(have), std::move(want), joker + 1,
      control.with(control.any(), [&](const Progress& progress) {
        control.report(without_jokers(progress.lower_bound),
                       progress.best ? std::optional(without_jokers(*progress.best)) : std::nullopt,
                       converted(progress.plan, on_the_board));
      }));
  return {on_the_board(swaps_of(plan.moves.value())),
          {without_jokers(plan.bound.moves), plan.bound.kind}};
}

/// A swap mends two cells at most.
std::size_t least_swaps(const Board& board, const DenseCells& goal) {
  std::size_t wrong = 0;
  for (std::size_t place = 0; place < goal.size(); ++place)
    wrong += Board::matches(board.cells[place], goal[place]) ? 0 : 1;
  return (wrong + 1) / 2;
}

Finding<Swap> swap_towards(const Board& board, const DenseCells& given, const CellMoves& allowed,
                           const Control& control) {
  // A wild place keeps a fixed cell too.
  DenseCells pinned = allowed.fixed.empty() ? DenseCells() : given;
  for (const Point place : allowed.fixed) {
    if (!Board::matches(board.cells[place], given[place]))
      return Finding<Swap>::none(
          {"never moves, but the target has another value there.",
           {{Mark::Kind::cell, place / board.columns, place % board.columns}}});
    pinned[place] = board.cells[place];
  }
  const DenseCells& goal = allowed.fixed.empty() ? given : pinned;
  if (!spare_cells(board.cells, goal, board.flipped.size()))
    return Finding<Swap>::none({"The cells that may move are not those that the target needs."});
  if (allowed.is_free) return swap_any_cells(board.cells, goal, board.flipped.size(), control);
  const Control of_a_part = control.with(control.any(), nullptr);
  const auto swap_freely = [&](const DenseCells& cells, const DenseCells& wanted) {
    return swap_any_cells(cells, wanted, std::ranges::max(cells) + 1, of_a_part);
  };
  return swap_along(board, goal, allowed, swap_freely, control);
}

}  // namespace

Finding<Swap> solve_cell_swaps(const Board& board, const CellMoves& allowed,
                               const Control& control) {
  // The nearest goal comes first, since its plan often leaves the others no chance.
  std::vector<std::pair<std::size_t, std::size_t>> nearest;
  for (const DenseCells& goal : board.goals)
    nearest.emplace_back(board.goals.size() == 1 ? 0 : least_swaps(board, goal), nearest.size());
  std::ranges::sort(nearest);
  // One goal's bound says nothing of another.
  const Control own = board.goals.size() == 1 ? control : control.with(control.any(), nullptr);
  std::optional<Finding<Swap>> best;
  Impossible why;
  for (const auto& [least, index] : nearest) {
    if (best && best->length().value_or(SIZE_MAX) <= least) break;
    Finding<Swap> finding = swap_towards(board, board.goals[index], allowed, own);
    if (finding.impossible) {
      why = std::move(*finding.impossible);
      continue;
    }
    if (best && best->length().value_or(SIZE_MAX) <= finding.length().value_or(SIZE_MAX))
      finding.moves = std::move(best->moves);
    if (best && best->bound.moves < finding.bound.moves) finding.bound = best->bound;
    best = std::move(finding);
  }
  if (!best) return Finding<Swap>::none(std::move(why));
  if (best->length() == 0U) best->bound.kind = Bound::Kind::already_done;
  return std::move(*best);
}

}  // namespace fewest
