#include "read/tables/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "base/parallel.hpp"
#include "model/grid/cell_builders.hpp"
#include "model/grid/grid_data.hpp"
#include "model/grid/value.hpp"
#include "read/tables/header.hpp"

namespace fewest {
namespace {

using table::Fields;

Grid grid_of_characters(std::span<const Line> lines) {
  std::vector<std::string_view> rows(lines.size());
  std::ranges::transform(lines, rows.begin(), &Line::text);
  return grid_of(
      cells_from_characters(rows, [&](std::size_t row) { return line_place(lines[row].number); }));
}

/// Spreadsheets pad a table with columns that are empty from top to bottom.
void drop_empty_edge_columns(table::Body& body) {
  const char separator = body.separator;
  const auto padding = [&](std::string_view text) {
    return std::string_view(text.begin(), std::ranges::find_if(text, [&](char c) {
                              return c != ' ' && c != separator;
                            }));
  };
  const auto all_lines = [&](auto test) {
    return std::ranges::all_of(body.lines, test, &Line::text);
  };
  while (all_lines([&](std::string_view text) {
    return padding(text).find(separator) != std::string_view::npos;
  }))
    for (Line& line : body.lines) line.text.remove_prefix(line.text.find(separator) + 1);
  const auto ends_empty = [&](std::string_view text) {
    return text.rfind(separator) != std::string_view::npos &&
           table::is_empty(trimmed(text.substr(text.rfind(separator) + 1)));
  };
  while (all_lines(ends_empty))
    for (Line& line : body.lines) line.text = line.text.substr(0, line.text.rfind(separator));
}

/// Takes quotes and decimal commas off cells.
class Spelling {
 public:
  Spelling(std::optional<bool> decimal_comma, char separator)
      : asked_(decimal_comma), separator_(separator), sure_(separator == ';') {}

  /// The results last until the next call.
  void normalise(const Line& line, std::span<std::string_view> cells) {
    const auto has = [&](char c) { return line.text.find(c) != std::string_view::npos; };
    store_.clear();
    if ((separator_ == ';' || asked_ == true) && has('.'))
      for (std::string_view& cell : cells) cell = without_point_groups(cell, line);
    if (!has('"') && (separator_ == ',' || !has(','))) return;
    for (std::string_view& cell : cells)
      if (cell.find_first_of("\",") != std::string_view::npos)
        cell = store_.emplace_back(number_or_text(table::unquoted(cell), line));
  }

  /// Whether there were decimal commas. Throws if all of them might mark thousands instead.
  [[nodiscard]] bool finish() const {
    if (doubt_ && !sure_ && !asked_)
      doubt_->first.fail(
          fmt::format("the comma in {} could mark decimals or thousands: give `decimal=comma` or "
                      "`decimal=point`",
                      in_quotes(doubt_->second)));
    if (seen_ && grouped_)
      grouped_->first.fail(
          fmt::format("the table has decimal commas, so the point in {} may mark thousands: give "
                      "`decimal=comma` if it does",
                      in_quotes(grouped_->second)));
    return seen_;
  }

 private:
  static bool groups_thousands(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    text = text.substr(0, text.find('.'));
    bool grouped = text.size() > 4 && text.size() % 4 != 0 && text[0] != '0';
    for (std::size_t i = 0; i < text.size(); ++i)
      grouped = grouped && ((text.size() - i) % 4 == 0 ? text[i] == ',' : is_digit(text[i]));
    return grouped;
  }

  /// "1.000,5" where commas are known to mark decimals.
  std::string_view without_point_groups(std::string_view cell, const Line& line) {
    std::string text = table::unquoted(cell);
    std::string exchanged = text;
    for (char& c : exchanged) c = c == '.' || c == ',' ? static_cast<char>(c ^ '.' ^ ',') : c;
    if (!groups_thousands(exchanged)) return cell;
    if (!asked_ && !grouped_) grouped_.emplace(line, text);
    if (asked_ != true) return cell;
    std::erase(text, '.');
    return store_.emplace_back(std::move(text));
  }

  std::string number_or_text(std::string text, const Line& line) {
    auto number = asked_ == false ? std::nullopt : table::with_decimal_point(text);
    if (!number) {
      if (asked_ == false && groups_thousands(text)) std::erase(text, ',');
      return text;
    }
    seen_ = true;
    if (!groups_thousands(text))
      sure_ = true;
    else if (!doubt_)
      doubt_.emplace(line, text);
    return std::move(*number);
  }

