#pragma once

#include <array>
#include <optional>

namespace fewest::print {

/// What a page of a PDF says of itself.
struct GivenPage {
  static constexpr std::array box_names{"MediaBox", "CropBox", "BleedBox", "TrimBox"};
  /// Two corners each, in points.
  std::array<std::optional<std::array<double, 4>>, 4> boxes = {};
  double rotate = 0;
  double user_unit = 1;
  /// Comments or form fields that would print.
  bool has_annotations = false;
};

}  // namespace fewest::print
