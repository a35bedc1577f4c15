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

}  // namespace fewest::table
