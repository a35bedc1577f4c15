#pragma once

#include "io/tables/cut.hpp"

namespace fewest::table {

/// How many there are, less the empty ones at the end.
inline std::size_t filled(const Fields& fields) {
  return std::find_if_not(fields.rbegin(), fields.rend(), is_empty).base() - fields.begin();
}

/// Not as #1042 does, which is a value.
bool starts_with_hash(const Line& line);

/// What the last rows are like, which are the least likely to be a title, and so what another line
/// is.
struct Look {
  char separator;
  bool has_padding = separator != no_separator && separator != spaces;
  std::size_t width = 0;
  /// The same, less empty cells at the end.
  std::size_t filled_width = 0;
  bool is_numeric = false;
  bool starts_with_figures = true;
  bool has_letters = false;
  bool has_long_cells = false;

  Look(Lines lines, char cut_at);

  [[nodiscard]] Fields fields_of(const Line& line) const { return split(line.text, separator); }
  [[nodiscard]] std::size_t width_of(const Line& line) const;
  [[nodiscard]] bool is_blank(const Line& line) const;
  [[nodiscard]] bool fits(const Line& line) const;
  [[nodiscard]] bool is_comment(const Line& line, bool is_above_the_rows) const;
  /// With just the separators of a row, and none of the commas of prose.
  [[nodiscard]] bool is_laid_out_as_a_row(const Line& line) const;
  [[nodiscard]] Lines from_first_row(Lines lines) const;
  /// Whether the first line ends in a colon or has a blank line below it.
  [[nodiscard]] bool is_set_apart(Lines lines) const;
  /// How the first line stands as a header with no cell above the row labels, as R writes it.
  [[nodiscard]] std::optional<Standing> as_short_header(Lines lines) const;
  [[nodiscard]] std::optional<Standing> as_title(Lines lines,
                                                 const std::optional<std::string>& wild) const;
};

}  // namespace fewest::table
