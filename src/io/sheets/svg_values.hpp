// The words, numbers, lengths and transforms in attributes. Errors have no place yet.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "io/sheets/drawing.hpp"

namespace fewest::svg {

using pattern::Spot;

/// Cut at each of `marks` and trimmed, less the empty parts.
std::vector<std::string_view> split(std::string_view text, std::string_view marks);
bool is_among(std::string_view word, std::string_view words);

void skip_separators(std::string_view& text);
/// Numbers may touch, as in "1-2.5.5".
double take_number(std::string_view& text);
std::vector<double> parse_numbers(std::string_view text);
/// "0.5" or "50%", kept between 0 and 1. A bare number is out of `whole`.
double parse_fraction(std::string_view text, double whole = 1);
/// In pixels, at 96 to the inch. A percentage is of `whole`, and empty text is 0.
double parse_length(std::string_view text, std::optional<double> whole = {});

struct Transform {
  double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

  static Transform shift(double x, double y) { return {1, 0, 0, 1, x, y}; }
  [[nodiscard]] Spot apply(Spot spot) const {
    return {a * spot.x + c * spot.y + e, b * spot.x + d * spot.y + f};
  }
  /// `inner` first, then this.
  [[nodiscard]] Transform of(const Transform& inner) const;
};

Transform parse_transform(std::string_view text);

}  // namespace fewest::svg
