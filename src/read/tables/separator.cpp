#include "read/tables/separator.hpp"

#include <algorithm>

namespace fewest::table {
namespace {

/// `1,5 2,5` is two numbers, not three.
bool is_spaced_decimal_commas(std::string_view line) {
  const Fields words = split(line, spaces);
  return words.size() > 1 && std::ranges::none_of(words, is_text);
}

/// R prints a matrix with labels such as `[2,]`.
bool is_printed_by_r(std::string_view line) {
  const std::string_view label = take_word(line);
  return label.starts_with('[') && label.ends_with(",]") &&
         parse_count(label.substr(1, label.size() - 3));
}

bool uses(const Line& line, char separator) {
  const std::string_view text = trimmed(line.text);
  if (text.find(separator) == std::string_view::npos) return false;
  if (separator == ',' &&
      (is_printed_by_r(text) || is_spaced_decimal_commas(text.substr(0, sample_bytes))))
    return false;
  // A quoted cell may hold the separator, so quotes are paired wherever they stand.
  bool inside = false;
  return std::ranges::any_of(text, [&](char c) {
    inside = inside != (c == '"');
    return !inside && c == separator;
  });
}

/// Programs that write commas do not quote a semicolon in a cell.
bool has_semicolons_in_cells(std::span<const Line> sample) {
  const auto has_semicolon = [](const Line& line) { return uses(line, ';'); };
  const auto first = std::ranges::find_if(sample, has_semicolon);
  if (first == sample.end() || std::ranges::all_of(sample, has_semicolon)) return false;
  const std::size_t width = split(first->text, ',').size();
  return std::ranges::all_of(
             sample, [&](const Line& line) { return split(line.text, ',').size() == width; }) &&
         std::ranges::any_of(split(first->text, ';'), [](std::string_view field) {
           return field.find(',') != std::string_view::npos && !is_quoted(field) && is_text(field);
         });
}

}  // namespace

char choose_separator(std::span<const Line> sample) {
  for (const char separator : {'\t', ';', ',', spaces}) {
    const auto has_it = [&](const Line& line) { return uses(line, separator); };
    if (separator == ';' && has_semicolons_in_cells(sample)) return ',';
    if (has_it(sample[0]) || 2 * std::ranges::count_if(sample, has_it) > std::ssize(sample))
      return separator;
  }
  return no_separator;
}

Commas weigh_commas(std::span<const Line> lines, char chosen) {
  constexpr std::size_t sample_lines = 100;
  std::size_t rows = 0;
  std::size_t by_commas = 0;
  std::size_t by_chosen = 0;
  bool is_even = true;
  bool has_other_commas = false;
  for (const Line& line : lines.first(std::min(lines.size(), sample_lines))) {
    const bool has_comma = uses(line, ',');
    if (line.text.starts_with('#') || (rows == 0 && !has_comma && !uses(line, chosen))) continue;
    if (!has_comma) return Commas::do_not_fit;
    const Fields fields = split(line.text, chosen);
    const std::size_t width = split(line.text, ',').size();
    if (rows++ == 0) {
      by_commas = width;
      by_chosen = fields.size();
    }
    if (width != by_commas) return Commas::do_not_fit;
    is_even = is_even && fields.size() == by_chosen;
    // One line proves little, since a title may have a comma.
    has_other_commas =
        has_other_commas ||
        ((rows > 1 || lines.size() == 1) && std::ranges::any_of(fields, [](std::string_view field) {
           return field.find(',') != std::string_view::npos && is_text(field);
         }));
  }
  if (!has_other_commas) return Commas::do_not_fit;
  return is_even ? Commas::fit_too : Commas::fit_alone;
}

void drop_trailing_separators(std::span<Line> lines, char separator, std::size_t least_width) {
  const auto without_last = [&](std::string_view text) {
    const std::size_t last = text.rfind(separator);
    return last != std::string_view::npos && is_empty(trimmed(text.substr(last + 1)))
               ? text.substr(0, last)
               : text;
  };
  if (std::ranges::all_of(lines, [&](const Line& line) {
        return without_last(line.text).size() == line.text.size();
      }))
    return;
  Fields fields;
  std::vector<std::size_t> widths;
  std::size_t filled = 1;
  for (const Line& line : lines) {
    std::string_view text = line.text;
    const bool has_quotes = text.find('"') != std::string_view::npos;
    if (has_quotes) split(text, separator, fields);
    std::size_t width = widths.emplace_back(
        has_quotes ? fields.size()
                   : 1 + static_cast<std::size_t>(std::ranges::count(text, separator)));
    for (; width > filled && without_last(text).size() < text.size(); --width)
      text = without_last(text);
    filled = std::max(filled, width);
  }
  if (filled < least_width) return;
  for (std::size_t i = 0; i < lines.size(); ++i)
    for (; widths[i] > filled; --widths[i]) lines[i].text = without_last(lines[i].text);
}

}  // namespace fewest::table
