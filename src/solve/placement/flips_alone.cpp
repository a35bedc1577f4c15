// A cell that a flip changes says whether just one of its row and its column is flipped. That ties
// lines into groups, each of which can be had in two ways: some lines flipped, or all the others.

#include "algo/partition.hpp"
#include "core/grid_data.hpp"
#include "solve/placement/placement.hpp"

namespace fewest {
namespace {

enum class Need : std::uint8_t { keep, flip, nothing, too_much };

Need need_at(const Board& board, std::size_t row, std::size_t column) {
  const Symbol cell = board.cells[row * board.columns + column];
  const Symbol wanted = board.goals[0][row * board.columns + column];
  const bool flipped_fits = Board::matches(board.flipped[cell], wanted);
  if (Board::matches(cell, wanted)) return flipped_fits ? Need::nothing : Need::keep;
  return flipped_fits ? Need::flip : Need::too_much;
}

Impossible unmendable(const Grid& grid, const Board& board, std::size_t row, std::size_t column) {
  const std::size_t place = row * board.columns + column;
  return {fmt::format("Cell {} is {}, and no move makes it {}.", cell_name(grid, row, column),
                      in_quotes(board.alphabet[board.cells[place]].text),
                      in_quotes(board.alphabet[board.goals[0][place]].text)),
          {{Mark::Kind::cell, row, column}}};
}

/// The cell clashes with those before it, most often with the corners of one rectangle.
Impossible flip_clash(const SwapTask& task, const Board& board, std::size_t row,
                      std::size_t column) {
  const Grid& grid = task.source;
  constexpr auto cell = Mark::Kind::cell;
  for (std::size_t r = 0; r < row && task.flips(0) && task.flips(1); ++r)
    for (std::size_t c = 0; c < board.columns; ++c) {
      const std::array needs{need_at(board, r, c), need_at(board, r, column),
                             need_at(board, row, c), need_at(board, row, column)};
      if (std::ranges::max(needs) > Need::flip || std::ranges::count(needs, Need::flip) % 2 == 0)
        continue;
      return {fmt::format("Of cells {}, {}, {} and {}, an odd number must change. A flip changes "
                          "two of them or none.",
                          cell_name(grid, r, c), cell_name(grid, r, column),
                          cell_name(grid, row, c), cell_name(grid, row, column)),
              {{cell, r, c}, {cell, r, column}, {cell, row, c}, {cell, row, column}}};
    }
  return {fmt::format("Any flips that make the cells before {} right leave that one wrong.",
                      cell_name(grid, row, column)),
          {{cell, row, column}}};
}

}  // namespace

Finding<Swap> solve_flips_alone(const SwapTask& task, const Board& board) {
  // Each line has a point for being kept, and the next for being flipped.
  const auto kept = [&](std::size_t axis, std::size_t line) {
    return static_cast<Point>(2 * (axis * board.rows + (task.flips(axis) ? line : 0)));
  };
  math::Partition together(2 * (board.rows + board.columns));
  for (std::size_t row = 0; row < board.rows; ++row)
    for (std::size_t column = 0; column < board.columns; ++column) {
      const Need need = need_at(board, row, column);
      if (need == Need::too_much)
        return Finding<Swap>::none(unmendable(task.source, board, row, column));
      if (need == Need::nothing) continue;
      const Point with_row = kept(1, column) + (need == Need::flip ? 1 : 0);
      together.unite(kept(0, row), with_row);
      together.unite(kept(0, row) + 1, with_row ^ 1);
      if (together.find(kept(0, row)) == together.find(kept(0, row) + 1))
        return Finding<Swap>::none(flip_clash(task, board, row, column));
    }
  // All the lines of an axis that is held share two points, and the flipped one is beyond price.
  std::vector<std::uint64_t> cost(2 * (board.rows + board.columns));
  for (std::size_t axis = 0; axis < 2; ++axis)
    for (std::size_t line = 0; line < task.lines(axis); ++line)
      cost[together.find(kept(axis, line) + 1)] += task.flips(axis) ? 1 : cost.size();
  Placement placement = unmoved(task);
  for (std::size_t axis = 0; axis < 2; ++axis)
    for (std::size_t line = 0; line < task.lines(axis); ++line) {
      const Point keep = together.find(kept(axis, line));
      const Point flip = together.find(kept(axis, line) + 1);
      placement[axis].flipped[line] =
          std::pair(cost[flip], flip) < std::pair(cost[keep], keep) ? 1 : 0;
    }
  return shortest_plan(placement, Bound::Kind::forced_flips, {}, Control({}));
}

}  // namespace fewest
