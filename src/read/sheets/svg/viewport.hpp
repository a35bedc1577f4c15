// The rectangles that lines are seen through: the page, inner viewports and clip paths.
#pragma once

#include <optional>
#include <string>

#include "read/sheets/svg/canvas.hpp"

namespace fewest::svg {

struct Page {
  /// Empty where the root has no physical size, and then sizes are those of the viewBox.
  std::string unit;
  /// From the root's user units to that unit.
  Transform transform;
  Box viewport;
  /// In user units.
  Box seen;
};

Page page_of(const pugi::xml_node& root, const Style& style);

/// For an inner `svg` or a `symbol`, whose `user` may give its size. False if it has none.
bool enter_viewport(const pugi::xml_node& element, const Style& style, const pugi::xml_node& user,
                    Setting& setting);

/// Empty unless the clip path is one plain rectangle.
std::optional<Window> window_of(const pugi::xml_node& clip_path, const Setting& setting,
                                const css::StyleSheet& sheet, css::Effort& effort);

/// Throws InputError for anything but a shape of straight lines.
Box bounds_of(const pugi::xml_node& element, const Style& style, const Box& viewport);

}  // namespace fewest::svg
