// The ways to cut a text into a rectangle of cells, before any is taken for a name.
#pragma once

#include <memory>
#include <span>

#include "io/tables/reading.hpp"
#include "io/tables/split.hpp"

namespace fewest::table {

/// What is known of a table beside its text.
struct Origin {
  enum class Kind : std::uint8_t {
    typed,
    /// A workbook's sheet, in which an empty line is a row.
    sheet,
    /// Written by a program that quotes whatever matters: nothing is trimmed, respelt or skipped.
    exact
  };
  Kind kind = Kind::typed;
  /// The separator that the file's name promises, if any.
  std::optional<char> named_separator = {};
  bool byte_order_mark = false;
  /// For row labels and the header, where the format says; an option still wins.
  std::array<std::optional<bool>, 2> margins = {};
  /// A list in JSON is all cells unless the other file shows it to have names.
  bool is_literal = false;
  /// For the description.
  std::string remark = {};
};

struct Cut {
  char separator = no_separator;
  std::shared_ptr<const std::vector<Line>> all_lines = {};
  /// The header, if any, and the rows.
  std::span<const Line> lines = {};
  /// The fields of a line that are passed over, and those that are cells.
  std::size_t left = 0;
  std::size_t width = 0;
  /// The first line has no field above the row labels.
  bool has_short_header = false;
  bool has_decimal_comma = false;
  std::array<std::optional<bool>, 2> margins = {};
  Standing standing = Standing::plain;
  /// Titles and short headers: lines that this separator does not cut into rows.
  std::size_t misfits = 0;
  /// The cells of a title that could as well be a row.
  std::string skipped_row = {};
  std::vector<Setting> settings = {};
  std::vector<std::string> remarks = {};
  /// Set, with nothing else, where the plain way to cut the text gives no rectangle.
  std::optional<InputError> failure = {};

  /// Replaces `fields` with the `width` cells of a line. Throws InputError if it has others.
  void cells_of(std::size_t line, Fields& fields) const;
  /// Of a line below the first. It may use `fields` as room.
  std::string_view first_cell(std::size_t line, Fields& fields) const;
};

enum class SizeLine : std::uint8_t { if_it_fits, unless_a_row, absent, present };

/// For one separator: with and without each title, size line and empty row that may be no part of
/// the table. Throws InputError if the lines make no rectangle.
std::vector<Cut> cuts_at(std::vector<Line> lines, char separator, SizeLine size_line,
                         const ReadOptions& options, const Origin& origin);

/// The same for each separator that the text may have. They point into the text.
std::vector<Cut> cuts_of(std::string_view text, const ReadOptions& options, const Origin& given);

/// The name of the format whose separator these lines most plainly have.
std::string format_of(std::span<const Line> lines);

}  // namespace fewest::table
