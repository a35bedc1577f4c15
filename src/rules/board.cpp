#include "rules/board.hpp"

#include <fewest/solve.hpp>

#include "core/grid_data.hpp"
#include "rules/comparison.hpp"
#include "rules/named_target.hpp"

namespace fewest {
namespace {

bool takes_any_two_symbols(const Target& target) {
  const NamedTarget* named = definition_of(target);
  return named && named->takes_any_two_symbols;
}

/// What makes a chessboard with a number that fills the whole source; nothing does with text.
std::optional<Written> partner_of(const Written& lone) {
  const std::string_view text = lone.text;
  if (const SignPair* signs = signs_for({&text, 1})) return Flip{*signs}.of(lone);
  if (lone.value == "0" || lone.value == "1") return Flip{{{{{"0", "0"}, {"1", "1"}}}}}.of(lone);
  return is_number(lone.value) ? std::optional(Flip().of(lone)) : std::nullopt;
}

DenseCells in_alphabet(const Cells& cells, Alphabet& alphabet) {
  std::vector<Symbol> renamed(cells.values.size());
  for (Symbol symbol = 0; symbol < renamed.size(); ++symbol)
    renamed[symbol] =
        cells.values[symbol] == wild_value ? Board::wild : alphabet.add(written(cells, symbol));
  DenseCells symbols = written_out(cells);
  for (Symbol& symbol : symbols) symbol = renamed[symbol];
  return symbols;
}

/// `pattern` in the given two values, both ways round.
std::vector<DenseCells> colourings(const Cells& pattern, const std::vector<Written>& values,
                                   Alphabet& alphabet) {
  if (pattern.area() == 1) return {{Board::wild}};
  if (values.size() != 2) return {};
  Symbol for_zero = alphabet.add(values[0]);
  Symbol for_one = alphabet.add(values[1]);
  std::vector<DenseCells> goals(2, written_out(pattern));
  // Not by indexing a pair of colours: g++ 12.2 vectorises that loop wrongly at -O3.
  for (DenseCells& goal : goals) {
    for (Symbol& symbol : goal) symbol = symbol == 0 ? for_zero : for_one;
    std::swap(for_zero, for_one);
  }
  return goals;
}

}  // namespace

Flip flip_between(const Grid& source, const Target& target) {
  std::vector<Written> values = values_in(cells_of(source));
  if (takes_any_two_symbols(target)) {
    if (values.size() == 1)
      if (const auto partner = partner_of(values[0])) values.push_back(*partner);
  } else {
    for (Written& value : values_in(cells_of(grid_of(target, source.rows(), source.columns()))))
      if (values.size() <= 2 && value.value != wild_value &&
          std::ranges::find(values, value.value, &Written::value) == values.end())
        values.push_back(std::move(value));
  }
  return values.size() == 2 ? Flip{{{values[0], values[1]}}} : Flip();
}

Grid grid_after(const SwapPuzzle& puzzle, const Arrangement& arrangement, std::size_t target) {
  const Grid& grid = puzzle.source;
  const auto fits = [](const std::vector<std::size_t>& things, std::uint64_t size) {
    return things.size() == size && std::ranges::max(things) < size;
  };
  const auto& [order, cells, flipped_rows, flipped_columns] = arrangement;
  if (!fits(order.rows, grid.rows()) || !fits(order.columns, grid.columns()) ||
      (!cells.empty() && !fits(cells, cells_of(grid).area())) ||
      (!flipped_rows.empty() && flipped_rows.size() != grid.rows()) ||
      (!flipped_columns.empty() && flipped_columns.size() != grid.columns()))
    refuse("the arrangement does not fit the grid");
  if (flipped_rows.empty() && flipped_columns.empty()) return arranged(grid, arrangement, {});
  const SwapPuzzle compared = as_compared(puzzle);
  return arranged(compared.source, arrangement,
                  flip_between(compared.source, compared.targets.at(target)));
}

Board board_of(const Grid& source, const Target& target, const std::optional<Flip>& flip) {
  Board board{source.rows(), source.columns()};
  board.cells = in_alphabet(cells_of(source), board.alphabet);
  if (size_fault_of(target, board.rows, board.columns).empty()) {
    const Grid goal = grid_of(target, board.rows, board.columns);
    if (takes_any_two_symbols(target))
      board.goals = colourings(cells_of(goal),
                               flip && flip->exchanged
                                   ? std::vector(flip->exchanged->begin(), flip->exchanged->end())
                                   : values_in(cells_of(source)),
                               board.alphabet);
    else if (goal.rows() == board.rows && goal.columns() == board.columns)
      board.goals.push_back(in_alphabet(cells_of(goal), board.alphabet));
  }
  for (Symbol symbol = 0; symbol < board.alphabet.size(); ++symbol) {
    const Written cell = board.alphabet[symbol];
    // A sparse grid has a symbol for 0 even if no cell has, and then 0 is neither of two values.
    const bool flips = flip && (!flip->exchanged || cell.value == (*flip->exchanged)[0].value ||
                                cell.value == (*flip->exchanged)[1].value);
    board.flipped.push_back(flips ? board.alphabet.add(flip->of(cell)) : symbol);
  }
  return board;
}

}  // namespace fewest
