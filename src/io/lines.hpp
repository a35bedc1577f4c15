// What the readers of line-based formats share.
#pragma once

#include <fewest/error.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace fewest {

inline std::string line_place(std::size_t number) { return "line " + std::to_string(number); }

/// "line 3, column 7" for a byte offset.
std::string offset_place(std::string_view text, std::size_t offset);

struct Line {
  std::string_view text;
  /// From 1.
  std::size_t number = 0;

  [[noreturn]] void fail(std::string cause) const {
    throw InputError(std::move(cause), line_place(number));
  }

  /// Runs `read`, and makes this line the place of any InputError from it.
  template <class Read>
  auto blame(Read read) const {
    try {
      return read();
    } catch (const InputError& error) {
      throw error.at(line_place(number));
    }
  }
};

/// From the start of the first to the end of the last.
inline std::string_view text_of(std::span<const Line> lines) {
  return {lines.front().text.begin(), lines.back().text.end()};
}

/// Walks over the lines that are not blank.
class LineCursor {
 public:
  /// Lines that start with one of `comment_marks` are passed over too.
  explicit LineCursor(std::string_view text, std::string_view comment_marks = {})
      : rest_(text), comment_marks_(comment_marks) {}

  std::optional<Line> next() {
    while (!rest_.empty()) {
      const std::size_t end = std::min(rest_.find('\n'), rest_.size());
      const Line line{rest_.substr(0, end), ++number_};
      rest_.remove_prefix(std::min(end + 1, rest_.size()));
      const std::string_view content = trimmed(line.text);
      if (!content.empty() && comment_marks_.find(content.front()) == std::string_view::npos)
        return line;
    }
    return std::nullopt;
  }

  /// The last line passed, for an error about what is missing after it.
  [[nodiscard]] Line last() const { return {{}, number_}; }

 private:
  std::string_view rest_;
  std::string_view comment_marks_;
  std::size_t number_ = 0;
};

/// All lines that are not blank. Throws InputError past the limit on lines.
std::vector<Line> content_lines(std::string_view text, std::string_view comment_marks = {});

/// Takes the next word of `rest` as a whole number; `what` names it in the error.
std::size_t take_count(std::string_view& rest, const Line& line, std::string_view what);
/// The same for a number from 1 to `count`, which it returns from 0.
std::size_t take_index(std::string_view& rest, const Line& line, std::size_t count,
                       std::string_view what);
void require_line_end(std::string_view rest, const Line& line);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Three letters in a row: the sign of prose among cells.
bool has_word(std::string_view text);

/// The one or two numbers of a line such as "4", "4 4" or "4 x 4"; else empty.
std::vector<std::size_t> sizes_in(std::string_view line);

/// Turns the spaces that web pages and word processors use into plain ones, and drops unseen ones.
std::string with_plain_spaces(std::string text);

}  // namespace fewest
