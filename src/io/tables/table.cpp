// From a cut to its readings, and from a reading to its grid.
#include <deque>

#include "core/parallel.hpp"
#include "io/tables/cut.hpp"

namespace fewest {

namespace table {
namespace {

Grid grid_of_characters(Lines lines, bool is_tidied) {
  const Fields rows = mapped(lines, [&](const Line& line) {
    const std::string_view row = is_tidied ? trimmed(line.text) : line.text;
    return is_tidied && is_quoted(row) ? row.substr(1, row.size() - 2) : row;
  });
  return grid_of(
      cells_from_characters(rows, [&](std::size_t row) { return line_place(lines[row].number); }));
}

/// A cut, and all that its grids are built from.
struct Table : Cut {
  SharedText text;
  ReadOptions options;
  Origin origin;
  bool is_exact = origin.kind >= Origin::Kind::exact;
  bool has_decimal_comma = picks.decimal == "comma";

  [[nodiscard]] std::vector<std::string> names(std::size_t axis, bool skips_corner) const {
    std::vector<std::string> texts;
    Fields fields;
    cells_of(0, fields);
    for (const std::string_view field :
         at_most(axis == 0 ? 1 : width, fields).subspan(skips_corner ? 1 : 0))
      texts.push_back(unquoted(field, is_exact));
    for (std::size_t line = 1; axis == 0 && line < lines.size(); ++line) {
      fields.assign(1, trimmed(up_to(lines[line].text, separator)));
      if (left > 0 || separator == spaces || separator == no_separator ||
          fields[0].starts_with('"'))
        cells_of(line, fields);
      texts.push_back(unquoted(fields[0], is_exact));
    }
    return texts;
  }

  /// Without quotes, marks between thousands, or a decimal comma.
  std::string_view as_value(std::string_view cell, std::deque<std::string>& store) const {
    // Zeros in front only line such columns up.
    while (separator == spaces && is_padded(cell)) cell.remove_prefix(1);
    if (none_of(cell, [&](char c) {
          return c == '"' || c == ',' || c == ' ' || (c == '.' && has_decimal_comma);
        }))
      return cell;
    std::string& value = store.emplace_back(unquoted(cell, is_exact));
    if (is_exact) return value;
    // A workbook knows that 1E3 or 1.10 is text here, and marks it so.
    if (origin.kind == Origin::Kind::sheet && is_number(value) && value_of(value) != value)
      return value.insert(0, "'");
    for (const char mark : {' ', has_decimal_comma ? '.' : ','})
      if (groups_thousands(value, mark)) std::erase(value, mark);
    if (options.decimal_comma != false) value = with_decimal_point(value).value_or(value);
    return value;
  }

  [[nodiscard]] GridReading grid(bool has_labels, bool has_header) const {
    const bool is_characters = separator == no_separator && !has_labels && !has_header;
    std::vector<std::string> said{is_characters ? "rows of characters" : "",
                                  has_header ? "header row" : "", has_labels ? "row labels" : ""};
    said.insert(said.end(), remarks.begin(), remarks.end());
    said.push_back(origin.remark);
    std::erase(said, "");
    if (is_characters) return {grid_of_characters(lines, true), said};
    const std::size_t top = has_header ? 1 : 0;
    const std::size_t side = has_labels ? 1 : 0;
    if (lines.size() == top) lines[0].fail("there are no rows below the header");
    Fields fields;
    // A line too short for its cells is found before memory is taken for a table of that width.
    for (std::size_t line = 0; line < lines.size(); ++line)
      if (lines[line].text.size() + 1 < width) cells_of(line, fields);

    auto typed = std::make_shared<TableText>();
    typed->byte_order_mark = origin.byte_order_mark;
    typed->is_typed = origin.kind == Origin::Kind::typed;
    if (separator != no_separator) typed->separator = separator == whole_line ? '\t' : separator;
    GridData data{nullptr, {}, {}, options.keep_text ? typed : nullptr};
    if (has_header) {
      data.column_labels = names(1, has_labels);
      cells_of(0, fields);
      if (has_labels && !has_short_header)
        typed->corner = typed->is_typed ? std::string(fields[0]) : unquoted(fields[0]);
      typed->header.assign(fields.begin() + (has_labels ? 1 : 0), fields.end());
    }
    DenseBuilder builder(lines.size() - top, width - side, thread_count(options.threads));
    data.row_labels.reserve(side * lines.size());
    // Only a line with one of these can have a cell to respell.
    std::string marks = separator == ',' ? "\" " : "\" ,";
    std::erase_if(marks, [&](char c) { return !contains(text_of(lines.subspan(top)), c); });
    std::deque<std::string> store;
    for (std::size_t line = top; line < lines.size(); ++line, store.clear()) {
      cells_of(line, fields);
      if (has_labels) data.row_labels.push_back(unquoted(fields[0], is_exact));
      const auto cells = std::span(fields).subspan(side);
      if (options.keep_text) {
        if (has_labels) typed->labels.emplace_back(fields[0]);
        typed->cells.resize(typed->cells.size() + cells.size());
        typed->spellings.add_all(cells, std::span(typed->cells).last(cells.size()));
      }
      if (has_decimal_comma || separator == spaces ||
          any_of(marks, [&](char c) { return contains(lines[line].text, c); }))
        for (std::string_view& cell : cells) cell = as_value(cell, store);
      builder.add(cells);
    }
    data.cells = std::make_shared<const Cells>(builder.finish());
    return {GridData::wrap(std::move(data)), said};
  }

