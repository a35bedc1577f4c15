// Tables as programs print them for people: in boxes, in aligned columns, and with footers.
#include "io/tables/cut.hpp"

namespace fewest::table {
namespace {

bool is_rule(const Line& line) {
  return made_of(line.text, "-+|:= \t") && line.text.size() > 2 &&
         (contains(line.text, '-') || contains(line.text, "==") || contains(line.text, "+="));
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

/// The text with the lines of its box in plain signs. Unless a rule sets off a header, it is more
/// likely a picture, and then comes first as it is.
std::vector<std::string> with_plain_box(std::string text) {
  const auto is_drawing = [](std::string_view sign) {
    return first_code_point(sign).value >= U'\u2500' && first_code_point(sign).value <= U'\u2570';
  };
  std::vector<std::string> forms;
  const std::string_view own = forms.emplace_back(std::move(text));
  const auto top = content_lines(own.substr(0, is_drawing(own) ? 1 << 16 : 0));
  if (top.size() < 3 || !contains("\u251c\u255e\u2521\u2523\u2560", characters(top[2].text)[0]))
    return forms;
  std::string plain;
  for (const std::string_view sign : characters(own))
    plain += !is_drawing(sign)                      ? sign
             : sign == "\u2500"                     ? "-"
             : contains("\u2501\u2550", sign)       ? "="
             : contains("\u2502\u2503\u2551", sign) ? "|"
                                                    : "+";
  if (any_of(top[1].text, is_letter) || (top.size() > 5 && top[4].text != top[2].text))
    forms.clear();
  forms.push_back(std::move(plain));
  return forms;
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

/// Where each column starts. Blanks run down all lines between two columns. A single one may do so
/// by chance, as in New York above San Diego: `flipped` counts to one that is taken the other way.
std::vector<std::size_t> column_starts(Lines block, const Line& header, bool by_width,
                                       std::size_t flipped) {
  struct Ink {
    bool in_header = false;
    std::size_t rows = 0;
    /// The rows in which this is the one blank before a word.
    std::size_t before_words = 0;
    explicit operator bool() const { return in_header || rows > 0; }
  };
  std::vector<Ink> ink;
  for (const Line& line : block) {
    const Fields signs = signs_in(line, by_width);
    ink.resize(std::max(ink.size(), signs.size() + 2));
    for (std::size_t at = 0; at < signs.size(); ++at)
      if (signs[at] != " " && &line == &header)
        ink[at].in_header = true;
      else if (signs[at] != " ")
        ++ink[at].rows;
      else if (&line != &header && at > 0 && at + 1 < signs.size() && signs[at - 1] != " " &&
               is_letter(signs[at + 1][0]))
        ++ink[at].before_words;
  }
  const std::size_t fullest =
      std::ranges::max(ink, {}, [](Ink at) { return std::pair(at.in_header, at.rows); }).rows;
  // An index stands at the very left, and has no repeats.
  const auto ends_an_index = [&](std::size_t at) {
    const Fields index = mapped(block.subspan(&header + 1 - block.data()), [&](const Line& line) {
      const Fields signs = signs_in({line.text.substr(0, 1000)}, by_width);
      return line.text.substr(0, at < signs.size() ? signs[at].data() - line.text.data() : nowhere);
    });
    return none_of(index, [](auto name) { return name.starts_with(' '); }) && are_distinct(index);
  };
  std::vector<std::size_t> starts;
  Ink seen;
  for (std::size_t at = 0; at + 1 < ink.size(); ++at) {
    if (ink[at] && !seen) starts.push_back(at);
    seen = {seen.in_header || ink[at].in_header, std::max(seen.rows, ink[at].rows)};
    if (ink[at] || !seen) continue;
    // All names may have a space at one place, but a column has both a heading and cells.
    const bool is_whole =
        seen.in_header ? seen.rows > 0 : starts.size() == 1 && at < 100 && ends_an_index(at);
    // It looks like the first words of a few names, and not like a column with empty cells.
    const bool is_chance = seen.rows < fullest && ink[at].before_words == seen.rows &&
                           ink[at - 1].in_header && ink[at + 1].in_header;
    if (ink[at + 1] && (!is_whole || is_chance != (--flipped == 0))) continue;
    if (!is_whole && starts.size() > 1 && ink[starts.back() - 2]) starts.pop_back();
    seen = {};
  }
  return starts;
}

std::string with_tabs_between_columns(std::string text, std::size_t flipped) {
  const std::vector<Line> lines = content_lines(text);
  const Lines block = longest_block(lines);
  if (block.size() < 2) return text;
  const Line& header = block[is_rule(block[0]) ? 1 : 0];
  if (has_any(header.text, ",;|\"") || header.text.starts_with("# ")) return text;
  const auto is_as_wide = [&](auto& line) {
    return display_width(line.text) == display_width(header.text);
  };
  const bool by_width = !is_ascii(text_of(block)) && all_of(block, is_as_wide);
  const std::vector<std::size_t> starts = column_starts(block, header, by_width, flipped);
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
  bool needs_tabs = names[0].empty() && any_of(block, is_rule);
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

std::vector<SharedText> plain_forms(std::string given, bool may_be_aligned) {
  std::vector<SharedText> forms;
  for (std::string& form : with_plain_box(std::move(given)))
    forms.push_back(shared(with_doubled_quotes(std::move(form))));
  const SharedText text = forms[0];
  const std::string_view start = std::string_view(*text).substr(0, 1 << 16);
  if (!may_be_aligned || !contains(start, "  ") || contains(start, '\t') || !has_word(start))
    return forms;
  forms[0] = shared(with_tabs_between_columns(*text, 0));
  // In a long table, few blanks line up by chance.
  for (std::size_t flipped = 1; flipped < 10 && text->size() == start.size(); ++flipped)
    if (std::string form = with_tabs_between_columns(*text, flipped);
        form != *text && form != *forms[0])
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
  const Lines below = Lines(lines).subspan(header + 2 - top.begin());
  const bool has_sides = trimmed(header->text).starts_with('|') &&
                         (below.empty() || trimmed(below[0].text).starts_with('|'));
  // The same rule below every row sets none apart.
  if (below.size() < 3 || below[1].text != rule.text) origin.margins[1] = true;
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
