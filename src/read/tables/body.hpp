// Finds the table in a text: its separator, and which lines are not part of it.
#pragma once

#include <cstdint>
#include <fewest/read.hpp>
#include <span>
#include <string>
#include <vector>

#include "read/tables/split.hpp"

namespace fewest::table {

enum class SizeLine : std::uint8_t { if_clear, absent, present };

struct Body {
  /// The header, if any, and the rows.
  std::vector<Line> lines;
  char separator = no_separator;
  /// What was passed over, for the description.
  std::vector<std::string> skipped;
  /// The row labels had a name, so there are labels and a header.
  bool has_index_name = false;
  std::vector<std::string> warnings = {};

  void warn(const Line& line, const std::string& doubt) {
    warnings.push_back(line_place(line.number) + ": " + doubt);
  }
};

/// Whether the first line ends in a colon or has a blank line below it.
inline bool is_set_apart(std::span<const Line> lines) {
  return lines[1].number > lines[0].number + 1 || trimmed(lines[0].text).ends_with(':');
}

Body find_body(std::vector<Line> all_lines, std::optional<char> separator, SizeLine size_line,
               const ReadOptions& options);

}  // namespace fewest::table
