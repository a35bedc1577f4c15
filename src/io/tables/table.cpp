#include "io/tables/table.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/parallel.hpp"
#include "core/value.hpp"
#include "core/written_form.hpp"
#include "io/tables/margins.hpp"

namespace fewest {
namespace {

using table::Cut;
using table::Fields;
using table::Origin;

/// One cut, and all that its grids are built from.
struct Table {
  std::shared_ptr<const std::string> text;
  Cut cut;
  ReadOptions options;
  Origin origin;

  [[nodiscard]] bool is_exact() const { return origin.kind == Origin::Kind::exact; }
  [[nodiscard]] std::vector<std::string> names(std::size_t axis, bool skips_corner) const;
  [[nodiscard]] std::string_view as_value(std::string_view cell,
                                          std::deque<std::string>& store) const;
  [[nodiscard]] GridReading grid(bool has_labels, bool has_header) const;
};

Grid grid_of_characters(std::span<const Line> lines, bool is_tidied) {
  std::vector<std::string_view> rows;
  for (const Line& line : lines) {
    std::string_view& row = rows.emplace_back(is_tidied ? trimmed(line.text) : line.text);
    if (is_tidied && table::is_quoted(row)) row = row.substr(1, row.size() - 2);
  }
  return grid_of(
      cells_from_characters(rows, [&](std::size_t row) { return line_place(lines[row].number); }));
}

std::vector<std::string> Table::names(std::size_t axis, bool skips_corner) const {
  std::vector<std::string> texts;
  Fields fields;
  cut.cells_of(0, fields);
  if (axis == 0) fields.resize(1);
  texts.reserve(axis == 0 ? cut.lines.size() : cut.width);
  for (const std::string_view field : std::span(fields).subspan(skips_corner ? 1 : 0))
    texts.push_back(table::unquoted(field, is_exact()));
  for (std::size_t line = 1; axis == 0 && line < cut.lines.size(); ++line)
    texts.push_back(table::unquoted(cut.first_cell(line, fields), is_exact()));
  return texts;
}

/// Without quotes, marks between thousands, or a decimal comma.
std::string_view Table::as_value(std::string_view cell, std::deque<std::string>& store) const {
  // Zeros in front only line such columns up.
  if (cut.separator == table::spaces)
    while (is_padded(cell)) cell.remove_prefix(1);
  const auto is_marked = [&](char c) {
    return c == '"' || c == ',' || c == ' ' || (c == '.' && cut.has_decimal_comma);
  };
  if (std::ranges::none_of(cell, is_marked)) return cell;
  std::string& value = store.emplace_back(table::unquoted(cell, is_exact()));
  if (is_exact()) return value;
  // A workbook knows that 1E3 or 1.10 is text here, and marks it so.
  if (origin.kind == Origin::Kind::sheet && is_number(value) && value_of(value) != value)
    return value.insert(0, "'");
  for (const char mark : {' ', cut.has_decimal_comma ? '.' : ','})
    if (table::groups_thousands(value, mark)) std::erase(value, mark);
  if (options.decimal_comma != false) value = table::with_decimal_point(value).value_or(value);
  return value;
}

GridReading Table::grid(bool has_labels, bool has_header) const {
  std::vector<std::string> remarks = cut.remarks;
  if (!origin.remark.empty()) remarks.push_back(origin.remark);
  if (has_labels) remarks.insert(remarks.begin(), "row labels");
  if (has_header) remarks.insert(remarks.begin(), "header row");
  if (cut.separator == table::no_separator && !has_labels && !has_header) {
    remarks.insert(remarks.begin(), "rows of characters");
    return {grid_of_characters(cut.lines, true), remarks};
  }
  const std::size_t top = has_header ? 1 : 0;
  const std::size_t left = has_labels ? 1 : 0;
  if (cut.lines.size() == top) cut.lines[0].fail("there are no rows below the header");
  Fields fields;
  // A line too short for its cells is found before memory is taken for a table of that width.
  for (std::size_t line = 0; line < cut.lines.size(); ++line)
    if (cut.lines[line].text.size() + 1 < cut.width) cut.cells_of(line, fields);

  auto typed = std::make_shared<TableText>();
  typed->byte_order_mark = origin.byte_order_mark;
  typed->is_typed = origin.kind == Origin::Kind::typed;
  if (cut.separator != table::no_separator)
    typed->separator = cut.separator == table::whole_line ? '\t' : cut.separator;
  GridData data;
  if (has_header) {
    data.column_labels = names(1, has_labels);
    cut.cells_of(0, fields);
    if (has_labels && !cut.has_short_header)
      typed->corner = typed->is_typed ? std::string(fields[0]) : table::unquoted(fields[0]);
    typed->header.assign(fields.begin() + static_cast<std::ptrdiff_t>(left), fields.end());
  }
  DenseBuilder builder(cut.lines.size() - top, cut.width - left, thread_count(options.threads));
  if (has_labels) data.row_labels.reserve(cut.lines.size());
  // Only a line with one of these can have a cell to respell.
  std::string marks = cut.separator == ',' ? "\" " : "\" ,";
  std::erase_if(marks, [rows = text_of(cut.lines.subspan(top))](char c) {
    return rows.find(c) == std::string_view::npos;
  });
  std::deque<std::string> store;
  for (std::size_t line = top; line < cut.lines.size(); ++line) {
    cut.cells_of(line, fields);
    if (has_labels) data.row_labels.push_back(table::unquoted(fields[0], is_exact()));
    const auto cells = std::span(fields).subspan(left);
    if (options.keep_text) {
      if (has_labels) typed->labels.emplace_back(fields[0]);
      typed->cells.resize(typed->cells.size() + cells.size());
      typed->spellings.add_all(cells, std::span(typed->cells).last(cells.size()));
    }
    const auto has = [&](char c) { return cut.lines[line].text.find(c) != std::string_view::npos; };
    store.clear();
    if (cut.has_decimal_comma || cut.separator == table::spaces || std::ranges::any_of(marks, has))
      for (std::string_view& cell : cells) cell = as_value(cell, store);
    builder.add(cells);
  }
  data.cells = std::make_shared<const Cells>(builder.finish());
  if (options.keep_text) data.text = typed;
  return {GridData::wrap(std::move(data)), remarks};
}

std::array<Sign, 2> signs_of(const Table& table) {
  const Cut& cut = table.cut;
  std::array<Sign, 2> signs{};
  if (cut.separator != table::no_separator) signs = table::margin_signs(cut, table.options.wild);
  const std::array told{table.options.labels ? table.options.labels : cut.margins[0],
                        table.options.header ? table.options.header : cut.margins[1]};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    // With no header, nothing shows a first column to be labels.
    if (table.origin.is_literal || told[1] == false)
      signs[axis] = std::min(signs[axis], Sign::possible);
    if (told[axis]) signs[axis] = *told[axis] ? Sign::told : Sign::none;
  }
  return signs;
}

/// Near the top left, among the cells that are names under no reading.
bool shows_over_two_values(const Table& table) {
  constexpr std::size_t most = 20;
  std::set<std::string> values;
  std::deque<std::string> store;
  Fields fields;
  for (std::size_t line = 1; line < std::min(table.cut.lines.size(), most); ++line) {
    table.cut.cells_of(line, fields);
    for (std::size_t column = 1; column < std::min(fields.size(), most); ++column)
      values.insert(value_of(table.as_value(fields[column], store)));
  }
  return values.size() > 2;
}

void add_readings(const std::shared_ptr<const Table>& table, std::vector<Reading>& readings) {
  const Cut& cut = table->cut;
  const std::array<Sign, 2> signs = signs_of(*table);
  const bool has_over_two_values =
      cut.separator != table::no_separator && shows_over_two_values(*table);
  Fields top;
  cut.cells_of(0, top);
  const auto margin = [&](std::size_t axis, bool skips_corner) {
    const bool has_title = axis == 0 && skips_corner && !table::is_empty_corner(top[0]);
    return Margin{signs[axis], false, has_title ? table::unquoted(top[0]) : "",
                  lazily([=] { return Names(table->names(axis, skips_corner)); })};
  };
  const std::array margins{margin(0, false), margin(0, true), margin(1, false), margin(1, true)};
  const auto allows = [&](std::size_t axis, bool takes) {
    return signs[axis] != (takes ? Sign::none : Sign::told);
  };
  const auto evident_first = [&](std::size_t axis) {
    return std::array{signs[axis] >= Sign::evident, signs[axis] < Sign::evident};
  };
  for (const bool header : evident_first(1))
    for (const bool labels : evident_first(0)) {
      if (!allows(0, labels) || !allows(1, header)) continue;
      const std::size_t above = header ? 1 : 0;
      const std::size_t left = labels ? 1 : 0;
      Reading& reading = readings.emplace_back(
          Reading{.rows = cut.lines.size() - above,
                  .columns = cut.width - left,
                  .grid = lazily([=] { return table->grid(labels, header); }),
                  .margins = {margins[above], margins[2 + left]},
                  .standing = cut.standing,
                  .offset = {cut.lines.data() - cut.all_lines->data() + (header ? 1 : 0),
                             static_cast<std::ptrdiff_t>(cut.left + left)},
                  .settings = cut.settings,
                  .skipped_row = signs[1] < Sign::evident ? cut.skipped_row : "",
                  .has_over_two_values = has_over_two_values});
      if (reading.setting("format") == "column") reading.cutting = Cutting::one_column;
      reading.margins[0].is_taken = labels;
      reading.margins[1].is_taken = header;
      reading.settings.push_back({"header", header ? "true" : "false",
                                  header ? "the first row is a header" : "the first row is data"});
      reading.settings.push_back(
          {"labels", labels ? "true" : "false",
           labels ? "the first column is labels" : "the first column is data"});
    }
}

}  // namespace

