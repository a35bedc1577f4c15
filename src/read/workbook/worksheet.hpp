// One sheet of a workbook, as the lines that its export with tabs would have.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "read/workbook/dates.hpp"

namespace fewest::workbook {

/// What the sheets of a workbook have in common.
struct Shared {
  std::vector<std::string> strings;
  std::vector<Shown> styles;
  bool from_1904 = false;
  /// The program that wrote it asks for its formulas to be worked out anew.
  bool is_stale = false;
  bool decimal_comma = false;
};

struct Worksheet {
  /// Each with its number. Empty rows are left out.
  std::vector<std::pair<std::size_t, std::string>> rows;
  /// The first row and the name of each range of merged cells.
  std::vector<std::pair<std::size_t, std::string>> merged;
  std::vector<std::string> warnings;
};

/// The text of a shared or inline string, without its styles and its reading aids.
std::string string_in(const pugi::xml_node& item);

Worksheet read_worksheet(const pugi::xml_node& sheet, const Shared& shared);

}  // namespace fewest::workbook
