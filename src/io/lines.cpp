#include "io/lines.hpp"

namespace fewest {

std::string offset_place(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const auto starts_a_character = [](char c) { return (c & 0xc0) != 0x80; };
  return fmt::format("line {}, column {}", 1 + std::ranges::count(before, '\n'),
                     1 + count_if(before.substr(before.rfind('\n') + 1), starts_a_character));
}

std::size_t Line::count(std::string_view what) {
  const std::string_view digits = word();
  if (const auto parsed = parse_count(digits)) return *parsed;
  if (digits.empty()) fail("the line ends before its {}", what);
  fail("the {} {} is {}", what, in_quotes(digits),
       all_of(digits, is_digit) ? "too large" : "not a whole number from 0 up");
}

std::size_t Line::index(std::size_t most, std::string_view what) {
  const std::size_t given = count(what);
  if (given - 1 >= most) fail("{} {} is out of range: it must be from 1 to {}", what, given, most);
  return given - 1;
}

void Line::require_end() {
  if (!trimmed(text).empty()) fail("the line should end before {}", in_quotes(word()));
}

std::vector<Line> content_lines(std::string_view text, std::string_view comment_marks) {
  std::vector<Line> lines;
  for (LineCursor cursor{text, comment_marks}; cursor.next(); lines.push_back(cursor.line))
    limits::require_at_most(lines.size() + 1, 2 * limits::lines, "lines or more");
  return lines;
}

bool has_word(std::string_view text) {
  std::size_t run = 0;
  return any_of(text, [&](char c) { return (run = is_letter(c) ? run + 1 : 0) >= 3; });
}

std::vector<std::size_t> sizes_in(std::string_view line) {
  std::vector<std::size_t> sizes;
  for (const std::string_view word : parts_of(line.size() > 256 ? "" : line, ",;x \t")) {
    if (!parse_count(word) || word[0] == '0' || sizes.size() == 2) return {};
    sizes.push_back(*parse_count(word));
  }
  return sizes;
}

std::string with_plain_spaces(std::string text) {
  if (is_ascii(text)) return text;
  for (const char* space : {"\u00a0", "\u2009", "\u202f", "\u3000"})
    if (contains(text, space)) text = replaced(text, space, " ");
  for (const char* unseen : {"\u200b", "\ufeff"})
    if (contains(text, unseen)) text = replaced(text, unseen, "");
  return text;
}

}  // namespace fewest