std::vector<Reading> table_readings(const std::shared_ptr<const std::string>& text,
                                    const ReadOptions& options, const Origin& origin) {
  std::vector<Reading> readings;
  for (Cut& cut : table::cuts_of(*text, options, origin))
    if (cut.failure)
      readings.push_back(failed_reading(*cut.failure));
    else
      add_readings(std::make_shared<const Table>(Table{text, std::move(cut), options, origin}),
                   readings);
  return readings;
}

GridReading read_plain_rows(std::string_view text) {
  return {grid_of_characters(content_lines(text), false), {"rows of characters"}};
}

std::vector<Reading> marked_table_readings(std::string_view bytes, const ReadOptions& options) {
  if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
  const std::string_view mark = bytes.substr(0, bytes.find('\n'));
  if (!mark.starts_with(table_mark) || mark.find_first_of(",\t") != table_mark.size()) return {};
  if (!is_utf8(bytes))
    throw InputError("a table with this first line must be UTF-8", line_place(1));
  const auto says = [&](const char* word) { return mark.find(word) != std::string_view::npos; };
  return table_readings(std::make_shared<const std::string>(bytes.substr(mark.size())), options,
                        {.kind = Origin::Kind::exact,
                         .named_separator = mark[table_mark.size()],
                         .margins = {says("labels=true"), says("header=true")}});
}

}  // namespace fewest
