#include "io/tables/split.hpp"

#include <algorithm>

#include "core/value.hpp"
#include "core/written_form.hpp"

namespace fewest::table {
namespace {

/// Just past the quote that closes the one at `start`; npos if none does.
std::size_t quote_end(std::string_view line, std::size_t start) {
  for (std::size_t i = start + 1; (i = line.find('"', i)) != std::string_view::npos; i += 2)
    if (i + 1 == line.size() || line[i + 1] != '"') return i + 1;
  return std::string_view::npos;
}

/// Most lines have no quotes and nothing to trim. False for any other.
bool split_bare(std::string_view line, char separator, Fields& fields) {
  const char* start = line.data();
  for (const char& c : line)
    if (c == separator) {
      fields.emplace_back(start, &c);
      start = &c + 1;
    } else if (static_cast<unsigned char>(c) <= '"') {
      return false;
    }
  fields.emplace_back(start, line.data() + line.size());
  return true;
}

}  // namespace

bool split(std::string_view line, char separator, Fields& fields) {
  fields.clear();
  if (separator == no_separator) {
    line = trimmed(line);
    fields = characters(is_quoted(line) ? line.substr(1, line.size() - 2) : line);
    return true;
  }
  const bool by_spaces = separator == spaces;
  if (!by_spaces && split_bare(line, separator, fields)) return true;
  fields.clear();
  for (std::size_t i = 0;; ++i) {
    while (i < line.size() && is_space(line[i]) && (by_spaces || line[i] != separator)) ++i;
    if (by_spaces && i >= line.size()) return true;
    const std::size_t start = i;
    if (i < line.size() && line[i] == '"') i = quote_end(line, i);
    if (i == std::string_view::npos) {
      fields.push_back(line.substr(start));
      return false;
    }
    if (by_spaces)
      while (i < line.size() && !is_space(line[i])) ++i;
    else
      while (i < line.size() && line[i] != separator) ++i;
    std::size_t end = i;
    while (end > start && is_space(line[end - 1])) --end;
    fields.emplace_back(line.data() + start, end - start);
    if (i == line.size()) return true;
  }
}

Fields split(std::string_view line, char separator) {
  Fields fields;
  split(line, separator, fields);
  return fields;
}

void join_open_quotes(std::vector<Line>& lines, char separator) {
  if (text_of(lines).find('"') == std::string_view::npos) return;
  std::size_t kept = 0;
  Fields fields;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line line = lines[i];
    const auto has_odd_quotes = [&] { return std::ranges::count(lines[i].text, '"') % 2 == 1; };
    bool open =
        has_odd_quotes() && !line.text.starts_with('#') && !split(line.text, separator, fields);
    for (; open; open = !has_odd_quotes()) {
      if (++i == lines.size()) line.fail("a quoted cell has no closing quote");
      line.text = {line.text.begin(), lines[i].text.end()};
    }
    lines[kept++] = line;
  }
  lines.resize(kept);
}

std::string unquoted(std::string_view field, bool exact) {
  if (!is_quoted(field)) return std::string(field);
  field = field.substr(1, field.size() - 2);
  if (!exact) field = trimmed(field);
  if (field.starts_with('\'') && (exact || !field.ends_with('\'')) && needs_apostrophe(field))
    field.remove_prefix(1);
  std::string text;
  for (std::size_t i = 0; i < field.size();
       i += field[i] == '"' && i + 1 < field.size() && field[i + 1] == '"' ? 2 : 1)
    text += field[i];
  return text;
}

std::optional<std::string> with_decimal_point(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos || comma + 1 == text.size() || !is_digit(text[comma + 1]))
    return std::nullopt;
  std::string number(text);
  number[comma] = '.';
  return parse_decimal(number) ? std::optional(number) : std::nullopt;
}

bool groups_thousands(std::string_view text, char mark) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t point = text.find_first_of(mark == ',' ? "." : mark == '.' ? "," : ".,");
  if (point != std::string_view::npos &&
      text.find_first_not_of("0123456789", point + 1) != std::string_view::npos)
    return false;
  text = text.substr(0, point);
  bool grouped = text.size() > 4 && text.size() % 4 != 0 && text[0] != '0';
  for (std::size_t i = 0; grouped && i < text.size(); ++i)
    grouped = (text.size() - i) % 4 == 0 ? text[i] == mark : is_digit(text[i]);
  return grouped;
}

bool is_text(std::string_view field) {
  const std::string text = unquoted(field);
  return !parse_decimal(text) && !is_number(text) && !is_missing(text) &&
         !with_decimal_point(text) && !groups_thousands(text, ' ') &&
         !groups_thousands(text, ',') && !groups_thousands(text, '.');
}

bool is_figure(std::string_view field) {
  const std::string text = unquoted(field);
  if (is_missing(text)) return false;
  const auto digits = std::ranges::count_if(text, is_digit);
  const bool is_timestamp = digits >= 12 && text[4] == '-';
  // A currency's sign has up to three bytes; more would be a word in another script.
  const bool has_letters = std::ranges::any_of(text, is_letter) ||
                           std::ranges::count_if(text, [](char c) { return (c & 0x80) != 0; }) > 3;
  return !is_text(field) || truth_in(text) || is_timestamp || (digits > 0 && !has_letters);
}

}  // namespace fewest::table
