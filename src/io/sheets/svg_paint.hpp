// What a colour means in a crease pattern.
#pragma once

#include <optional>
#include <string_view>

#include "io/sheets/drawing.hpp"

namespace fewest::svg {

struct Paint {
  /// Empty for a colour with no meaning, and for a paint that is no plain colour.
  std::optional<pattern::Stroke> meaning;
  double alpha = 1;
};

/// Takes a name, hexadecimal digits or rgb(), in lower case.
Paint parse_paint(std::string_view text);

}  // namespace fewest::svg
