

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/value.hpp"

namespace fewest {
namespace {

std::string line_name(std::string_view noun, std::size_t index, std::size_t number,
                      const std::vector<std::string>& labels) {
  return labels.empty() ? fmt::format("{} {}", noun, number)
                        : fmt::format("{} {} ({})", noun, number, in_quotes(labels[index]));
}

/// Of up to 64 numbers. One multiplication gathers a bit from each of eight bytes.
Word lowest_bits(std::span<const int> numbers) {
  std::array<std::uint8_t, word_bits> bytes{};
  std::ranges::transform(numbers, bytes.begin(),
                         [](int number) { return static_cast<std::uint8_t>(number & 1); });
  Word word = 0;
  for (std::size_t first = 0; first < numbers.size(); first += 8) {
    Word eight = 0;
    for (std::size_t i = 0; i < 8; ++i) eight |= Word{bytes[first + i]} << (8 * i);
    word |= (eight * 0x0102'0408'1020'4080 >> 56) << first;
  }
  return word;
}

void require_label_count(const std::vector<std::string>& labels, std::size_t lines,
                         std::string_view noun) {
  if (!labels.empty() && labels.size() != lines)
    refuse("{} for {}", counted(labels.size(), "label"), counted(lines, noun));
}

}  // namespace

Grid GridData::wrap(GridData data) {
  Grid grid;
  grid.data_ = std::make_shared<const GridData>(std::move(data));
  return grid;
}

Grid grid_of(Cells cells) {
  return GridData::wrap({std::make_shared<const Cells>(std::move(cells))});
}

Grid with_cells(const Grid& grid, Cells cells) {
  GridData data{std::make_shared<const Cells>(std::move(cells)), grid.row_labels(),
                grid.column_labels()};
  data.first_number = GridData::of(grid).first_number;
  return GridData::wrap(std::move(data));
}

Grid rearranged(const Grid& grid, const Order& order) {
  const Cells& cells = cells_of(grid);
  std::vector<std::size_t> place(cells.columns);
  for (std::size_t c = 0; c < cells.columns; ++c) place[order.columns[c]] = c;
  Cells moved;
  if (cells.is_sparse()) {
    SparseBuilder builder(cells.rows, cells.columns);
    for (std::size_t r = 0; r < cells.rows; ++r)
      cells.for_each_in_row(order.rows[r], 0, [&](std::size_t c, Symbol symbol) {
        builder.add(r, place[c], builder.symbol(cells.values[symbol]));
      });
    moved = builder.finish();
  } else {
    limits::require_shape(cells.rows, cells.columns, limits::dense_cells);
    DenseCells symbols(cells.rows * cells.columns);
    for (std::size_t r = 0; r < cells.rows; ++r)
      cells.for_each_in_row(order.rows[r], 0, [&](std::size_t c, Symbol symbol) {
        symbols[r * cells.columns + place[c]] = symbol;
      });
    moved = cells_from_symbols(cells.rows, cells.columns, cells.values, std::move(symbols));
    // A sign that was text stays text, though flips may have left no other symbol beside it.
    if (!moved.spellings.empty()) moved.values = cells.values;
    moved.spellings = cells.spellings;
  }
  const auto in_order = [](const std::vector<std::string>& labels,
                           const std::vector<std::size_t>& lines) {
    std::vector<std::string> result;
    for (std::size_t i = 0; i < labels.size(); ++i) result.push_back(labels[lines[i]]);
    return result;
  };
  return with_cells(grid, std::move(moved))
      .with_labels(in_order(grid.row_labels(), order.rows),
                   in_order(grid.column_labels(), order.columns));
}

std::string place_name(const Grid& grid, std::size_t place) {
  const auto& [rows, columns] = std::tie(grid.row_labels(), grid.column_labels());
  if ((rows.empty() && grid.rows() > 1) || (columns.empty() && grid.columns() > 1)) return "";
  const std::string row = rows.empty() || grid.rows() == 1 ? "" : rows[place / grid.columns()];
  const std::string column =
      columns.empty() || grid.columns() == 1 ? "" : columns[place % grid.columns()];
  const bool is_a_well = !row.empty() && !column.empty() && is_letter(row.back()) &&
                         row.size() <= 2 && is_digit(column[0]);
  return row + (row.empty() || column.empty() || is_a_well ? "" : ", ") + column;
}

std::string cell_name(const Grid& grid, std::size_t row, std::size_t column) {
  return fmt::format("({}, {})", shown(grid, row), shown(grid, column));
}

std::string row_name(const Grid& grid, std::size_t row, std::string_view noun) {
  return line_name(noun, row, shown(grid, row), grid.row_labels());
}
std::string column_name(const Grid& grid, std::size_t column) {
  return line_name("column", column, shown(grid, column), grid.column_labels());
}

Grid Grid::from_rows(const std::vector<std::string>& rows) {
  return grid_of(
      cells_from_characters(std::vector<std::string_view>(rows.begin(), rows.end()), row_place));
}

Grid Grid::from_cells(const std::vector<std::vector<std::string>>& rows) {
  const std::size_t columns = rows.empty() ? 0 : rows.front().size();
  for (std::size_t r = 0; r < rows.size(); ++r)
    require_width(rows[r].size(), columns, r, row_place);
  DenseBuilder builder(rows.size(), columns);
  for (const auto& row : rows) builder.add(std::vector<std::string_view>(row.begin(), row.end()));
  return grid_of(builder.finish());
}

Grid Grid::from_numbers(const std::vector<std::vector<int>>& rows) {
  const std::size_t columns = rows.empty() ? 0 : rows.front().size();
  limits::require_shape(rows.size(), columns, limits::dense_cells);
  BitMatrix bits(rows.size(), columns);

  int any = 0;
  int all = 1;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    if (rows[r].size() != columns) require_width(rows[r].size(), columns, r, row_place);
    for (const int cell : rows[r]) any |= cell, all &= cell;
    for (std::size_t first = 0; first < columns; first += word_bits)
      bits.row(r)[first / word_bits] =
          lowest_bits(std::span(rows[r]).subspan(first, std::min(word_bits, columns - first)));
  }
  if (any == 1 && all == 0) return grid_of(cells_from_bits(std::move(bits), {'0', '1'}));
  std::vector<std::vector<std::string>> cells(rows.size());
  for (std::size_t r = 0; r < rows.size(); ++r)
    for (const int cell : rows[r]) cells[r].push_back(std::to_string(cell));
  return from_cells(cells);
}

Grid Grid::from_codes(std::size_t rows, std::size_t columns, std::span<const std::uint32_t> codes,
                      const std::vector<std::string>& values) {
  limits::require_shape(rows, columns, limits::dense_cells);
  if (codes.size() != rows * columns)
    refuse("{} for a grid of {} x {}", counted(codes.size(), "code"), rows, columns);
  Symbols used;
  std::vector<Symbol> symbol_of(values.size(), Symbols::absent);
  DenseCells symbols(codes.size());
  for (std::size_t i = 0; i < codes.size(); ++i) {
    if (codes[i] >= values.size())
      refuse_at(row_place(i / columns), "code {} has no value", codes[i]);
    Symbol& symbol = symbol_of[codes[i]];
    if (symbol == Symbols::absent) symbol = used.add(value_of(values[codes[i]]));
    symbols[i] = symbol;
  }
  return grid_of(cells_from_symbols(rows, columns, std::move(used), std::move(symbols)));
}

Grid Grid::from_entries(std::size_t rows, std::size_t columns, const std::vector<Entry>& entries) {
  SparseBuilder builder(rows, columns);
  for (const Entry& entry : entries) {
    if (entry.row >= rows || entry.column >= columns)
      refuse_at(fmt::format("entry ({}, {})", entry.row, entry.column),
                "it lies outside the grid of {} x {}", rows, columns);
    builder.add(entry.row, entry.column, builder.symbol(entry.value));
  }
  return grid_of(builder.finish());
}

Grid Grid::with_labels(std::vector<std::string> row_labels,
                       std::vector<std::string> column_labels) const {
  require_label_count(row_labels, rows(), "row");
  require_label_count(column_labels, columns(), "column");
  GridData data{data_->cells, std::move(row_labels), std::move(column_labels)};
  data.first_number = data_->first_number;
  return GridData::wrap(std::move(data));
}

Grid Grid::counted_from_one() const {
  GridData data = *data_;
  data.first_number = 1;
  return GridData::wrap(std::move(data));
}

std::size_t Grid::rows() const { return data_->cells->rows; }
std::size_t Grid::columns() const { return data_->cells->columns; }
const std::vector<std::string>& Grid::row_labels() const { return data_->row_labels; }
const std::vector<std::string>& Grid::column_labels() const { return data_->column_labels; }

std::string Grid::cell(std::size_t row, std::size_t column) const {
  if (row >= rows() || column >= columns()) throw std::out_of_range("no such cell in the grid");
  return std::string(data_->cells->text(data_->cells->at(row, column)));
}

}  // namespace fewest
