// The frames of a FOLD file, what they inherit, and which of them is the crease pattern.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "io/node.hpp"

namespace fewest::pattern {

struct FoldFrame {
  /// 0 is the top level, and 1 the first of `file_frames`.
  std::size_t number = 0;
  /// Those that bear on the sheet, whether its own or inherited.
  std::map<std::string_view, const Node*> fields = {};

  [[nodiscard]] const Node* find(std::string_view name) const;
  /// Throws InputError if it is missing.
  [[nodiscard]] const Node& field(std::string_view name) const;
  /// Empty for the top level.
  [[nodiscard]] std::string place() const;
};

/// Folded forms count as patterns only in a file of nothing else. Of several patterns, `wanted`
/// must pick one.
FoldFrame choose_frame(const Node& root, std::optional<std::size_t> wanted);

}  // namespace fewest::pattern
