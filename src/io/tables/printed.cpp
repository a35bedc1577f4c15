// Tables as programs print them for people: in boxes, in aligned columns, and with footers.
#include "io/tables/cut.hpp"

namespace fewest::table {
namespace {

bool is_rule(const Line& line) {
  return made_of(line.text, "-+|:= \t") && line.text.size() > 2 &&
         (contains(line.text, '-') || contains(line.text, "=="));
}

/// Each name has its own run of dashes. Elsewhere a dash is a cell, such as a missing or a wild
/// one.
bool is_underlined(std::string_view above, std::string_view line) {
  const char separator = contains(line, '\t') ? '\t' : spaces;
  const Fields runs = split(line, separator);
  const Fields names = split(above, separator);
  if (runs.size() < 2 || runs.size() != names.size() || !made_of(line, "-= \t")) return false;
  const bool is_long =
      contains(line, any_of(above, is_letter) ? "--" : "---") || contains(line, "==");
  if (separator == spaces) return is_long || (contains(line, "-  -") && is_letter(names[0][0]));
  const auto covers = [](auto run, auto name) { return run.size() >= characters(name).size(); };
  return is_long && std::ranges::equal(runs, names, covers);
}

std::string with_plain_box(std::string text) {
  const auto is_drawing = [](std::string_view sign) {
    return first_code_point(sign).value >= U'\u2500' && first_code_point(sign).value <= U'\u2570';
  };
  if (!is_drawing(text)) return text;
  const std::vector<Line> top = content_lines(std::string_view(text).substr(0, 1 << 16));
  const auto is_ruled = [&](std::size_t line) {
    return line < top.size() &&
           contains("\u251c\u255e\u2521\u2523\u2560", characters(top[line].text)[0]);
  };
  // It is a picture, unless a rule sets off a header: words, or the only row that has one.
  if (!is_ruled(2) || (none_of(top[1].text, is_letter) && (top.size() < 6 || is_ruled(4))))
    return text;
  std::string plain;
  for (const std::string_view sign : characters(text))
    plain += !is_drawing(sign)                      ? sign
             : contains("\u2500\u2501\u2550", sign) ? "-"
             : contains("\u2502\u2503\u2551", sign) ? "|"
                                                    : "+";
  return plain;
}

/// R's write.table puts a backslash before a quote in a cell, which leaves the others in pairs.
std::string with_doubled_quotes(std::string text) {
  const std::string_view top = up_to(text, '\n');
  if (!top.starts_with('"') || contains(top, "\",") || contains(top, "\";") ||
      !contains(text, "\\\""))
    return text;
  const std::string doubled = replaced(text, "\\\"", "\"\"");
  const auto is_open = [](const Line& line) { return std::ranges::count(line.text, '"') % 2 == 1; };
  return any_of(content_lines(doubled), is_open) ? text : doubled;
}

/// The most lines that have no blank one between them, less a footer.
Lines longest_block(Lines lines) {
  Lines longest;
  for (std::size_t first = 0, end = 1; end <= lines.size(); ++end) {
    if (end - first > longest.size()) longest = lines.subspan(first, end - first);
    if (end < lines.size() && lines[end].number > lines[end - 1].number + 1) first = end;
  }
  return longest.first(longest.size() - (contains(longest.back().text, "dtype: ") ? 1 : 0));
}

/// One for each place on a line. R and SQLite give a wide character two, and pandas one.
Fields signs_in(const Line& line, bool by_width) {
  Fields signs;
  for (const std::string_view sign : characters(line.text))
    signs.insert(signs.end(), by_width && display_width(sign) > 1 ? 2 : 1, sign);
  return signs;
}

/// Where each column starts. Blanks run down all lines between two columns. Of the places at which
/// an index could end, the first few are `passed` over.
std::vector<std::size_t> column_starts(Lines block, const Line& header, bool by_width,
                                       std::size_t passed) {
  constexpr unsigned in_header = 1;
  constexpr unsigned in_rows = 2;
  std::vector<unsigned> ink;
  for (const Line& line : block) {
    const Fields signs = signs_in(line, by_width);
    ink.resize(std::max(ink.size(), signs.size() + 2));
    for (std::size_t at = 0; at < signs.size(); ++at)
      if (signs[at] != " ") ink[at] |= &line == &header ? in_header : in_rows;
  }
  // An index stands at the very left, and has no repeats.
  const auto ends_an_index = [&](std::size_t at) {
    const Fields index = mapped(block.subspan(&header + 1 - block.data()), [&](const Line& line) {
      const Fields signs = signs_in({line.text.substr(0, 1000)}, by_width);
      return line.text.substr(0, at < signs.size() ? signs[at].data() - line.text.data() : nowhere);
    });
    return none_of(index, [](auto name) { return name.starts_with(' '); }) && are_distinct(index) &&
           passed-- == 0;
  };
  std::vector<std::size_t> starts;
  for (std::size_t at = 0, seen = 0; at + 1 < ink.size(); ++at) {
    if (ink[at] != 0 && seen == 0) starts.push_back(at);
    seen |= ink[at];
    if (ink[at] != 0 || seen == 0) continue;
    // All names may have a space at one place, but a column has both a heading and cells.
    const bool is_whole = seen == (in_header | in_rows) ||
                          (starts.size() == 1 && seen == in_rows && at < 100 && ends_an_index(at));
    if (!is_whole && ink[at + 1] != 0) continue;
    if (!is_whole && starts.size() > 1 && ink[starts.back() - 2] != 0) starts.pop_back();
    seen = 0;
  }
  return starts;
}

std::string with_tabs_between_columns(std::string text, std::size_t passed) {
  const std::vector<Line> lines = content_lines(text);
  const Lines block = longest_block(lines);
  if (block.size() < 2) return text;
  const Line& header = block[is_rule(block[0]) ? 1 : 0];
  if (has_any(header.text, ",;|\"") || header.text.starts_with("# ")) return text;
  const auto is_as_wide = [&](auto& line) {
    return display_width(line.text) == display_width(header.text);
  };
  const bool by_width = !is_ascii(text_of(block)) && all_of(block, is_as_wide);
  const std::vector<std::size_t> starts = column_starts(block, header, by_width, passed);
  // Few of so many cells could have any text.
  if (starts.size() < 2 || starts.size() / 2 > text.size() / block.size()) return text;
  std::vector<Fields> rows = mapped(block, [&](const Line& line) {
    const Fields signs = signs_in(line, by_width);
    const char* end = std::to_address(line.text.end());
    Fields cells(starts.size());
    for (std::size_t c = starts.size(); c-- > 0;)
      if (const char* own = starts[c] < signs.size() ? signs[starts[c]].data() : nullptr)
        cells[c] = trimmed({own, std::exchange(end, own)});
    return cells;
  });
  Fields& names = rows[&header - block.data()];
  bool needs_tabs = false;
  for (const Fields& row : rows)
    for (const std::string_view& cell : row) {
      const bool is_spaced = contains(cell, ' ');
      if (contains(cell, "  ") || cell == "..." ||
          (is_spaced && all_of(cell, [](unsigned char c) { return c < ':'; })))
        return text;
      needs_tabs = needs_tabs || is_spaced || (cell.empty() && &cell != names.data()) ||
                   (is_padded(cell) && has_word(header.text)) || cell.starts_with('#');
    }
  if (!needs_tabs || any_of(std::span(names).subspan(1), is_empty)) return text;
  // pandas prints the name of an index on a line of its own, below the header.
  if (&names == rows.data() && block[1].text.ends_with("  ") && is_text(rows[1][0]) &&
      all_of(std::span(rows[1]).subspan(1), is_empty)) {
    names[0] = {};
    rows[1] = std::exchange(names, {});
  }
  const auto tabbed = [](const Fields& row) { return joined({row.begin(), row.end()}, "\t"); };
  return text.replace(block[0].text.data() - text.data(), text_of(block).size(),
                      joined(mapped(rows, tabbed), "\n"));
}

}  // namespace

std::vector<SharedText> plain_forms(std::string text, bool may_be_aligned) {
  text = with_doubled_quotes(with_plain_box(std::move(text)));
  const std::string_view start = std::string_view(text).substr(0, 1 << 16);
  if (!may_be_aligned || !contains(start, "  ") || contains(start, '\t') || !has_word(start))
    return {shared(std::move(text))};
  std::vector forms{shared(with_tabs_between_columns(text, 0))};
  // In a few rows, the first words of New York and San Diego line up as an index does.
  for (std::size_t passed = 1; passed < 3 && text.size() == start.size(); ++passed)
    if (std::string form = with_tabs_between_columns(text, passed);
        form != text && form != *forms.back())
      forms.push_back(shared(std::move(form)));
  return forms;
}

void drop_footer(std::vector<Line>& lines, Origin& origin) {
  for (const Line& line : at_most(6, lines))
    if (const std::string_view text = trimmed(line.text);
        text.ends_with(" *") && contains(text, 'e') && is_number(text.substr(0, text.size() - 2)))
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
  const auto top = at_most(8, lines);
  const auto header = std::ranges::adjacent_find(top, [&](const Line& above, const Line& line) {
    if (!is_rule(line) || is_rule(above) ||
        (none_of(above.text, is_letter) && none_of(above.text, is_digit) && is_ascii(above.text)))
      return false;
    const bool is_psql = above.text[0] == ' ' && line.text.starts_with("---") &&
                         above.text.size() <= line.text.size();
    return contains(above.text, '|') || is_psql ||
           (is_underlined(above.text, line.text) &&
            (&above == top.data() || (&above)[-1].text == line.text));
  });
  if (header == top.end()) return false;
  const Line rule = header[1];
  const bool has_bars = contains(header->text, '|') || split(rule.text, spaces).size() == 1;
  const bool has_sides = trimmed(header->text).starts_with('|');
  origin.margins[1] = true;
  std::erase_if(lines, [&, first = header->number, last = lines.back().number](const Line& line) {
    if (line.number < first || line.number == rule.number) return true;
    return has_sides && line.text.starts_with('+') ? is_rule(line)
                                                   : line.number == last && line.text == rule.text;
  });
  for (Line& line : at_most(has_sides ? SIZE_MAX : 0, lines)) {
    take_prefix(line.text = trimmed(line.text), "|");
    if (line.text.ends_with('|')) line.text.remove_suffix(1);
  }
  return has_bars;
}

}  // namespace fewest::table
