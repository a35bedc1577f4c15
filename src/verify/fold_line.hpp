#pragma once

#include "core/sheet_data.hpp"

namespace fewest {

/// Where a fold's line lies on the table, or why the fold does not say.
inline std::variant<Length, std::string> table_position(const SheetData& sheet, const Fold& fold) {
  if (!fold.line && !fold.at) return "it has neither a line nor a distance";
  if (!fold.line) return *fold.at;
  const Axis axis = axis_of(fold.side);
  // Once the longer side has moved, paper can lie beyond the flat sheet. Unit panels number that
  // too.
  const bool on_sheet =
      *fold.line >= 0 && static_cast<std::uint64_t>(*fold.line) <= sheet.bands(axis);
  if (!on_sheet && !sheet.positions[axis].empty())
    return "the sheet has no line " + std::to_string(*fold.line);
  const Length position =
      on_sheet ? sheet.position(axis, static_cast<std::size_t>(*fold.line)) : Length(*fold.line);
  if (fold.at && *fold.at != position) return "its line and its distance are different places";
  return position;
}

}  // namespace fewest
