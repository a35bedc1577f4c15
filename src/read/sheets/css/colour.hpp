#pragma once

#include <optional>
#include <string_view>

namespace fewest::css {

/// Each part runs from 0 to 1.
struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;

  /// In degrees from red, by way of green. A grey has 0.
  [[nodiscard]] double hue() const;
};

/// A name, hexadecimal digits, rgb() or hsl(); else empty.
std::optional<Colour> parse_colour(std::string_view text);

}  // namespace fewest::css
