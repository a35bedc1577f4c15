// One sheet of a workbook, as its export with tabs: ECMA-376, part 1, section 18.3.
#pragma once

#include "io/workbook/dates.hpp"

namespace fewest::workbook {

/// What the sheets of a workbook have in common.
struct Shared {
  std::vector<std::string> strings = {};
  std::vector<Shown> styles = {};
  bool from_1904 = false;
  /// The program that wrote it asks for its formulas to be worked out anew.
  bool is_stale = false;
};

/// Any unit of UTF-16 may be spelled as in `_x00E9_`.
std::string without_escapes(std::string_view text);
/// The text of a shared or inline string, without its styles and its reading aids.
std::string string_in(const pugi::xml_node& item);

/// See `SheetText::texts`.
std::vector<std::string> texts_of(const pugi::xml_node& sheet, const Shared& shared);

}  // namespace fewest::workbook
