#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

inline bool looks_like_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

struct SheetText {
  /// Line n is row n. Text is in double quotes; numbers, dates, TRUE and FALSE are bare.
  /// Where rows are merged, a second text has the value in each of them.
  std::vector<std::string> texts;
  std::string tab;
};

/// The sheet named `tab`, or the only one that is shown and has cells.
SheetText sheet_as_text(const std::string& bytes, const std::optional<std::string>& tab);

}  // namespace fewest
