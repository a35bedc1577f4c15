// What the writer of tables and their readers agree on.
#pragma once

#include "core/value.hpp"

namespace fewest {

/// Starts a first line such as `# fewest table,header=true,labels=false`. Below it stand plain
/// RFC 4180 rows, whose separator is the character after the mark.
inline constexpr std::string_view table_mark = "# fewest table";

inline std::string in_double_quotes(std::string_view text) {
  std::string field = "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

/// Whether a spreadsheet would run this text. A lone sign and a number are harmless.
inline bool is_formula(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return start != nowhere && text.size() > 1 && !is_number(text) &&
         (std::string_view("=+-@").find(text[start]) != nowhere || text[0] == '\t' ||
          text[0] == '\r');
}

/// Such text is written behind an apostrophe. So is what already looks that way, so that taking
/// one apostrophe off always gives the text back.
inline bool needs_apostrophe(std::string_view text) {
  while (text.starts_with('\'')) text.remove_prefix(1);
  return is_formula(text);
}

}  // namespace fewest
