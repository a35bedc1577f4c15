// Lengths, transforms and viewports. Each function throws InputError with no place.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <pugixml.hpp>
#include <string_view>
#include <vector>

#include "read/sheets/drawing.hpp"
#include "read/sheets/svg/style.hpp"

namespace fewest::svg {

using pattern::Spot;

/// For a size that is that of the browser's window.
inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

struct Box {
  double x = 0, y = 0, width = unknown, height = unknown;

  /// Of points that are not empty.
  static Box around(const std::vector<Spot>& points);
  [[nodiscard]] bool is_known() const;
};

struct Transform {
  double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

  static Transform shift(double x, double y) { return {1, 0, 0, 1, x, y}; }
  [[nodiscard]] Spot apply(Spot spot) const {
    return {a * spot.x + c * spot.y + e, b * spot.x + d * spot.y + f};
  }
  /// `inner` first, then this.
  [[nodiscard]] Transform of(const Transform& inner) const;
  [[nodiscard]] double determinant() const { return a * d - b * c; }
  [[nodiscard]] Transform inverse() const;
};

void skip_separators(std::string_view& text);
/// Numbers may touch, as in "1-2.5.5".
std::optional<double> take_number(std::string_view& text);
std::vector<double> parse_numbers(std::string_view text);

/// At 96 to the inch; empty for a unit of no fixed size.
std::optional<double> pixels_in(std::string_view unit);
/// In user units. A percentage is of `whole`, and empty text is 0.
double parse_length(std::string_view text, double whole);

/// The same, from the element's style or else its attribute.
double length_of(const pugi::xml_node& element, const Style& style, const char* name, double whole);

/// From the element's attribute or style. `bounds` is asked only where the style needs it.
Transform transform_of(const pugi::xml_node& element, const Style& style, const Box& viewport,
                       const std::function<Box()>& bounds);

std::optional<Box> view_box_of(const pugi::xml_node& element);
/// Fits `view` into `port` as the element's preserveAspectRatio says.
Transform fitted(const pugi::xml_node& element, const Box& view, const Box& port);

}  // namespace fewest::svg
