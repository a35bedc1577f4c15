// The ways to cut a text into a rectangle of cells, before any is taken for a name.
#pragma once

#include "io/formats.hpp"

namespace fewest::table {

/// A row of characters has no separator; `spaces` stands for any run of white space.
inline constexpr char no_separator = '\0';
inline constexpr char spaces = ' ';
inline constexpr char whole_line = '\n';

using Fields = std::vector<std::string_view>;
using Lines = std::span<const Line>;

/// The one tokeniser. Replaces `fields` with the line's, trimmed and still in their quotes. False
/// if a quote is left open, which makes the last field.
bool split(std::string_view line, char separator, Fields& fields);
Fields split(std::string_view line, char separator);
/// Joins the lines that a quoted cell runs over.
void join_open_quotes(std::vector<Line>& lines, char separator);

constexpr bool is_quoted(std::string_view field) {
  return field.size() >= 2 && field.front() == '"' && field.back() == '"';
}
constexpr bool is_empty(std::string_view field) { return field.empty() || field == "\"\""; }
/// Also without the apostrophe that keeps a spreadsheet from running it. Unless it is `exact`,
/// spaces at its ends go too.
std::string unquoted(std::string_view field, bool exact = false);

/// With a decimal point for the comma, if the text is such a number as "-1,5".
std::optional<std::string> with_decimal_point(std::string_view text);
/// Whether the text is a number such as "-1,234.5", with `mark` between thousands.
bool groups_thousands(std::string_view text, char mark);
/// Neither a number, in any style, nor missing.
bool is_text(std::string_view field);
/// A number, a truth value, or a date, a price or a share: what stands below a name.
bool is_figure(std::string_view field);
bool is_year(std::string_view field);
/// Whether a header's first cell is empty, or what pandas or readr makes of an empty one.
bool is_empty_corner(std::string_view field);

struct Cut {
  char separator = no_separator;
  std::array<std::optional<bool>, 2> margins = {};
  std::shared_ptr<const std::vector<Line>> all_lines = {};
  /// The header, if any, and the rows.
  Lines lines = {};
  /// The fields of a line that are passed over, and those that are cells.
  std::size_t left = 0;
  std::size_t width = 0;
  /// The first line has no field above the row labels.
  bool has_short_header = false;
  Standing standing = Standing::plain;
  /// Titles and short headers: lines that this separator does not cut into rows.
  std::size_t misfits = 0;
  /// The cells of a title that could as well be a row.
  std::string skipped_row = {};
  Picks picks = {};
  std::vector<std::string> remarks = {};
  /// Set, with nothing else, where the plain way to cut the text gives no rectangle.
  std::optional<InputError> failure = {};

  void take(std::vector<Line> own) {
    lines = *(all_lines = std::make_shared<const std::vector<Line>>(std::move(own)));
  }
  /// Replaces `fields` with the `width` cells of a line. Throws InputError if it has others.
  void cells_of(std::size_t line, Fields& fields) const;
};

enum class SizeLine : std::uint8_t { if_it_fits, unless_a_row, absent, present };

/// For one separator: with and without each title, size line and empty row that may be no part of
/// the table. Throws InputError if the lines make no rectangle.
std::vector<Cut> cuts_at(std::vector<Line> lines, char separator, SizeLine size_line,
                         const ReadOptions& options, const Origin& origin);
/// The same for each separator that the text may have. They point into the text.
std::vector<Cut> cuts_of(std::string_view text, const ReadOptions& options, Origin origin);
/// The name of the format whose separator these lines most plainly have.
std::string format_of(Lines lines);

/// How strongly the first rows suggest row labels, and a header. `wild` is always a cell.
std::array<Sign, 2> margin_signs(const Cut& cut, const std::optional<std::string>& wild);

/// A table as a program prints it, with its box in plain signs and its quotes doubled. If it
/// `may_be_aligned`, and only that shows where the cells end, tabs part them. The likeliest is
/// first.
std::vector<SharedText> plain_forms(std::string given, bool may_be_aligned);
/// Programs end a print with a count. Throws InputError where they say that it is not the whole.
void drop_footer(std::vector<Line>& lines, Origin& origin);
/// Takes the rules off a table from Markdown or a database. True if bars part its cells.
bool unbox(std::vector<Line>& lines, Origin& origin);

}  // namespace fewest::table
