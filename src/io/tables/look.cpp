#include "io/tables/look.hpp"

namespace fewest::table {
namespace {

bool has_letter(std::string_view text) { return any_of(text, is_letter) || !is_ascii(text); }
bool is_signs(const Line& line) { return made_of(line.text, "#. \t,;\""); }

}  // namespace

bool starts_with_hash(const Line& line) {
  const std::string_view text = trimmed(line.text);
  return text.starts_with('#') && (text.size() == 1 || !is_digit(text[1]));
}

Look::Look(Lines lines, char cut_at) : separator(cut_at) {
  std::vector<Line> sample;
  for (auto line = lines.rbegin(); line != lines.rend() && sample.size() < 15; ++line)
    if (!is_blank(*line) && (!starts_with_hash(*line) || is_signs(*line))) sample.push_back(*line);
  if (sample.empty()) sample.push_back(lines.back());
  std::map<std::size_t, std::size_t> votes;
  std::map<std::size_t, std::size_t> most_filled;
  for (const Line& line : sample) {
    const Fields fields = has_padding ? fields_of(line) : Fields();
    const std::size_t own = has_padding ? fields.size() : width_of(line);
    if (++votes[own] > votes[width] || width == 0) width = own;
    most_filled[own] = std::max(most_filled[own], has_padding ? filled(fields) : own);
  }
  filled_width = most_filled[width];
  std::ptrdiff_t more_figures = 0;
  for (const Line& line : at_most((sample.size() + 2) / 3, sample)) {
    const Fields fields = split(line.text.substr(0, 2048), separator);
    for (const std::string_view field : fields) {
      more_figures += is_figure(field) ? 1 : is_text(field) ? -1 : 0;
      has_letters = has_letters || (is_text(field) && any_of(field, is_letter));
      has_long_cells = has_long_cells || characters(field).size() > 1;
    }
    starts_with_figures = starts_with_figures && !fields.empty() && !is_text(fields[0]);
  }
  is_numeric = more_figures > 0;
}

std::size_t Look::width_of(const Line& line) const {
  const std::string_view text = trimmed(line.text);
  return separator == no_separator && !is_quoted(text) && is_ascii(text) ? text.size()
                                                                         : fields_of(line).size();
}

bool Look::is_blank(const Line& line) const {
  const auto is_filler = [&](char c) { return c == separator || is_space(c) || c == '"'; };
  return all_of(line.text, is_filler) && filled(fields_of(line)) == 0;
}

bool Look::fits(const Line& line) const {
  if (!has_padding) return width_of(line) == width;
  const Fields fields = fields_of(line);
  return fields.size() >= filled_width && filled(fields) <= width;
}

bool Look::is_comment(const Line& line, bool is_above_the_rows) const {
  if (!starts_with_hash(line)) return false;
  if (!fits(line)) return is_numeric || !is_signs(line);
  return trimmed(line.text).starts_with("# ") && has_letter(line.text) &&
         (!has_padding || none_of(fields_of(line), is_figure)) &&
         (is_numeric || (is_above_the_rows && has_word(line.text)));
}

bool Look::is_laid_out_as_a_row(const Line& line) const {
  return has_padding && width > 1 && fits(line) && !contains(line.text, ", ");
}

Lines Look::from_first_row(Lines lines) const {
  while (lines.size() > 1 && is_blank(lines[0])) lines = lines.subspan(1);
  return lines;
}

bool Look::is_set_apart(Lines lines) const {
  return (lines[1].number > lines[0].number + 1 && !contains(lines[0].text, '\n')) ||
         is_blank(lines[1]) || trimmed(lines[0].text).ends_with(':');
}

std::optional<Standing> Look::as_short_header(Lines lines) const {
  if (lines.size() < 2 || separator == no_separator || width_of(lines[0]) + 1 != width ||
      width_of(lines[1]) != width || is_set_apart(lines))
    return std::nullopt;
  const std::string_view top = lines[0].text;
  const Fields names = fields_of(lines[0]);
  const Fields labels =
      mapped(at_most(101, lines).subspan(1), [&](auto& row) { return fields_of(row).at(0); });
  if (!are_distinct(names) || !are_distinct(labels)) return std::nullopt;
  const auto is_name = [](std::string_view field) { return is_quoted(field) || is_text(field); };
  if (separator == spaces &&
      top.find_first_not_of(' ') > lines[1].text.find_first_not_of(' ') + 1 &&
      characters(top).size() == characters(lines[1].text).size())
    return Standing::plain;
  if (all_of(names, is_year)) return Standing::plain;
  const bool has_named_figures = all_of(labels, is_name) && is_numeric;
  // One or two numbers could be a size line, and more a row that has lost a cell.
  const auto is_heading = [&](auto name) {
    return is_name(name) || (separator != spaces && is_year(name));
  };
  if (none_of(names, is_name) || !all_of(names, is_heading))
    return has_named_figures && names.size() > 2 ? std::optional(Standing::plain) : std::nullopt;
  const bool is_prose = has_word(top) && !is_quoted(names[0]) &&
                        (separator == spaces || names.size() == 1 || contains(top, ", "));
  return !is_prose || (has_named_figures && names.size() > 1) ? Standing::plain
                                                              : Standing::fallback;
}

std::optional<Standing> Look::as_title(Lines lines, const std::optional<std::string>& wild) const {
  const std::string_view text = trimmed(lines[0].text);
  if (text.starts_with("sep=")) return Standing::plain;
  if (!has_letter(text)) return std::nullopt;
  const bool is_row = fits(lines[0]);
  const bool is_apart = is_set_apart(lines);
  const auto either = [](bool is_plain) { return is_plain ? Standing::plain : Standing::doubtful; };
  if (separator == no_separator) {
    if (!has_word(text) || (wild && made_of(text, *wild)) || (is_row && has_letters))
      return std::nullopt;
    return either(is_apart ||
                  (is_row ? has_any(text, " :") : has_any(text, " \t:") || !has_letters));
  }
  Fields fields = fields_of(lines[0]);
  const std::size_t used = filled(fields);
  std::erase_if(fields, is_empty);
  if (!is_text(fields[0]) || fields[0] == wild) return std::nullopt;
  if (separator == spaces && !is_row) return either(is_numeric || !has_long_cells || is_apart);
  if (separator == spaces)
    return either(has_word(text) && !has_long_cells && !has_letters && (is_apart || !is_numeric));
  const Fields below = fields_of(lines[1]);
  if (fields.size() > 1) {
    // Right above figures, words that fit are the header.
    if ((any_of(fields, is_figure) && (is_row || width_of(lines[0]) > 2)) ||
        (is_row && any_of(below, is_figure)))
      return std::nullopt;
    return either(!is_row && (is_apart || contains(text, ", ")));
  }
  if (!is_row) return Standing::plain;
  // A spreadsheet pads a title to the table's width, and then it is also a row with no values.
  if (filled_width < 2 || std::cmp_less(find_if_not(below, is_empty) - below.begin() + 1, used))
    return either(is_apart && contains(text, ' '));
  return either(is_apart ||
                (is_numeric && (starts_with_figures || (below.size() > 1 && is_empty(below[0])))) ||
                (none_of(below, is_figure) && filled(below) >= filled_width && has_word(text)));
}

}  // namespace fewest::table
