// The outlines of SVG's basic shapes and paths.
#pragma once

#include <array>
#include <pugixml.hpp>

#include "io/sheets/svg_values.hpp"

namespace fewest::svg {

inline constexpr std::size_t most_points = 4'000'000;
inline constexpr std::string_view shape_tags = "line rect polyline polygon path circle ellipse";

/// What a pen draws without being lifted. A closed one ends on its first point.
struct Run {
  std::vector<Spot> points;
  /// Then some of the points only show how far the curve reaches.
  bool curved = false;
};

/// The width and height that percentages are of, where the file gives them.
using Viewport = std::array<std::optional<double>, 2>;

/// In the element's own coordinates. A curve that is straight is a line.
std::vector<Run> outline_of(const pugi::xml_node& element, const Viewport& viewport);

}  // namespace fewest::svg
