// What the readers of line-based formats share.
#pragma once

#include "core/value.hpp"

namespace fewest {

inline std::string line_place(std::size_t number) { return "line " + std::to_string(number); }
/// "line 3, column 7" for a byte offset.
std::string offset_place(std::string_view text, std::size_t offset);

struct Line {
  std::string_view text;
  /// From 1.
  std::size_t number = 0;

  template <class... Values>
  [[noreturn]] void fail(fmt::format_string<Values...> cause, Values&&... values) const {
    throw_input_error(line_place(number), cause, fmt::make_format_args(values...));
  }
  /// Runs `read`, and makes this line the place of an InputError that has none.
  template <class Read>
  auto blame(Read read) const {
    return at_place([&] { return line_place(number); }, read);
  }

  // These remove what they read from the text. `what` names it in an error.
  std::string_view word() { return take_word(text); }
  std::size_t count(std::string_view what);
  /// A number from 1 to `most`, which it returns from 0.
  std::size_t index(std::size_t most, std::string_view what);
  void require_end();
};

/// From the start of the first to the end of the last.
inline std::string_view text_of(std::span<const Line> lines) {
  return {lines.front().text.begin(), lines.back().text.end()};
}

/// Walks over the lines that are not blank, and do not start with one of `comment_marks`.
struct LineCursor {
  std::string_view rest;
  std::string_view comment_marks = {};
  /// At the end it is empty, and has the last number.
  Line line = {};

  bool next() {
    while (!rest.empty()) {
      line = {take_up_to(rest, '\n'), line.number + 1};
      const std::string_view content = trimmed(line.text);
      if (!content.empty() && !contains(comment_marks, content[0])) return true;
    }
    line = {{}, std::max<std::size_t>(line.number, 1)};
    return false;
  }
};

inline Line first_line(std::string_view text, std::string_view comment_marks = {}) {
  LineCursor cursor{text, comment_marks};
  cursor.next();
  return cursor.line;
}

std::vector<Line> content_lines(std::string_view text, std::string_view comment_marks = {});

/// Three letters in a row: the sign of prose among cells.
bool has_word(std::string_view text);
/// The one or two numbers of a line such as "4", "4 4" or "4 x 4"; else empty.
std::vector<std::size_t> sizes_in(std::string_view line);
/// Turns the spaces that web pages and word processors use into plain ones, and drops unseen ones.
std::string with_plain_spaces(std::string text);

}  // namespace fewest
