#include "io/lines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"

namespace fewest {

std::string offset_place(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto starts_a_character = [](char c) { return (c & 0xc0) != 0x80; };
  return fmt::format("line {}, column {}", 1 + std::ranges::count(before, '\n'),
                     1 + std::ranges::count_if(line, starts_a_character));
}

std::vector<Line> content_lines(std::string_view text, std::string_view comment_marks) {
  std::vector<Line> lines;
  LineCursor cursor(text, comment_marks);
  while (const auto line = cursor.next()) {
    lines.push_back(*line);
    limits::require_at_most(lines.size(), 2 * limits::lines, "lines or more");
  }
  return lines;
}

std::size_t take_count(std::string_view& rest, const Line& line, std::string_view what) {
  const std::string_view word = take_word(rest);
  if (const auto count = parse_count(word)) return *count;
  if (word.empty()) line.fail(fmt::format("the line ends before its {}", what));
  line.fail(fmt::format(
      "the {} {} is {}", what, in_quotes(word),
      std::ranges::all_of(word, is_digit) ? "too large" : "not a whole number from 0 up"));
}

std::size_t take_index(std::string_view& rest, const Line& line, std::size_t count,
                       std::string_view what) {
  const std::size_t index = take_count(rest, line, what);
  if (index == 0 || index > count)
    line.fail(fmt::format("{} {} is out of range: it must be from 1 to {}", what, index, count));
  return index - 1;
}

void require_line_end(std::string_view rest, const Line& line) {
  if (const std::string_view word = take_word(rest); !word.empty())
    line.fail(fmt::format("the line should end before {}", in_quotes(word)));
}

bool has_word(std::string_view text) {
  std::size_t run = 0;
  return std::ranges::any_of(text, [&](char c) { return (run = is_letter(c) ? run + 1 : 0) >= 3; });
}

std::vector<std::size_t> sizes_in(std::string_view line) {
  constexpr std::size_t longest = 256;
  if (line.size() > longest) return {};
  std::string words(line);
  std::ranges::replace_if(words, [](char c) { return c == ',' || c == ';' || c == 'x'; }, ' ');
  std::vector<std::size_t> sizes;
  for (std::string_view rest = words, word = take_word(rest); !word.empty();
       word = take_word(rest)) {
    const auto size = parse_count(word);
    if (!size || word.starts_with('0') || sizes.size() == 2) return {};
    sizes.push_back(*size);
  }
  return sizes;
}

std::string with_plain_spaces(std::string text) {
  if (is_ascii(text)) return text;
  std::string plain;
  plain.reserve(text.size());
  for (std::string_view rest = text; !rest.empty();) {
    const CodePoint point = first_code_point(rest);
    if (point.value == U'\u00a0' || point.value == U'\u2009' || point.value == U'\u202f' ||
        point.value == U'\u3000')
      plain += ' ';
    else if (point.value != U'\u200b' && point.value != U'\ufeff')
      plain += rest.substr(0, point.bytes);
    rest.remove_prefix(point.bytes);
  }
  return plain;
}

}  // namespace fewest
