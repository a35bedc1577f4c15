#include "io/sheets/svg_paint.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"
#include "io/sheets/svg_values.hpp"

namespace fewest::svg {
namespace {

using pattern::Stroke;

/// Those of CSS's named colours to which `meaning_of` gives a meaning.
constexpr auto named_colours = std::to_array<std::pair<Stroke, std::string_view>>({
    {Stroke::flat,
     "aliceblue aqua azure beige cyan darkturquoise floralwhite gainsboro ghostwhite gold honeydew "
     "ivory khaki lavender lavenderblush lightgray lightgrey linen mediumturquoise mintcream "
     "oldlace seashell silver snow turquoise white whitesmoke yellow"},
    {Stroke::cut,
     "aquamarine chartreuse darkgreen forestgreen green lawngreen lightgreen lime limegreen "
     "mediumaquamarine mediumseagreen mediumspringgreen palegreen seagreen springgreen"},
    {Stroke::border, "black"},
    {Stroke::valley,
     "blue cornflowerblue darkblue darkslateblue deepskyblue dodgerblue lightblue lightskyblue "
     "lightsteelblue mediumblue mediumpurple mediumslateblue midnightblue navy royalblue skyblue "
     "slateblue steelblue"},
    {Stroke::mountain,
     "brown coral crimson darkred darksalmon firebrick indianred lightcoral lightsalmon maroon "
     "orangered palevioletred red salmon sienna tomato"},
    {Stroke::unassigned, "deeppink fuchsia magenta mediumvioletred"},
});

/// Cyan is Oriedita's auxiliary line. It, white and light grey are flat, as yellow is.
std::optional<Stroke> meaning_of(double red, double green, double blue) {
  const auto [least, most] = std::ranges::minmax({red, green, blue});
  const double range = most - least;
  if (most <= 0.25) return Stroke::border;
  if (range < 0.1) return least >= 0.75 ? std::optional(Stroke::flat) : std::nullopt;
  const double sixths = most == red     ? 6 + (green - blue) / range
                        : most == green ? 2 + (blue - red) / range
                                        : 4 + (red - green) / range;
  const double hue = std::round(60 * std::fmod(sixths, 6));
  const auto within = [&](double low, double high) { return hue >= low && hue <= high; };
  const double saturation = range / most;
  // A pale blue is still blue, while a pale red could be meant for magenta.
  if (within(191, 262) && saturation >= (most >= 0.75 ? 0.2 : 0.35)) return Stroke::valley;
  if (saturation < 0.35) return std::nullopt;
  if (within(0, 20) || within(338, 360)) return Stroke::mountain;
  if (within(85, 160)) return Stroke::cut;
  // Purple and violet have magenta's hue, but are not taken for it.
  if (within(285, 330) && most >= 0.75 && saturation >= 0.6) return Stroke::unassigned;
  if (most >= 0.75 && (within(45, 75) || within(165, 190))) return Stroke::flat;
  return std::nullopt;
}

}  // namespace

Paint parse_paint(std::string_view text) {
  // SVG 1.1 lets a print colour follow the one for the screen.
  text = text.substr(0, text.find(" icc-color("));
  if (text == "none" || text == "transparent") return {{}, 0};
  std::vector<double> parts;
  if (text.starts_with('#')) {
    const std::size_t each = text.size() > 5 ? 2 : 1;
    for (std::size_t at = 1; at < text.size(); at += each) {
      const char* first = text.data() + at;
      unsigned part = 0;
      if (at + each > text.size() ||
          std::from_chars(first, first + each, part, 16).ptr != first + each)
        return {};
      parts.push_back(part / (each == 2 ? 255.0 : 15.0));
    }
  } else if ((text.starts_with("rgb(") || text.starts_with("rgba(")) && text.ends_with(')')) {
    for (const std::string_view part : split(text.substr(text.find('(') + 1), ",/) \t\n"))
      parts.push_back(parse_fraction(part, parts.size() < 3 ? 255 : 1));
  } else {
    for (const auto& [meaning, names] : named_colours)
      if (is_among(text, names)) return {meaning};
  }
  if (parts.size() != 3 && parts.size() != 4) return {};
  return {meaning_of(parts[0], parts[1], parts[2]), parts.size() == 4 ? parts[3] : 1};
}

}  // namespace fewest::svg
