// A line is dropped only on a positive sign that it is no row. Whatever is in doubt stays, so that
// a damaged row becomes an error and never vanishes.
#include "read/table/body.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/value.hpp"

namespace fewest::table {
namespace {

constexpr std::string_view punctuation = " \t,;\"";
/// Of a long line only this much is looked at.
constexpr std::size_t sample_bytes = 2048;

bool made_of(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == std::string_view::npos;
}
bool has_any(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != std::string_view::npos;
}
bool starts_with_hash(const Line& line) { return trimmed(line.text).starts_with('#'); }
bool is_signs(std::string_view line) { return made_of(line, "#. \t,;\""); }

/// Three letters in a row.
bool has_word(std::string_view text) {
  std::size_t run = 0;
  return std::ranges::any_of(text, [&](char c) { return (run = is_letter(c) ? run + 1 : 0) >= 3; });
}

/// The last lines that cannot be comments: the part of a file least likely to be a title.
std::vector<Line> sample_of(const std::vector<Line>& lines) {
  constexpr std::size_t wanted = 15;
  std::vector<Line> sample;
  for (auto line = lines.rbegin(); line != lines.rend() && sample.size() < wanted; ++line)
    if (!starts_with_hash(*line) || (is_signs(line->text) && has_any(line->text, ".")))
      sample.push_back(*line);
  if (sample.empty()) sample.push_back(lines.back());
  return sample;
}

/// `1,5 2,5` is two numbers, not three.
bool is_spaced_decimal_commas(std::string_view line) {
  const Fields words = split(line, spaces);
  return words.size() > 1 && std::ranges::none_of(words, is_text);
}

char choose_separator(const std::vector<Line>& sample) {
  for (const char separator : {'\t', ';', ',', spaces}) {
    const auto uses = [&](const Line& line) {
      const std::string_view text = trimmed(line.text);
      return text.find(separator) != std::string_view::npos &&
             (text.find('"') == std::string_view::npos || [&] {
               // A quoted cell may hold the separator, so quotes are paired wherever they stand.
               bool inside = false;
               return std::ranges::any_of(text, [&](char c) {
                 return inside = inside != (c == '"'), !inside && c == separator;
               });
             }());
    };
    const auto by_commas = [&](const Line& line) {
      return uses(line) && !is_spaced_decimal_commas(line.text.substr(0, sample_bytes));
    };
    const auto count = separator == ',' ? std::ranges::count_if(sample, by_commas)
                                        : std::ranges::count_if(sample, uses);
    if (2 * count > std::ssize(sample) ||
        (separator == ',' ? by_commas(sample[0]) : uses(sample[0])))
      return separator;
  }
  return no_separator;
}

/// A quoted cell may run over line ends.
void join_open_quotes(std::vector<Line>& lines, char separator) {
  std::size_t kept = 0;
  Fields fields;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line line = lines[i];
    bool open = line.text.find('"') != std::string_view::npos && !starts_with_hash(line) &&
                !split(line.text, separator, fields);
    while (open) {
      if (++i == lines.size()) line.fail("a quoted cell has no closing quote");
      line.text = {line.text.begin(), lines[i].text.end()};
      open = std::ranges::count(lines[i].text, '"') % 2 == 0;
    }
    lines[kept++] = line;
  }
  lines.resize(kept);
}

/// What the sampled rows are like.
struct Look {
  char separator = no_separator;
  std::size_t width = 0;
  bool numeric = false;
  bool has_letters = false;
  bool one_character_cells = true;