  [[nodiscard]] std::array<Sign, 2> signs() const {
    std::array found = margin_signs(*this, options.wild);
    const std::array told{options.labels ? options.labels : margins[0],
                          options.header ? options.header : margins[1]};
    for (std::size_t axis = 0; axis < 2; ++axis) {
      // With no header, nothing shows a first column to be labels.
      if (origin.kind == Origin::Kind::json || told[1] == false)
        found[axis] = std::min(found[axis], Sign::possible);
      if (told[axis]) found[axis] = *told[axis] ? Sign::told : Sign::none;
    }
    return found;
  }

  /// Near the top left, among the cells that are names under no reading.
  [[nodiscard]] bool shows_over_two_values() const {
    std::set<std::string> values;
    std::deque<std::string> store;
    Fields fields;
    for (std::size_t line = 1; separator != no_separator && line < at_most(20, lines).size();
         ++line) {
      cells_of(line, fields);
      for (const auto cell : at_most(20, fields).subspan(1))
        values.insert(value_of(as_value(cell, store)));
    }
    return values.size() > 2;
  }
};

void add_readings(const std::shared_ptr<const Table>& table, Readings& readings) {
  const std::array<Sign, 2> signs = table->signs();
  std::array<std::array<Lazy<Names>, 2>, 2> names;
  for (const std::size_t axis : {0, 1})
    for (const bool skips_corner : {false, true})
      names[axis][skips_corner] =
          lazily<Names>([=] { return Names(table->names(axis, skips_corner)); });
  Fields top{""};
  if (table->lines.size() > 1 && table->separator != no_separator) table->cells_of(0, top);
  const std::string title = is_empty_corner(top[0]) ? "" : unquoted(top[0]);
  const auto ways = [&](std::size_t axis) -> std::vector<bool> {
    if (signs[axis] == Sign::none || signs[axis] == Sign::told) return {signs[axis] == Sign::told};
    return {signs[axis] == Sign::evident, signs[axis] != Sign::evident};
  };
  for (const bool header : ways(1))
    for (const bool labels : ways(0)) {
      const std::size_t above = table->lines.data() - table->all_lines->data();
      Reading& reading = readings.emplace_back(Reading{
          .rows = table->lines.size() - header,
          .columns = table->width - labels,
          .grid = lazily<GridReading>([=] { return table->grid(labels, header); }),
          .standing = table->standing,
          .cutting = table->picks.format == "column" ? Cutting::one_column : Cutting::as_written,
          .picks = table->picks,
          .margins = {{{signs[0], labels, header ? title : "", names[0][header]},
                       {signs[1], header, "", names[1][labels]}}},
          .offset = {above + header, table->left + labels},
          .skipped_row = signs[1] < Sign::evident ? table->skipped_row : "",
          .has_over_two_values = [=] { return table->shows_over_two_values(); }});
      reading.picks.header = header ? "true" : "false";
      reading.picks.labels = labels ? "true" : "false";
    }
}

}  // namespace
}  // namespace table

Readings table_readings(const SharedText& text, const ReadOptions& options, const Origin& origin) {
  Readings readings;
  for (const table::Cut& cut : table::cuts_of(*text, options, origin))
    if (cut.failure)
      readings.push_back(
          {0, 0, lazily<GridReading>([=]() -> GridReading { throw InputError(*cut.failure); })});
    else
      add_readings(std::make_shared<table::Table>(table::Table{cut, text, options, origin}),
                   readings);
  return readings;
}

GridReading read_plain_rows(std::string_view text, const ReadOptions& /*options*/) {
  return {table::grid_of_characters(content_lines(text), false), {"rows of characters"}};
}

}  // namespace fewest