  std::optional<bool> asked_;
  char separator_;
  bool sure_;
  bool seen_ = false;
  std::optional<std::pair<Line, std::string>> doubt_;
  std::optional<std::pair<Line, std::string>> grouped_;
  std::deque<std::string> store_;
};

std::vector<std::string> unquoted_all(const std::vector<std::string>& fields) {
  std::vector<std::string> texts(fields.size());
  std::ranges::transform(fields, texts.begin(), table::unquoted);
  return texts;
}

void read_header(const Line& line, char separator, std::size_t columns, bool labels,
                 TableText& text) {
  const Fields fields = table::split(line.text, separator);
  const bool has_corner = labels && fields.size() == columns + 1;
  if (!has_corner && fields.size() != columns)
    line.fail(fmt::format("the header has {}, but the rows have {}", counted(fields.size(), "name"),
                          counted(columns, "cell")));
  if (has_corner) text.corner = fields[0];
  text.header.assign(fields.begin() + (has_corner ? 1 : 0), fields.end());
}

GridReading read_separated(const table::Body& body, const ReadOptions& options) {
  const table::Margins margins = table::find_margins(body, options);
  const auto rows = std::span(body.lines).subspan(margins.header ? 1 : 0);
  if (rows.empty()) body.lines[0].fail("there are no rows below the header");
  const PlaceOf place_of = [&](std::size_t row) { return line_place(rows[row].number); };
  const std::size_t skip = margins.labels ? 1 : 0;
  Fields fields = table::split(rows[0].text, body.separator);
  const std::size_t width = fields.size();
  if (!margins.header && rows.size() > 1 &&
      table::split(rows[1].text, body.separator).size() == width + 1 && !options.header)
    rows[1].fail(
        fmt::format("this row has {}, but the first row has {}; if that is a header above row "
                    "labels, give `header`",
                    counted(width + 1, "cell"), width));
  // A line too short for its cells is found before memory is taken for a table of that width.
  for (std::size_t r = 0; r < rows.size(); ++r)
    if (rows[r].text.size() + 1 < width)
      require_width(table::split(rows[r].text, body.separator).size(), width, r, place_of);

  auto text = std::make_shared<TableText>();
  if (body.separator != table::no_separator) text->separator = body.separator;
  if (margins.header)
    read_header(body.lines[0], body.separator, width - skip, margins.labels, *text);
  DenseBuilder builder(rows.size(), width - skip, thread_count(options.threads));
  Spelling spelling(options.decimal_comma, body.separator);
  for (std::size_t r = 0; r < rows.size(); ++r) {
    table::split(rows[r].text, body.separator, fields);
    require_width(fields.size(), width, r, place_of);
    if (margins.labels) text->labels.emplace_back(fields[0]);
    const auto cells = std::span(fields).subspan(skip);
    if (options.keep_text) {
      text->cells.resize(text->cells.size() + cells.size());
      text->spellings.add_all(cells, std::span(text->cells).last(cells.size()));
    }
    spelling.normalise(rows[r], cells);
    builder.add(cells);
  }

  std::vector<std::string> remarks;
  if (margins.header) remarks.emplace_back("header row");
  if (margins.labels) remarks.emplace_back("row labels");
  if (spelling.finish()) remarks.emplace_back("decimal commas");
  return {
      GridData::wrap({std::make_shared<const Cells>(builder.finish()), unquoted_all(text->labels),
                      unquoted_all(text->header), options.keep_text ? text : nullptr}),
      remarks};
}

}  // namespace

GridReading read_table(std::string_view text, std::optional<char> separator,
                       table::SizeLine size_line, const ReadOptions& options) {
  table::Body body = table::find_body(text, separator, size_line, options);
  if (body.separator != table::no_separator && body.separator != table::spaces) {
    drop_empty_edge_columns(body);
    const auto is_single = [&](const Line& line) {
      return line.text.find(body.separator) == std::string_view::npos;
    };
    if (!separator && std::ranges::all_of(body.lines, is_single))
      body.separator = table::split(body.lines.back().text, table::spaces).size() > 1
                           ? table::spaces
                           : table::no_separator;
  }
  const bool bare_characters =
      body.separator == table::no_separator && options.header != true && options.labels != true;
  if (bare_characters)
    for (Line& line : body.lines) {
      line.text = trimmed(line.text);
      if (table::is_quoted(line.text)) line.text = line.text.substr(1, line.text.size() - 2);
    }
  GridReading reading = bare_characters
                            ? GridReading{grid_of_characters(body.lines), {"rows of characters"}}
                            : read_separated(body, options);
  for (const std::string& skipped : body.skipped) reading.remarks.push_back(skipped + " skipped");
  return reading;
}

GridReading read_plain_rows(std::string_view text) {
  return {grid_of_characters(content_lines(text)), {"rows of characters"}};
}

}  // namespace fewest