  [[nodiscard]] std::size_t width_of(const Line& line) const {
    const std::string_view text = trimmed(line.text);
    return separator == no_separator && !is_quoted(text) && is_ascii(text)
               ? text.size()
               : split(line.text, separator).size();
  }
};

Look look_at(const std::vector<Line>& sample, char separator) {
  Look look{separator};
  std::map<std::size_t, std::size_t> votes;
  for (const Line& line : sample)
    if (const std::size_t width = look.width_of(line);
        ++votes[width] > votes[look.width] || look.width == 0)
      look.width = width;
  // The earlier half may be a title and a header.
  const auto rows = std::span(sample).first((sample.size() + 2) / 3);
  look.numeric =
      holds_numbers(rows, separator, look.width > 1 && separator != no_separator ? 1 : 0);
  for (const Line& line : rows) {
    const std::string_view start = line.text.substr(0, sample_bytes);
    look.has_letters = look.has_letters || std::ranges::any_of(start, is_letter);
    for (const std::string_view field : split(start, separator))
      look.one_character_cells = look.one_character_cells && characters(field).size() == 1;
  }
  return look;
}

bool is_comment(const Line& line, const Look& look) {
  if (!starts_with_hash(line)) return false;
  const std::string_view text = trimmed(line.text);
  const bool fits = look.width_of(line) == look.width;
  if (is_signs(text)) return look.numeric && !fits;
  if (look.separator == no_separator)
    return has_any(text, " \t") || (has_word(text) && (look.numeric || !fits)) ||
           (look.numeric && !fits);
  const Fields fields = split(line.text, look.separator);
  if (is_missing(fields[0])) return false;
  if (look.separator != spaces) return !fits || (text.starts_with("# ") && fields[0] != "#");
  if (look.numeric) return true;
  const bool all_short = std::ranges::all_of(
      fields, [](std::string_view field) { return characters(field).size() == 1; });
  return !all_short && (!fits || (fields[0] == "#" && look.one_character_cells));
}

bool is_title(std::span<const Line> lines, const Look& look) {
  const Line& line = lines[0];
  const std::string_view text = trimmed(line.text);
  if (text.starts_with("sep=")) return true;
  const bool fits = look.width_of(line) == look.width;
  if (look.separator == no_separator)
    return has_word(text) && (has_any(text, " \t:") || (!fits && !look.has_letters));

  Fields fields = split(line.text, look.separator);
  if (is_header_one_short(fields, lines.subspan(1), look.separator)) return false;
  const bool set_apart = lines[1].number > line.number + 1 || text.ends_with(':');
  const bool plain_rows = look.numeric || look.one_character_cells;
  if (look.separator == spaces)
    return has_word(text) && (fits ? !look.numeric && look.one_character_cells && !look.has_letters
                                   : plain_rows || set_apart);

  while (fields.size() > 1 && is_empty(fields.back())) fields.pop_back();
  if (!is_text(fields[0]) || !has_word(text)) return false;
  if (fields.size() == 1)
    return look.width > 1 && (plain_rows || set_apart || has_any(fields[0], " "));
  return !fits && (set_apart || (look.numeric && fields.size() + 1 < look.width &&
                                 std::ranges::all_of(fields, is_text)));
}

bool starts_with_size_line(std::span<const Line> lines, const Look& look, SizeLine rule) {
  if (rule == SizeLine::absent) return false;
  const std::vector<std::size_t> sizes = sizes_in(lines[0].text);
  const std::size_t rows = lines.size() - 1;
  const std::size_t columns = rows == 0 ? 0 : look.width_of(lines[1]);
  const Fields fields = split(lines[0].text, look.separator);
  const bool can_be_row =
      fields.size() == columns &&
      std::ranges::none_of(fields, [](std::string_view f) { return is_empty(f) || f == " "; });
  const bool matches = !sizes.empty() && sizes[0] == rows &&
                       (sizes.back() == columns || (sizes.size() == 1 && !can_be_row));
  if (rule == SizeLine::present && !matches)
    lines[0].fail(fmt::format("this is not the size of the {} x {} grid below it", rows, columns));
  if (rule == SizeLine::if_clear && matches && can_be_row)
    lines[0].fail(
        "this could be the grid's size or its first row: give --format sized or --format table");
  if (!matches && !sizes.empty() && sizes[0] > rows && rows > 0 && sizes.back() == columns &&
      !can_be_row)
    lines.back().fail(
        fmt::format("the file is cut off after {} of the {} rows that line {} declares", rows,
                    sizes[0], lines[0].number));
  return matches;
}

/// Whether the fields are the numbers from 0 or from 1 up, in any order: the labels that R and
/// pandas make up.
std::optional<std::size_t> numbering_start(const Fields& fields) {
  std::vector<std::size_t> numbers;
  for (const std::string_view field : fields)
    numbers.push_back(parse_count(field).value_or(fields.size() + 2));
  const auto [least, most] = std::ranges::minmax(numbers);
  return least <= 1 && most - least + 1 == fields.size() ? std::optional(least) : std::nullopt;
}

}  // namespace

