#include "core/grid_data.hpp"
#include "rules/comparison.hpp"
#include "rules/named_target.hpp"
#include "solve/explain/reasons.hpp"
#include "solve/methods.hpp"
#include "solve/placement/searches.hpp"

namespace fewest {
namespace {

/// The cells of a single row are its columns.
Finding<Swap> solve_cells_as_lines(SwapTask task, const Control& control) {
  task.rules.cells = false;
  Finding<Swap> finding = solve_task(task, control.converting(acting_on(Lines::cells)));
  if (finding.moves) finding.moves = acting_on(Lines::cells)(std::move(*finding.moves));
  if (finding.unlisted) {
    Arrangement& end = finding.unlisted->end;
    std::vector<std::size_t>& lines = task.lines(0) == 1 ? end.order.columns : end.order.rows;
    end.cells = std::exchange(lines, numbers_below(lines.size()));
    finding.unlisted->first.lines = Lines::cells;
  }
  return finding;
}

Finding<Swap> solve_cells(const SwapTask& task, const Board& board, const Control& control) {
  Finding<Swap> finding = solve_cell_swaps(board, cell_moves_of(task.source, task.rules), control);
  if (auto& why = finding.impossible; why && !why->marks.empty()) {
    const Mark& cell = why->marks[0];
    const std::string name = place_name(task.source, cell.row * board.columns + cell.column);
    why->reason = fmt::format("Cell {}, which holds {}, {}",
                              name.empty() ? cell_name(task.source, cell.row, cell.column) : name,
                              in_quotes(task.source.cell(cell.row, cell.column)), why->reason);
  }
  return finding;
}

Finding<Swap> solve_without_flips(SwapTask task, const Control& control) {
  task.rules.flips = false;
  task.flip.reset();
  Finding<Swap> finding = solve_any_target(task, control);
  if (finding.impossible)
    finding.impossible->reason += " Both grids are so nearly of one value that no flip can help.";
  return finding;
}

}  // namespace

SwapTask task_for(const SwapPuzzle& puzzle, std::size_t target,
                  const std::optional<Arrangement>& start) {
  SwapTask task{puzzle.source, puzzle.targets[target],
                rules_towards(puzzle.targets[target], puzzle.rules)};
  if (task.rules.allows_flips()) task.flip = flip_between(puzzle.source, task.target);
  if (start) task.source = arranged(puzzle.source, *start, task.flip.value_or(Flip()));
  return task;
}

Finding<Swap> solve_task(const SwapTask& task, const Control& control) {
  const std::size_t rows = task.lines(0);
  const std::size_t columns = task.lines(1);
  if (task.rules.cells && (rows == 1 || columns == 1) && task.rules.adjacent && !task.rules.fixed)
    return solve_cells_as_lines(task, control);
  if (const NamedSolver solver = solver_for(task)) return solver(task, control);
  if (const std::string_view fault = size_fault_of(task.target, rows, columns); !fault.empty())
    return Finding<Swap>::none({fmt::format("The grid is {} x {}, but {}.", rows, columns, fault)});
  const auto* grid = task.target.grid();
  if (auto why = grid ? held_label_mismatch(task, *grid) : std::nullopt)
    return Finding<Swap>::none(std::move(*why));
  const bool is_wild = has_wild_cells(task.target);
  if (!task.rules.cells && !task.flip && !is_wild) return solve_any_target(task, control);
  if (!task.rules.cells && !is_wild && task.rules.only != Only::flips && are_flips_useless(task))
    return solve_without_flips(task, control);

  if (auto why = grid ? size_mismatch(task.source, *grid) : std::nullopt)
    return Finding<Swap>::none(std::move(*why));
  const Board board = board_of(task.source, task.target, task.flip);
  if (auto why = value_shortage(board)) return Finding<Swap>::none(std::move(*why));
  if (task.rules.cells) return solve_cells(task, board, control);
  // Towards a grid of one value, it makes no difference where a line ends.
  const bool is_plain =
      !task.rules.match_labels &&
      std::ranges::adjacent_find(board.goals[0], std::not_equal_to()) == board.goals[0].end();
  if (is_plain || (!task.swaps(0) && !task.swaps(1))) return solve_flips_alone(task, board);
  return is_wild ? search_lines(task, board, {}, control) : solve_with_flips(task, board, control);
}

}  // namespace fewest
