#include "core/grid_data.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

bool moves_rows(const Swap& move) { return move.lines == Lines::rows || move.lines == Lines::both; }
bool moves_columns(const Swap& move) {
  return move.lines == Lines::columns || move.lines == Lines::both;
}

}  // namespace

Order starting_order(const Grid& grid) {
  return {numbers_below(grid.rows()), numbers_below(grid.columns())};
}

std::string swap_fault(const Grid& grid, const Swap& move) {
  if (move.lines > Lines::column_flip) return "this is no known kind of move";
  const std::size_t last = is_flip(move.lines) ? move.i : std::max(move.i, move.j);
  if ((moves_rows(move) || move.lines == Lines::row_flip) && last >= grid.rows())
    return fmt::format("there is no row {}", shown(grid, last));
  if ((moves_columns(move) || move.lines == Lines::column_flip) && last >= grid.columns())
    return fmt::format("there is no column {}", shown(grid, last));
  if (move.lines == Lines::cells && last >= cells_of(grid).area())
    return "a cell lies outside the grid";
  if (move.i != move.j || is_flip(move.lines)) return "";
  return move.lines == Lines::cells ? "a swap needs two different cells"
                                    : "a swap needs two different lines";
}

void apply_swap(const Swap& move, Order& order) {
  if (moves_rows(move)) std::swap(order.rows[move.i], order.rows[move.j]);
  if (moves_columns(move)) std::swap(order.columns[move.i], order.columns[move.j]);
}

void apply_move(const Swap& move, Arrangement& arrangement) {
  Order& order = arrangement.order;
  if (move.lines == Lines::cells) {
    if (arrangement.cells.empty())
      arrangement.cells = numbers_below(order.rows.size() * order.columns.size());
    std::swap(arrangement.cells[move.i], arrangement.cells[move.j]);
  } else if (is_flip(move.lines)) {
    const bool of_rows = move.lines == Lines::row_flip;
    const std::vector<std::size_t>& lines = of_rows ? order.rows : order.columns;
    std::vector<bool>& flipped = of_rows ? arrangement.flipped_rows : arrangement.flipped_columns;
    flipped.resize(lines.size());
    flipped[lines[move.i]].flip();
  } else {
    apply_swap(move, order);
  }
}

}  // namespace fewest