bool holds_numbers(std::span<const Line> lines, char separator, std::size_t skip) {
  bool any_number = false;
  for (const Line& line : lines.first(std::min(lines.size(), sample_lines))) {
    Fields fields = split(line.text.substr(0, sample_bytes), separator);
    if (line.text.size() > sample_bytes && !fields.empty()) fields.pop_back();
    for (std::size_t i = skip; i < fields.size(); ++i) {
      if (is_text(fields[i])) return false;
      any_number = any_number || !is_missing(unquoted(fields[i]));
    }
  }
  return any_number;
}

Fields first_fields(std::span<const Line> lines, char separator) {
  Fields firsts;
  for (const Line& line : lines) {
    const Fields fields = split(line.text.substr(0, sample_bytes), separator);
    firsts.push_back(fields.empty() ? "" : fields[0]);
  }
  return firsts;
}

bool are_distinct(Fields fields) {
  std::ranges::sort(fields);
  return std::ranges::adjacent_find(fields) == fields.end();
}

bool is_header_one_short(const Fields& header, std::span<const Line> rows, char separator) {
  if (rows.empty() || header.empty() ||
      header.size() + 1 != split(rows[0].text, separator).size() || !are_distinct(header))
    return false;
  const auto is_name = [](std::string_view field) { return is_quoted(field) || is_text(field); };
  const Fields labels = first_fields(rows, separator);
  if (!are_distinct(labels)) return false;
  const bool named_rows = std::ranges::all_of(labels, is_name);
  if (std::ranges::all_of(header, is_name))
    return named_rows || (rows.size() > 2 && numbering_start(labels));
  const auto start = numbering_start(header);
  return start && (named_rows || (rows.size() > 2 && numbering_start(labels) == start));
}

Body find_body(std::string_view text, std::optional<char> separator, SizeLine size_line) {
  Body body{content_lines(text), no_separator, {}};
  std::vector<Line>& lines = body.lines;
  std::erase_if(lines, [](const Line& line) { return made_of(line.text, punctuation); });
  if (lines.empty()) throw InputError("the file has no grid in it", line_place(1));
  body.separator = separator ? *separator : choose_separator(sample_of(lines));
  if (body.separator != no_separator) join_open_quotes(lines, body.separator);
  const Look look = look_at(sample_of(lines), body.separator);

  if (const std::size_t count =
          std::erase_if(lines, [&](const Line& line) { return is_comment(line, look); }))
    body.skipped.push_back(counted(count, "comment line"));
  if (lines.empty())
    throw InputError("the file has only comments; if they are rows, give --format rows",
                     line_place(1));
  constexpr std::size_t most_title_lines = 20;
  std::size_t titles = 0;
  while (titles < most_title_lines && titles + 1 < lines.size() &&
         is_title(std::span(lines).subspan(titles), look))
    ++titles;
  if (titles > 0) body.skipped.push_back(counted(titles, "title line"));
  const bool sized = starts_with_size_line(std::span(lines).subspan(titles), look, size_line);
  if (sized) body.skipped.emplace_back("size line");
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(titles + (sized ? 1 : 0)));
  return body;
}

}  // namespace fewest::table
