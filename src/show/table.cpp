#include <algorithm>
#include <fewest/error.hpp>
#include <fewest/show.hpp>

#include "model/grid/grid_data.hpp"
#include "model/grid/value.hpp"
#include "model/limits.hpp"
#include "show/wording.hpp"

namespace fewest {
namespace {

std::string as_field(std::string_view text) {
  if (!text.starts_with('#') && text.find_first_of(",;\t\n\" ") == std::string_view::npos)
    return std::string(text);
  std::string field = "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

/// For a grid that was not read from a table.
TableText plain_text(const Grid& grid, std::string_view extension) {
  const Cells& cells = cells_of(grid);
  TableText text;
  bool bare = extension != "csv" && extension != "tsv" && grid.row_labels().empty() &&
              grid.column_labels().empty();
  for (Symbol symbol = 0; symbol < cells.values.size(); ++symbol)
    bare = bare && characters(cells.text(symbol)).size() == 1;
  if (!bare) text.separator = extension == "tsv" ? "\t" : ",";
  for (Symbol symbol = 0; symbol < cells.values.size(); ++symbol)
    text.spellings.add(bare ? std::string(cells.text(symbol)) : as_field(cells.text(symbol)));
  std::ranges::transform(grid.column_labels(), std::back_inserter(text.header), as_field);
  std::ranges::transform(grid.row_labels(), std::back_inserter(text.labels), as_field);
  if (!text.labels.empty()) text.corner = "";
  return text;
}

std::string as_table(const Cells& cells, const TableText& text, const Order& order) {
  limits::require_at_most(cells.area(), limits::dense_cells, "cells to write");
  std::string out;
  const auto add_line = [&](const std::string* first, auto field_at) {
    if (first) out += *first + text.separator;
    for (const std::size_t column : order.columns)
      out.append(field_at(column)).append(text.separator);
    out.resize(out.size() - text.separator.size());
    out += '\n';
  };
  if (!text.header.empty())
    add_line(text.corner ? &*text.corner : nullptr,
             [&](std::size_t c) { return std::string_view(text.header[c]); });
  std::vector<Symbol> symbols(cells.columns);
  for (const std::size_t row : order.rows) {
    if (text.cells.empty())
      cells.expand_row(row, symbols);
    else
      std::copy_n(&text.cells[row * cells.columns], cells.columns, symbols.begin());
    add_line(text.labels.empty() ? nullptr : &text.labels[row],
             [&](std::size_t c) { return text.spellings[symbols[c]]; });
  }
  return out;
}

std::string as_matrix_market(const Cells& cells, const Order& order) {
  std::vector<std::size_t> column_at(cells.columns);
  for (std::size_t c = 0; c < cells.columns; ++c) column_at[order.columns[c]] = c;
  std::string entries;
  std::size_t count = 0;
  for (std::size_t r = 0; r < cells.rows; ++r)
    cells.for_each_in_row(
        order.rows[r], cells.values.find("0").value_or(Symbols::absent),
        [&](std::size_t c, Symbol symbol) {
          const std::string_view value =
              cells.values[symbol] == missing_value ? "nan" : cells.values[symbol];
          if (!is_number(value) && value != "nan")
            throw InputError("Matrix Market holds only numbers, not " + in_quotes(value));
          entries += fmt::format("{} {} {}\n", r + 1, column_at[c] + 1, value);
          ++count;
        });
  return fmt::format("%%MatrixMarket matrix coordinate real general\n{} {} {}\n{}", cells.rows,
                     cells.columns, count, entries);
}

}  // namespace

std::string to_table(const Grid& grid, const Order& order, std::string_view extension) {
  const Cells& cells = cells_of(grid);
  const auto fits = [](const std::vector<std::size_t>& lines, std::size_t size) {
    return lines.size() == size && std::ranges::max(lines) < size;
  };
  if (!fits(order.rows, cells.rows) || !fits(order.columns, cells.columns))
    throw InputError("the order does not fit the grid");
  if (extension == "mtx") return as_matrix_market(cells, order);
  const auto& kept = GridData::of(grid).text;
  return kept ? as_table(cells, *kept, order) : as_table(cells, plain_text(grid, extension), order);
}

}  // namespace fewest
