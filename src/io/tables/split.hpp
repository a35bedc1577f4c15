// The one tokeniser: a line of a table to its cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/lines.hpp"

namespace fewest::table {

/// A row of characters has no separator; `spaces` stands for any run of white space.
inline constexpr char no_separator = '\0';
inline constexpr char spaces = ' ';
inline constexpr char whole_line = '\n';

using Fields = std::vector<std::string_view>;

/// Replaces `fields` with the line's, trimmed and still in their quotes. False if a quote is left
/// open, which makes the last field.
bool split(std::string_view line, char separator, Fields& fields);
Fields split(std::string_view line, char separator);

/// Joins the lines that a quoted cell runs over. Throws InputError if its quote is never closed.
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

/// Whether the text is a number such as "-1,234.5", with `mark` between thousands and any other
/// mark before decimals.
bool groups_thousands(std::string_view text, char mark);

/// Neither a number, in any style, nor missing.
bool is_text(std::string_view field);
/// A number, a truth value, or a date, a price or a share: what stands below a name.
bool is_figure(std::string_view field);

}  // namespace fewest::table
