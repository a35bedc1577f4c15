// Finds the table in a text: its separator, and which lines are not part of it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "read/table/split.hpp"

namespace fewest::table {

enum class SizeLine : std::uint8_t { if_clear, absent, present };

struct Body {
  /// The header, if any, and the rows.
  std::vector<Line> lines;
  char separator = no_separator;
  /// What was passed over, for the description.
  std::vector<std::string> skipped;
};

Body find_body(std::string_view text, std::optional<char> separator, SizeLine size_line);

/// How many lines are looked at to tell what a table holds.
inline constexpr std::size_t sample_lines = 100;

/// Whether the first lines hold a number, and no text outside their first `skip` fields.
bool holds_numbers(std::span<const Line> lines, char separator, std::size_t skip);

/// Whether `header` lacks just the corner above the labels of `rows`, as R and pandas print it.
bool is_header_one_short(const Fields& header, std::span<const Line> rows, char separator);

/// The first field of each line.
Fields first_fields(std::span<const Line> lines, char separator);
bool are_distinct(Fields fields);

}  // namespace fewest::table
