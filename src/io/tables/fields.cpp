#include "core/written_form.hpp"
#include "io/tables/cut.hpp"

namespace fewest::table {
namespace {

/// Most lines have no quotes and nothing to trim. False for any other.
bool split_bare(std::string_view line, char separator, Fields& fields) {
  const char* start = line.data();
  for (const char& c : line)
    if (c == separator)
      fields.emplace_back(std::exchange(start, &c + 1), &c);
    else if (static_cast<unsigned char>(c) <= '"')
      return false;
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
  for (std::size_t i = 0; i <= line.size(); ++i) {
    while (i < line.size() && is_space(line[i]) && (by_spaces || line[i] != separator)) ++i;
    if (by_spaces && i == line.size()) break;
    const std::size_t start = i;
    // A doubled quote closes and opens again.
    for (; i < line.size() && line[i] == '"'; ++i)
      if ((i = line.find('"', i + 1)) == nowhere) {
        fields.push_back(line.substr(start));
        return false;
      }
    while (i < line.size() && (by_spaces ? !is_space(line[i]) : line[i] != separator)) ++i;
    fields.push_back(trimmed(line.substr(start, i - start)));
  }
  return true;
}

Fields split(std::string_view line, char separator) {
  Fields fields;
  split(line, separator, fields);
  return fields;
}

void join_open_quotes(std::vector<Line>& lines, char separator) {
  if (!contains(text_of(lines), '"')) return;
  std::size_t kept = 0;
  Fields fields;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line& line = lines[kept++] = lines[i];
    const auto has_odd_quotes = [&] { return std::ranges::count(lines[i].text, '"') % 2 == 1; };
    bool open = has_odd_quotes() && line.text[0] != '#' && !split(line.text, separator, fields);
    for (; open; open = !has_odd_quotes()) {
      if (++i == lines.size()) line.fail("a quoted cell has no closing quote");
      line.text = {line.text.begin(), lines[i].text.end()};
    }
  }
  lines.resize(kept);
}

std::string unquoted(std::string_view field, bool exact) {
  if (!is_quoted(field)) return std::string(field);
  field = field.substr(1, field.size() - 2);
  if (!exact) field = trimmed(field);
  if (field.starts_with('\'') && (exact || !field.ends_with('\'')) && needs_apostrophe(field))
    field.remove_prefix(1);
  return replaced(field, "\"\"", "\"");
}

std::optional<std::string> with_decimal_point(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == nowhere || comma + 1 == text.size() || !is_digit(text[comma + 1])) return {};
  const std::string number = replaced(text, ",", ".");
  return parse_decimal(number) ? std::optional(number) : std::nullopt;
}

bool groups_thousands(std::string_view text, char mark) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t point = text.find_first_of(mark == ',' ? "." : mark == '.' ? "," : ".,");
  if (point != nowhere && !all_of(text.substr(point + 1), is_digit)) return false;
  text = text.substr(0, point);
  bool grouped = text.size() > 4 && text.size() % 4 != 0 && text[0] != '0';
  for (std::size_t i = 0; grouped && i < text.size(); ++i)
    grouped = (text.size() - i) % 4 == 0 ? text[i] == mark : is_digit(text[i]);
  return grouped;
}

bool is_text(std::string_view field) {
  const std::string text = unquoted(field);
  return !parse_decimal(text) && !is_number(text) && !is_missing(text) &&
         !with_decimal_point(text) &&
         none_of(std::string_view(" ,."), [&](char mark) { return groups_thousands(text, mark); });
}

bool is_figure(std::string_view field) {
  const std::string text = unquoted(field);
  const auto digits = count_if(text, is_digit);
  // A currency's sign has up to three bytes; more would be a word in another script.
  const bool has_letters =
      any_of(text, is_letter) || count_if(text, [](char c) { return c & 0x80; }) > 3;
  return !is_missing(text) && (!is_text(field) || truth_in(text) || (digits > 0 && !has_letters) ||
                               (digits >= 12 && text[4] == '-'));
}

bool is_year(std::string_view field) {
  const std::size_t year = parse_count(unquoted(field)).value_or(0);
  return year >= 1900 && year <= 2100;
}

bool is_empty_corner(std::string_view field) {
  const std::string name = unquoted(field);
  return name.empty() || name.starts_with("Unnamed: 0") || name == "...1";
}

}  // namespace fewest::table
