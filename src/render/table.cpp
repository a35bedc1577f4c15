#include "render/table.hpp"

#include "core/grid_data.hpp"
#include "core/names.hpp"
#include "core/written_form.hpp"
#include "render/wording.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

/// At the start of a file or a line, these would make it a comment or another format.
bool starts_oddly(std::string_view text) { return text.find_first_of("#[{(<%") == 0; }

std::string as_field(std::string_view text) {
  if (needs_apostrophe(text)) return in_double_quotes("'" + std::string(text));
  return text.empty() || starts_oddly(text) || text.find_first_of(",;\t\n\r\" ") != text.npos
             ? in_double_quotes(text)
             : std::string(text);
}

/// Whether a spreadsheet, opening a file of that extension, could run text that was not a cell of
/// such a file before.
bool would_gain_a_formula(const TableText& text, std::string_view extension) {
  const bool stays_a_cell = text.separator == "," || text.separator == ";" ||
                            (text.separator == "\t" && extension != "csv");
  const auto is_risky = [&](std::string_view field) {
    if (field.starts_with('"')) field = field.substr(1, field.size() - 2);
    if (!stays_a_cell && is_formula(field)) return true;
    for (std::size_t at = 0; text.separator != "," && (at = field.find(',', at)) != field.npos;)
      if (is_formula(field.substr(++at))) return true;
    return false;
  };
  for (Symbol symbol = 0; symbol < text.spellings.size(); ++symbol)
    if (is_risky(text.spellings[symbol])) return true;
  return is_risky(text.corner.value_or("")) || any_of(text.header, is_risky) ||
         any_of(text.labels, is_risky);
}

/// The fields of a table, ready to be joined.
struct Layout {
  std::string separator;
  std::optional<std::string> corner = {};
  std::vector<std::string> header = {};
  std::vector<std::string> labels = {};
  /// By the symbols of `typed`, or if that is null by the grid's own.
  std::vector<std::string> spellings = {};
  const DenseCells* typed = nullptr;
};

Layout typed_layout(const TableText& text, bool mended) {
  Layout layout{text.separator, text.corner, text.header, text.labels, {}, &text.cells};
  for (Symbol symbol = 0; symbol < text.spellings.size(); ++symbol)
    layout.spellings.emplace_back(text.spellings[symbol]);
  if (!mended || text.separator.empty()) return layout;
  for (std::string& field : layout.spellings)
    if (field.empty() || field == "\"\"") field = missing_value;
  for (auto* fields : {&layout.header, &layout.labels, &layout.spellings})
    for (std::string& field : *fields)
      if (!field.starts_with('"') &&
          (starts_oddly(field) || field.find_first_of(",;\t") != field.npos))
        field = in_double_quotes(field);
  return layout;
}

/// Cells that were pasted from a spreadsheet have tabs between them, which a CSV reader ignores.
Layout with_commas_for_tabs(Layout layout) {
  if (layout.separator != "\t") return layout;
  layout.separator = ",";
  const auto quote = [](std::string& field) {
    if (!field.starts_with('"') && field.find_first_of(",;\"") != field.npos)
      field = in_double_quotes(field);
  };
  if (layout.corner) quote(*layout.corner);
  for (auto* fields : {&layout.header, &layout.labels, &layout.spellings})
    std::ranges::for_each(*fields, quote);
  return layout;
}

Layout layout_of_values(const Grid& grid, std::string_view extension, bool may_be_bare) {
  const Cells& cells = cells_of(grid);
  bool bare = may_be_bare && extension != "csv" && extension != "tsv" &&
              grid.row_labels().empty() && grid.column_labels().empty();
  for (Symbol symbol = 0; bare && symbol < cells.values.size(); ++symbol)
    bare = characters(cells.text(symbol)).size() == 1 && cells.text(symbol) != "=" &&
           cells.text(symbol) != "@";
  Layout layout{bare ? "" : extension == "tsv" ? "\t" : ","};
  // With no separator to show, only quotes say that a line is one cell.
  const bool is_one_column = cells.columns == 1 && grid.row_labels().empty();
  const auto field = [&](std::string_view text) {
    std::string written = as_field(text);
    return is_one_column && !written.starts_with('"') ? in_double_quotes(text) : written;
  };
  for (Symbol symbol = 0; symbol < cells.values.size(); ++symbol)
    layout.spellings.push_back(bare ? std::string(cells.text(symbol)) : field(cells.text(symbol)));
  std::ranges::transform(grid.column_labels(), std::back_inserter(layout.header), field);
  std::ranges::transform(grid.row_labels(), std::back_inserter(layout.labels), field);
  if (!layout.labels.empty()) layout.corner = "";
  return layout;
}

std::string as_table(const Cells& cells, const Layout& text, const Order& order) {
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
    if (text.typed == nullptr)
      cells.expand_row(row, symbols);
    else
      std::copy_n(&(*text.typed)[row * cells.columns], cells.columns, symbols.begin());
    add_line(text.labels.empty() ? nullptr : &text.labels[row],
             [&](std::size_t c) { return std::string_view(text.spellings[symbols[c]]); });
  }
  return out;
}

}  // namespace

std::string to_checklist(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  if (!answer.moves()) refuse("there is no plan to list");
  std::string out = "step,move,this,at,with,at,done\n";
  Arrangement played{starting_order(puzzle.source)};
  std::size_t step = 0;
  for (const Swap& move : *answer.moves()) {
    auto [a, b] = moved_by(puzzle.source, played, move);
    if (is_flip(move.lines)) b = {};
    out += fmt::format("{},{} {}", ++step, is_flip(move.lines) ? "flip" : "swap", name(move.lines));
    for (const std::string& field : {a.thing, a.place, b.thing, b.place})
      out += "," + (field.empty() ? "" : as_field(field));
    out += ",\n";
    apply_move(move, played);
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

std::optional<std::string> table_in_form(const Grid& grid, const Order& order,
                                         std::string_view extension, TableForm form) {
  const Cells& cells = cells_of(grid);
  limits::require_at_most(cells.area(), limits::dense_cells, "cells to write");
  const TableText* kept = GridData::of(grid).text.get();
  std::string out = kept && kept->byte_order_mark ? "\ufeff" : "";
  if (form == TableForm::typed || form == TableForm::mended) {
    const bool needs_separator = extension == "csv" || extension == "tsv";
    if (!kept || !kept->is_typed ||
        (needs_separator && kept->separator.find_first_of(",;\t") != 0) ||
        would_gain_a_formula(*kept, extension))
      return std::nullopt;
    Layout layout = typed_layout(*kept, form == TableForm::mended);
    if (extension == "csv") layout = with_commas_for_tabs(std::move(layout));
    return out + as_table(cells, layout, order);
  }
  Layout layout = layout_of_values(grid, extension, form == TableForm::values);
  if (form != TableForm::separated && kept && kept->corner && layout.corner &&
      kept->corner->find('"') == nowhere && !kept->corner->empty())
    layout.corner = as_field(*kept->corner);
  if (form == TableForm::marked)
    out += fmt::format("{0}{1}header={2}{1}labels={3}\n", table_mark, layout.separator,
                       !layout.header.empty(), !layout.labels.empty());
  return out + as_table(cells, layout, order);
}

}  // namespace fewest
