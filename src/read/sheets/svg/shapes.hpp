// The outlines of SVG's basic shapes and paths.
#pragma once

#include <pugixml.hpp>
#include <vector>

#include "read/sheets/svg/space.hpp"

namespace fewest::svg {

inline constexpr std::size_t most_elements = 2'000'000;

/// What a pen draws without being lifted. A closed one ends on its first point.
struct Run {
  std::vector<Spot> points;
  /// Then some of the points only show how far the curve reaches.
  bool curved = false;
};

bool is_shape(std::string_view tag);

/// In the element's own coordinates. A curve that is straight is a line, and a rectangle's corners
/// are square. Throws InputError with no place.
std::vector<Run> outline_of(const pugi::xml_node& element, const Style& style, const Box& viewport);

}  // namespace fewest::svg
