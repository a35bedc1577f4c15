#include "io/graphs/edge_columns.hpp"

#include <algorithm>

namespace fewest::graph {
namespace {

using Row = std::vector<std::string>;
using Rows = std::span<const Row>;

constexpr std::size_t most_columns = 1000;

std::string_view cell(const Row& row, std::size_t column) {
  return column < row.size() ? std::string_view(row[column]) : std::string_view();
}

/// "Source Node_ID" to "source".
std::string stem(std::string_view name) {
  std::string word = lower_case(name);
  std::erase_if(word, [](char c) { return !is_letter(c) && !is_digit(c); });
  for (const std::string_view part : {"id", "name", "node", "vertex"}) {
    if (word.size() <= part.size() + 1) continue;
    if (word.ends_with(part))
      word.resize(word.size() - part.size());
    else if (word.starts_with(part))
      word.erase(0, part.size());
  }
  return word;
}

bool names_start(std::string_view name) {
  return is_one_of(stem(name), "source from src origin start parent sender tail");
}
bool names_end(std::string_view name) {
  return is_one_of(stem(name),
                   "target to dst dest destination tgt trg end child receiver recipient head");
}

bool is_below(std::string_view name, Rows body) {
  return std::ranges::any_of(
      body, [&](const Row& row) { return cell(row, 0) == name || cell(row, 1) == name; });
}

bool is_numbers(Rows body, std::size_t column) {
  return std::ranges::none_of(body,
                              [&](const Row& row) { return table::is_text(cell(row, column)); });
}

bool is_header(const Row& top, Rows body) {
  if (top.size() < 2) return false;
  if (top[0].empty()) return top.size() > 2;
  if (is_one_of(top[0] + "-" + top[1], "source-target from-to src-dst")) return true;
  const auto is_over_numbers = [&](std::size_t column) {
    return table::is_text(top[column]) && !top[column].starts_with('#') && !body.empty() &&
           is_numbers(body, column) &&
           std::ranges::all_of(body, [&](const Row& row) { return column < row.size(); });
  };
  if (is_over_numbers(0) && is_over_numbers(1)) return true;
  if (is_below(top[0], body) || is_below(top[1], body)) return false;
  for (std::size_t column = 2; column < top.size(); ++column)
    if (is_over_numbers(column) || is_one_of(top[column], "weight")) return true;
  // pandas numbers the columns that have no names.
  const auto is_named = [](const Row& row) {
    return table::is_text(cell(row, 0)) && table::is_text(cell(row, 1));
  };
  if (top[0] == "0" && top[1] == "1" && (top.size() == 2 || top[2] == "2") && !body.empty() &&
      std::ranges::all_of(body, is_named))
    return true;
  if (std::ranges::any_of(top, names_start) && std::ranges::any_of(top, names_end)) return true;
  // As node1 and node2, or Gene A and Gene B, where no vertex starts that way.
  const std::string common = top[0].substr(0, top[0].size() - 1);
  return top[1].size() == top[0].size() && top[1].starts_with(common) &&
         is_one_of(std::string{top[0].back(), top[1].back()}, "12 ab uv") &&
         is_one_of(stem(common), "node vertex id v name person user gene protein actor item") &&
         !body.empty() && std::ranges::none_of(body, [&](const Row& row) {
           return cell(row, 0).starts_with(common) || cell(row, 1).starts_with(common);
         });
}

/// R writes no name over its row numbers, nor does pandas where spaces divide the columns.
bool lacks_index_name(const Row& top, Rows body, std::string_view line,
                      std::string_view delimiter) {
  const std::size_t first = body.empty() ? 0 : parse_count(cell(body[0], 0)).value_or(2);
  for (std::size_t i = 0; i < body.size(); ++i)
    if (body[i].size() != top.size() + 1 || parse_count(body[i][0]) != first + i) return false;
  return !body.empty() && first < 2 &&
         (top.size() > 2 || line.starts_with('"') || line.starts_with(delimiter) ||
          !is_numbers(body, 2));
}

Columns named_columns(const Row& names, Rows body) {
  const auto index_of = [&](auto test) {
    return static_cast<std::size_t>(std::ranges::find_if(names, test) - names.begin());
  };
  const std::size_t first = index_of(
      [](const std::string& name) { return !name.empty() && !name.starts_with("Unnamed: "); });
  Columns columns{true, index_of(names_start), index_of(names_end), {}, {}, names.size()};
  if (std::max(columns.from, columns.to) == names.size()) {
    columns.from = first;
    columns.to = first + 1;
  }
  for (std::size_t column = first; column < names.size(); ++column) {
    const auto says_direction = [&](const Row& row) {
      return is_one_of(cell(row, column), "directed undirected");
    };
    if (column == columns.from || column == columns.to) continue;
    if (!columns.type && std::ranges::any_of(body, says_direction))
      columns.type = column;
    else
      columns.attributes.emplace_back(column, names[column]);
  }
  if (names.size() <= first + 2) columns.attributes = {{columns.count++, "weight"}};
  return columns;
}

}  // namespace

bool names_the_ends(const Fields& fields) {
  for (std::size_t i = 1; i < fields.size(); ++i)
    if (is_one_of(stem(fields[i - 1]) + "-" + stem(fields[i]),
                  "source-target from-to src-dst src-dest src-tgt source-destination"))
      return true;
  return false;
}

Columns columns_of(std::span<const Line> sample, std::string_view delimiter,
                   std::optional<bool> header) {
  std::vector<Row> rows;
  Fields fields(delimiter);
  for (const Line& line : sample) {
    fields.split(line.text);
    if (fields.size() > most_columns) line.fail("an edge list may have up to 1,000 columns");
    if (rows.empty() && !header && fields.has_dictionary()) return {};
    Row& row = rows.emplace_back();
    for (std::size_t i = 0; i < fields.size(); ++i) row.emplace_back(fields[i]);
  }
  Row& top = rows.front();
  const Rows body = std::span(rows).subspan(1);
  if (!(header ? *header : is_header(top, body))) return {};
  // A size line or a title, which names no column.
  if (top.size() < 2 || (top[0] != "0" && parse_real(top[0]))) return {.has_header = true};
  if (lacks_index_name(top, body, sample[0].text, delimiter)) top.emplace(top.begin());
  return named_columns(top, body);
}

}  // namespace fewest::graph
