#include "io/tables/printed.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/value.hpp"

namespace fewest::table {
namespace {

bool is_rule(const Line& line) {
  return line.text.find_first_not_of("-+|:= \t") == std::string_view::npos &&
         (contains(line.text, "-") || contains(line.text, "==")) && line.text.size() > 2;
}

/// Each name has its own run of dashes.
bool is_underlined(const Line& above, const Line& line) {
  const char separator = contains(line.text, "\t") ? '\t' : spaces;
  const Fields runs = split(line.text, separator);
  const Fields names = split(above.text, separator);
  // Elsewhere a dash is a cell, such as a missing or a wild one.
  const auto covers = [](std::string_view run, std::string_view name) {
    return run.size() >= characters(name).size();
  };
  const bool has_names = std::ranges::any_of(above.text, is_letter);
  const bool is_long = contains(line.text, has_names ? "--" : "---") || contains(line.text, "==");
  return runs.size() > 1 && runs.size() == names.size() &&
         (separator == spaces ? is_long || (contains(line.text, "-  -") && is_letter(names[0][0]))
                              : is_long && std::ranges::equal(runs, names, covers)) &&
         line.text.find_first_not_of("-= \t") == std::string_view::npos;
}

std::string with_plain_box(std::string text) {
  const auto is_drawing = [](char32_t point) { return point >= U'\u2500' && point <= U'\u2570'; };
  if (!is_drawing(first_code_point(text).value)) return text;
  const std::vector<Line> top = content_lines(std::string_view(text).substr(0, 1 << 16));
  const auto is_ruled = [&](std::size_t line) {
    return contains("\u251c\u255e\u2521\u2523\u2560", characters(top[line].text)[0]);
  };
  // It is a picture, unless a rule sets off a header: words, or the only row that has one.
  if (top.size() < 3 || !is_ruled(2) ||
      (std::ranges::none_of(top[1].text, is_letter) && (top.size() < 6 || is_ruled(4))))
    return text;
  std::string plain;
  for (const std::string_view sign : characters(text))
    plain += !is_drawing(first_code_point(sign).value) ? sign
             : contains("\u2500\u2501\u2550", sign)    ? "-"
             : contains("\u2502\u2503\u2551", sign)    ? "|"
                                                       : "+";
  return plain;
}

/// R's write.table puts a backslash before a quote in a cell, which leaves the others in pairs.
std::string with_doubled_quotes(std::string text) {
  const std::string_view top = std::string_view(text).substr(0, text.find('\n'));
  if (!top.starts_with('"') || contains(top, "\",") || contains(top, "\";") ||
      !contains(text, "\\\""))
    return text;
  std::string doubled = text;
  for (std::size_t at = 0; (at = doubled.find("\\\"", at)) != std::string::npos;) doubled[at] = '"';
  const auto is_open = [](const Line& line) { return std::ranges::count(line.text, '"') % 2 == 1; };
  return std::ranges::any_of(content_lines(doubled), is_open) ? text : doubled;
}

/// The most lines that have no blank one between them, less a footer.
std::span<const Line> longest_block(std::span<const Line> lines) {
  std::span<const Line> longest;
  for (std::size_t first = 0, end = 1; end <= lines.size(); ++end)
    if (end == lines.size() || lines[end].number > lines[end - 1].number + 1) {
      if (end - first > longest.size()) longest = lines.subspan(first, end - first);
      first = end;
    }
  return longest.first(longest.size() - (contains(longest.back().text, "dtype: ") ? 1 : 0));
}

/// One for each place on a line. R and SQLite give a wide character two, and pandas one.
Fields signs_in(const Line& line, bool by_width) {
  if (!by_width) return characters(line.text);
  Fields signs;
  for (const std::string_view sign : characters(line.text))
    signs.insert(signs.end(), display_width(sign) > 1 ? 2 : 1, sign);
  return signs;
}

/// An index stands at the very left, and has no repeats.
bool starts_with_an_index(std::span<const Line> block, const Line& header) {
  std::set<std::string_view> seen;
  return std::all_of(&header + 1, std::to_address(block.end()), [&](const Line& line) {
    const std::string_view word = line.text.substr(0, line.text.find(' '));
    return !word.empty() && seen.insert(word).second;
  });
}

/// Where each column starts. Blanks run down all lines between two columns.
std::vector<std::size_t> column_starts(std::span<const Line> block, const Line& header,
                                       bool by_width) {
  constexpr unsigned in_header = 1;
  constexpr unsigned in_rows = 2;
  std::vector<unsigned> ink;
  for (const Line& line : block) {
    const Fields signs = signs_in(line, by_width);
    ink.resize(std::max(ink.size(), signs.size() + 2));
    for (std::size_t at = 0; at < signs.size(); ++at)
      if (signs[at] != " ") ink[at] |= &line == &header ? in_header : in_rows;
  }
  std::vector<std::size_t> starts;
  unsigned seen = 0;
  for (std::size_t at = 0; at + 1 < ink.size(); ++at) {
    if (ink[at] != 0 && seen == 0) starts.push_back(at);
    seen |= ink[at];
    if (ink[at] != 0 || seen == 0) continue;
    // All names may have a space at one place, but a column has both a heading and cells.
    const bool is_whole = seen == (in_header | in_rows) || (starts.size() == 1 && seen == in_rows &&
                                                            starts_with_an_index(block, header));
    if (!is_whole && ink[at + 1] != 0) continue;
    if (!is_whole && starts.size() > 1 && ink[starts.back() - 2] != 0) starts.pop_back();
    seen = 0;
  }
  return starts;
}

Fields cells_at(const Line& line, std::span<const std::size_t> starts, bool by_width) {
  const Fields signs = signs_in(line, by_width);
  const char* end = line.text.data() + line.text.size();
  Fields cells(starts.size());
  for (std::size_t column = starts.size(); column-- > 0;)
    if (starts[column] < signs.size()) {
      cells[column] = trimmed({signs[starts[column]].data(), end});
      end = signs[starts[column]].data();
    }
  return cells;
}

std::string with_tabs_between_columns(std::string text) {
  constexpr std::size_t sample_bytes = 1 << 16;
  const std::string_view start = std::string_view(text).substr(0, sample_bytes);
  if (!contains(start, "  ") || contains(start, "\t") || !has_word(start)) return text;
  const std::vector<Line> lines = content_lines(text);
  const std::span<const Line> block = longest_block(lines);
  if (block.size() < 2) return text;
  const Line& header = block[is_rule(block[0]) ? 1 : 0];
  if (header.text.find_first_of(",;|\"") != std::string_view::npos || header.text.starts_with("# "))
    return text;
  const bool by_width =
      !is_ascii(text_of(block)) && std::ranges::all_of(block, [&](const Line& line) {
        return display_width(line.text) == display_width(header.text);
      });
  const std::vector<std::size_t> starts = column_starts(block, header, by_width);
  // Few of so many cells could have any text.
  if (starts.size() / 2 > text.size() / block.size()) return text;
  std::vector<Fields> rows;
  for (const Line& line : block) rows.push_back(cells_at(line, starts, by_width));
  Fields& names = rows[&header - block.data()];
  if (names.size() < 2 || std::any_of(names.begin() + 1, names.end(), is_empty)) return text;

  bool needs_tabs = false;
  for (const Fields& row : rows)
    for (const std::string_view& cell : row) {
      const bool is_spaced = contains(cell, " ");
      if (contains(cell, "  ") || cell == "..." ||
          (is_spaced &&
           std::ranges::none_of(cell, [](char c) { return static_cast<unsigned char>(c) >= ':'; })))
        return text;
      needs_tabs = needs_tabs || is_spaced || (cell.empty() && &cell != names.data()) ||
                   (is_padded(cell) && has_word(header.text)) || cell.starts_with('#');
    }
  if (!needs_tabs) return text;
  // pandas prints the name of an index on a line of its own, below the header.
  if (&names == rows.data() && block[1].text.ends_with("  ") && is_text(rows[1][0]) &&
      std::all_of(rows[1].begin() + 1, rows[1].end(), is_empty)) {
    names[0] = {};
    rows[1] = std::exchange(names, {});
  }
  std::string tabbed(std::as_const(text).data(), block[0].text.data());
  for (const Fields& row : rows) tabbed += joined({row.begin(), row.end()}, "\t") + '\n';
  tabbed.pop_back();
  return tabbed.append(block.back().text.end(), std::string_view(text).end());
}

}  // namespace

std::string in_plain_form(std::string text, bool may_be_aligned) {
  text = with_doubled_quotes(with_plain_box(std::move(text)));
  if (may_be_aligned) return with_tabs_between_columns(std::move(text));
  return text;
}

void drop_footer(std::vector<Line>& lines, Origin& origin) {
  constexpr std::size_t top_lines = 6;
  for (const Line& line : std::span(lines).first(std::min(lines.size(), top_lines)))
    if (const std::string_view text = trimmed(line.text);
        text.ends_with(" *") && contains(text, "e") && is_number(text.substr(0, text.size() - 2)))
      line.fail(
          "this is a factor common to all cells, which were printed rounded: save the matrix");
  const std::string_view last = trimmed(lines.back().text);
  const bool ends_a_series = contains(last, "dtype: ");
  const bool ends_a_frame = last.starts_with('[') && last.ends_with(" columns]");
  const bool ends_a_query =
      (last.starts_with('(') && (last.ends_with(" rows)") || last == "(1 row)")) ||
      contains(last, " in set (") || last.ends_with(" rows in set");
  if (lines.size() < 2 || (!ends_a_series && !ends_a_frame && !ends_a_query)) return;
  lines.pop_back();
  if (ends_a_series) origin.margins = {true, false};
  for (const Line& line : lines)
    if (!ends_a_query && (contains(line.text, " ... ") || trimmed(line.text).starts_with("..")))
      line.fail("'...' stands for cells that were left out when this was printed");
}

bool unbox(std::vector<Line>& lines, Origin& origin) {
  constexpr std::size_t top_lines = 8;
  const auto top = std::span(lines).first(std::min(lines.size(), top_lines));
  const auto header = std::ranges::adjacent_find(top, [&](const Line& above, const Line& line) {
    const bool is_psql = above.text.starts_with(' ') && line.text.starts_with("---") &&
                         above.text.size() <= line.text.size();
    return is_rule(line) && !is_rule(above) &&
           (contains(above.text, "|") || is_psql ||
            (is_underlined(above, line) &&
             (&above == top.data() || (&above)[-1].text == line.text))) &&
           std::ranges::any_of(above.text, [](char c) { return is_letter(c) || is_digit(c); });
  });
  if (header == top.end()) return false;
  const Line rule = header[1];
  const bool has_bars = contains(header->text, "|") || split(rule.text, spaces).size() == 1;
  const bool has_sides = trimmed(header->text).starts_with('|');
  const std::size_t last = lines.back().number;
  origin.margins[1] = true;
  lines.erase(lines.begin(), lines.begin() + (header - top.begin()));
  std::erase_if(lines, [&](const Line& line) {
    return has_sides && line.text.starts_with('+')
               ? is_rule(line)
               : line.number == rule.number || (line.number == last && line.text == rule.text);
  });
  for (Line& line : lines) {
    if (!has_sides) break;
    line.text = trimmed(line.text);
    if (line.text.starts_with('|')) line.text.remove_prefix(1);
    if (line.text.ends_with('|')) line.text.remove_suffix(1);
  }
  return has_bars;
}

}  // namespace fewest::table
