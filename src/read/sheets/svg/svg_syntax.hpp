// The small languages inside SVG attributes. Each function throws InputError with no place.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "read/sheets/drawing.hpp"

namespace fewest::pattern {

struct Transform {
  double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

  [[nodiscard]] Spot apply(Spot spot) const {
    return {a * spot.x + c * spot.y + e, b * spot.x + d * spot.y + f};
  }
  /// `inner` first, then this.
  [[nodiscard]] Transform of(const Transform& inner) const;
};

using Strokes = std::vector<std::pair<Spot, Spot>>;

std::vector<double> parse_numbers(std::string_view text);
/// In user units, at 96 to the inch.
double parse_coordinate(std::string_view text);
Transform parse_transform(std::string_view text);
/// Straight commands only.
Strokes parse_path(std::string_view text);

/// What a stroke colour means; empty for a colour with no meaning.
std::optional<Stroke> stroke_for_colour(std::string_view colour);

}  // namespace fewest::pattern
