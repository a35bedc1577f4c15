#include "core/arranged.hpp"

#include "core/grid_data.hpp"

namespace fewest {

Written Flip::of(const Written& cell) const {
  const std::string opposite = negated(cell.value);
  Written flipped = exchanged ? (*exchanged)[cell.value == (*exchanged)[0].value ? 1 : 0]
                              : Written{opposite, opposite};
  if (flipped.value == cell.value) return cell;
  // A sign stays a sign where it can.
  const std::string_view text = cell.text;
  if (const SignPair* signs = cell.text == cell.value ? nullptr : signs_for({&text, 1}))
    for (const Written& sign : *signs)
      if (sign.value == flipped.value) return sign;
  return flipped;
}

Symbol Alphabet::add(const Written& cell) {
  const Symbol symbol = values_.add(cell.value);
  if (symbol == texts_.size()) texts_.push_back(cell.text);
  return symbol;
}

Cells Alphabet::as_cells(std::size_t rows, std::size_t columns, DenseCells symbols) && {
  return {rows, columns, std::move(values_), std::move(texts_), std::move(symbols)};
}

Written written(const Cells& cells, Symbol symbol) {
  return {std::string(cells.values[symbol]), std::string(cells.text(symbol))};
}

std::vector<Written> values_in(const Cells& cells) {
  std::vector<Written> values;
  const std::vector<std::uint64_t> counts = cells.counts();
  for (Symbol symbol = 0; symbol < counts.size(); ++symbol)
    if (counts[symbol] != 0) values.push_back(written(cells, symbol));
  return values;
}

DenseCells written_out(const Cells& cells) {
  limits::require_shape(cells.rows, cells.columns, limits::dense_cells);
  DenseCells symbols(cells.rows * cells.columns);
  for (std::size_t row = 0; row < cells.rows; ++row)
    cells.expand_row(row, std::span(symbols).subspan(row * cells.columns, cells.columns));
  return symbols;
}

Grid arranged(const Grid& grid, const Arrangement& arrangement, const Flip& flip) {
  const auto& [order, moved_cells, flipped_rows, flipped_columns] = arrangement;
  if (moved_cells.empty() && flipped_rows.empty() && flipped_columns.empty())
    return rearranged(grid, order);
  const Cells& cells = cells_of(grid);
  const DenseCells before = written_out(cells);
  DenseCells after(before.size());
  Alphabet alphabet;
  std::vector<std::array<Symbol, 2>> renamed(cells.values.size(),
                                             {Symbols::absent, Symbols::absent});
  for (std::size_t row = 0, place = 0; row < cells.rows; ++row)
    for (std::size_t column = 0; column < cells.columns; ++column, ++place) {
      const std::size_t from = moved_cells.empty() ? place : moved_cells[place];
      const bool is_flipped = (!flipped_rows.empty() && flipped_rows[row]) !=
                              (!flipped_columns.empty() && flipped_columns[column]);
      Symbol& symbol = renamed[before[from]][is_flipped ? 1 : 0];
      if (symbol == Symbols::absent) {
        const Written cell = written(cells, before[from]);
        symbol = alphabet.add(is_flipped ? flip.of(cell) : cell);
      }
      after[place] = symbol;
    }
  return rearranged(
      with_cells(grid, std::move(alphabet).as_cells(cells.rows, cells.columns, std::move(after))),
      order);
}

}  // namespace fewest
