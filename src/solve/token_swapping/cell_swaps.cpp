// Where any two cells may be exchanged, the grid is one long row.
#include "solve/token_swapping/cell_swaps.hpp"

#include "solve/isomorphism/point_swaps.hpp"
#include "solve/named/sorting_swaps.hpp"
#include "solve/token_swapping/token_search.hpp"

namespace fewest {
namespace {

/// What is left for the goal's wild places; empty if the cells fall short of it.
std::optional<std::vector<Symbol>> spare_cells(const Board& board, const DenseCells& goal) {
  std::vector<std::size_t> counts(board.flipped.size());
  for (const Symbol cell : board.cells) ++counts[cell];
  for (const Symbol wanted : goal)
    if (wanted != Board::wild && counts[wanted]-- == 0) return std::nullopt;
  std::vector<Symbol> spare;
  for (Symbol symbol = 0; symbol < counts.size(); ++symbol)
    spare.insert(spare.end(), counts[symbol], symbol);
  return spare;
}

/// Wild places ask for a joker. One more place for each spare cell holds a joker and asks for that
/// cell, and splicing those places out of the cycles saves just one swap each.
Finding<Swap> swap_any_cells(const Board& board, const DenseCells& goal,
                             const std::vector<Symbol>& spare, const Control& control) {
  // A cell that lies right has no need to move.
  std::vector<Point> wrong;
  DenseCells have;
  DenseCells want;
  for (Point place = 0; place < goal.size(); ++place)
    if (board.cells[place] != goal[place]) {
      wrong.push_back(place);
      have.push_back(board.cells[place]);
      want.push_back(goal[place]);
    }
  const std::size_t places = wrong.size();
  const auto joker = static_cast<Symbol>(board.flipped.size());
  std::ranges::replace(want, Board::wild, joker);
  have.resize(places + spare.size(), joker);
  want.insert(want.end(), spare.begin(), spare.end());
  const auto without_jokers = [&](std::size_t swaps) {
    return swaps - std::min(swaps, spare.size());
  };
  PointPlan plan = fewest_sequence_swaps(
      std::move(have), std::move(want), joker + 1,
      control.with(control.any(), [&](const Progress& progress) {
        control.report(
            without_jokers(progress.lower_bound),
            progress.best ? std::optional(without_jokers(*progress.best)) : std::nullopt);
      }));
  math::Permutation ends_at = math::identity(places + spare.size());
  for (const auto& [a, b] : plan.moves.value()) std::swap(ends_at[a], ends_at[b]);
  math::Permutation destination(places);
  for (Point place = 0; place < places; ++place)
    destination[ends_at[place] < places ? ends_at[place] : ends_at[ends_at[place]]] = place;
  Finding<Swap> finding{std::vector<Swap>(), {without_jokers(plan.bound.moves), plan.bound.kind}};
  append_swaps(std::move(destination), Lines::cells, *finding.moves);
  for (Swap& move : *finding.moves) move = {Lines::cells, wrong[move.i], wrong[move.j]};
  return finding;
}

/// A swap mends two cells at most.
std::size_t least_swaps(const Board& board, const DenseCells& goal) {
  std::size_t wrong = 0;
  for (std::size_t place = 0; place < goal.size(); ++place)
    wrong += Board::matches(board.cells[place], goal[place]) ? 0 : 1;
  return (wrong + 1) / 2;
}

}  // namespace

Finding<Swap> solve_cell_swaps(const Board& board, bool adjacent, const Control& control) {
  // The nearest goal comes first, since its plan often leaves the others no chance.
  std::vector<std::pair<std::size_t, std::size_t>> nearest;
  for (const DenseCells& goal : board.goals)
    nearest.emplace_back(board.goals.size() == 1 ? 0 : least_swaps(board, goal), nearest.size());
  std::ranges::sort(nearest);
  // One goal's bound says nothing of another.
  const Control own = board.goals.size() == 1 ? control : control.with(control.any(), nullptr);
  std::optional<Finding<Swap>> best;
  for (const auto& [least, index] : nearest) {
    if (best && best->length().value_or(SIZE_MAX) <= least) break;
    const DenseCells& goal = board.goals[index];
    const auto spare = spare_cells(board, goal);
    if (!spare) continue;
    Finding<Swap> finding =
        adjacent ? swap_tokens(board, goal, own) : swap_any_cells(board, goal, *spare, own);
    if (best && best->length().value_or(SIZE_MAX) <= finding.length().value_or(SIZE_MAX))
      finding.moves = std::move(best->moves);
    if (best && best->bound.moves < finding.bound.moves) finding.bound = best->bound;
    best = std::move(finding);
  }
  if (best.value().length() == 0U) best->bound.kind = Bound::Kind::already_done;
  return std::move(*best);
}

}  // namespace fewest
