// The parts of SVG that decide which lines are seen. Whatever else could do so throws InputError.
#pragma once

#include "io/sheets/drawing.hpp"
#include "io/xml.hpp"

namespace fewest::svg {

using pattern::Spot, pattern::Stroke;

/// Numbers may touch, as in "1-2.5.5".
std::vector<double> parse_numbers(std::string_view text);
/// In pixels, at 96 to the inch. A percentage is of `whole`, and empty text is 0.
double parse_length(std::string_view text, std::optional<double> whole = {});
/// "0.5" or "50%", kept between 0 and 1. A bare number is out of `whole`.
inline double parse_fraction(std::string_view text, double whole = 1) {
  return std::clamp(parse_length(text, whole) / whole, 0.0, 1.0);
}

struct Transform {
  /// Where the two units and the origin go.
  Spot across = 1, down = {0, 1}, origin = 0;

  Spot operator()(Spot spot) const { return across * spot.real() + down * spot.imag() + origin; }
  /// `inner` first, then this.
  Transform operator*(const Transform& inner) const {
    const Transform linear{across, down};
    return {linear(inner.across), linear(inner.down), (*this)(inner.origin)};
  }
};

Transform parse_transform(std::string_view text);

/// What a pen draws without being lifted. A closed one ends on its first point.
struct Run {
  std::vector<Spot> points;
  /// Then some of the points only show how far the curve reaches.
  bool curved = false;
};

/// The width and height that percentages are of, where the file gives them.
using Viewport = std::array<std::optional<double>, 2>;

inline constexpr std::size_t most_points = 4'000'000;
Spot spot_in(const Element& element, const char* x, const char* y, const Viewport& viewport);
/// In the element's own coordinates. A curve that is straight is a line.
std::vector<Run> outline_of(const Element& element, const Viewport& viewport);

struct Paint {
  /// Empty for a colour with no meaning, and for a paint that is no plain colour.
  std::optional<Stroke> meaning;
  double alpha = 1;
};

Paint parse_paint(std::string_view text);

/// Values are in lower case, but for a `url(#id)`.
using Style = std::map<std::string, std::string, std::less<>>;
/// What the root inherits. It has every property that is followed.
const Style& initial_style();

struct StyleSheet {
  /// Names such as "line" and ".fold", all of which an element must have, with their style; by how
  /// many ids, classes and tags they name. The last that matches wins.
  std::multimap<std::array<std::ptrdiff_t, 3>, std::pair<std::vector<std::string>, Style>> rules;
  std::size_t bytes = 0;

  /// The text of a `style` element that starts on that line.
  void add(const std::string& given, Line line);
  [[nodiscard]] Style style_of(const Element& element, const Style& parent) const;
};

}  // namespace fewest::svg
