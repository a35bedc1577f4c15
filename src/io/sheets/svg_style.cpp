// Presentation attributes, `style` attributes and plain rules, and what a colour means.
#include "io/sheets/svg.hpp"

namespace fewest::svg {
namespace {

constexpr std::string_view effects =
    "mask mask-image filter clip marker marker-start marker-mid marker-end mix-blend-mode all "
    "animation animation-name offset-path zoom content-visibility transform-origin transform-box";

/// Those of CSS's named colours to which `meaning_of` gives a meaning, in the order of `Stroke`.
constexpr std::array<std::string_view, 6> named_colours{
    "aliceblue aqua azure beige cyan darkturquoise floralwhite gainsboro ghostwhite gold honeydew "
    "ivory khaki lavender lavenderblush lightgray lightgrey linen mediumturquoise mintcream "
    "oldlace seashell silver snow turquoise white whitesmoke yellow",
    "black",
    "brown coral crimson darkred darksalmon firebrick indianred lightcoral lightsalmon maroon "
    "orangered palevioletred red salmon sienna tomato",
    "blue cornflowerblue darkblue darkslateblue deepskyblue dodgerblue lightblue lightskyblue "
    "lightsteelblue mediumblue mediumpurple mediumslateblue midnightblue navy royalblue skyblue "
    "slateblue steelblue",
    "deeppink fuchsia magenta mediumvioletred",
    "aquamarine chartreuse darkgreen forestgreen green lawngreen lightgreen lime limegreen "
    "mediumaquamarine mediumseagreen mediumspringgreen palegreen seagreen springgreen"};

/// Cyan is Oriedita's auxiliary line. It, white and light grey are flat, as yellow is.
std::optional<Stroke> meaning_of(double red, double green, double blue) {
  const auto [least, most] = std::minmax({red, green, blue});
  const double range = most - least;
  const bool is_bright = most >= 0.75;
  if (most <= 0.25) return Stroke::border;
  if (range < 0.1) return least >= 0.75 ? std::optional(Stroke::flat) : std::nullopt;
  const double sixths = most == red     ? 6 + (green - blue) / range
                        : most == green ? 2 + (blue - red) / range
                                        : 4 + (red - green) / range;
  const auto within = [&, hue = std::round(60 * std::fmod(sixths, 6))](int low, int high,
                                                                       double saturation = 0.35) {
    return hue >= low && hue <= high && range / most >= saturation;
  };
  // A pale blue is still blue, while a pale red could be meant for magenta.
  if (within(191, 262, is_bright ? 0.2 : 0.35)) return Stroke::valley;
  if (within(0, 20) || within(338, 360)) return Stroke::mountain;
  if (within(85, 160)) return Stroke::cut;
  // Purple and violet have magenta's hue, but are not taken for it.
  if (is_bright && within(285, 330, 0.6)) return Stroke::unassigned;
  return is_bright && (within(45, 75) || within(165, 190)) ? std::optional(Stroke::flat)
                                                           : std::nullopt;
}

void set_property(Style& style, std::string_view name, std::string_view given) {
  const bool is_followed = initial_style().contains(name);
  const std::string value = lower_case(trimmed(given));
  if (is_followed ? has_any(value, "!\\") || contains(value, "var(") ||
                        is_one_of(value, "initial unset revert")
                  : is_one_of(name, effects) && !is_one_of(value, "none normal auto"))
    refuse("the style {} is not read, and could change the creases",
           in_quotes(std::string(name) + ": " + value));
  if (is_followed && !value.empty())
    style[std::string(name)] = value.starts_with("url(") ? trimmed(given) : value;
}

/// Line ends stay, so that lines can still be counted.
std::string without_comments(std::string text) {
  for (std::size_t at = 0; (at = text.find("/*", at)) != nowhere;)
    for (const std::size_t end = std::min(text.find("*/", at + 2), text.size() - 2) + 2; at < end;
         ++at)
      if (text[at] != '\n') text[at] = ' ';
  return text;
}

void add_declarations(Style& style, std::string_view block) {
  for (const std::string_view declaration : parts_of(block, ";")) {
    std::string_view value = declaration;
    const std::string name = lower_case(trimmed(take_up_to(value, ':')));
    if (is_one_of(name, "transform translate rotate scale d x y width height cx cy r rx ry") ||
        contains(name, '\\'))
      refuse("the style {} is not read: give it as an attribute", in_quotes(declaration));
    if (contains(declaration, ':')) set_property(style, name, value);
  }
}

}  // namespace

Paint parse_paint(std::string_view text) {
  // SVG 1.1 lets a print colour follow the one for the screen.
  text = text.substr(0, text.find(" icc-color("));
  if (text == "none" || text == "transparent") return {{}, 0};
  for (std::size_t stroke = 0; stroke < named_colours.size(); ++stroke)
    if (is_one_of(text, named_colours[stroke])) return {Stroke(stroke)};
  std::vector<double> parts;
  if (take_prefix(text, "#"))
    for (const std::size_t each = text.size() > 4 ? 2 : 1; !text.empty();
         text.remove_prefix(each)) {
      const auto part = parse_whole_text<unsigned>(text.substr(0, each), 16);
      if (!part || text.size() < each) return {};
      parts.push_back(*part / (each == 2 ? 255.0 : 15.0));
    }
  if (text.ends_with(')') && (take_prefix(text, "rgb(") || take_prefix(text, "rgba(")))
    for (const std::string_view part : parts_of(text, ",/) \t\n"))
      parts.push_back(parse_fraction(part, parts.size() < 3 ? 255 : 1));
  if (parts.size() != 3 && parts.size() != 4) return {};
  return {meaning_of(parts[0], parts[1], parts[2]), parts.size() == 4 ? parts[3] : 1};
}

const Style& initial_style() {
  static const Style style{{"stroke", "none"},         {"fill", "black"},
                           {"color", "black"},         {"opacity", "1"},
                           {"stroke-opacity", "1"},    {"fill-opacity", "1"},
                           {"stroke-width", "1"},      {"stroke-dasharray", "none"},
                           {"stroke-linecap", "butt"}, {"visibility", "visible"},
                           {"display", "inline"},      {"clip-path", "none"}};
  return style;
}

void StyleSheet::add(const std::string& given, Line line) {
  const std::string text = without_comments(given);
  const char* counted_to = text.data();
  for (std::string_view rest = text; !trimmed(rest).empty();) {
    std::string_view block = take_up_to(rest, '}');
    const std::string_view head = trimmed(take_up_to(block, '{'));
    line.number += std::count(std::exchange(counted_to, head.data()), head.data(), '\n');
    if (head.empty() || contains(head, "@import") || contains(block, '{'))
      line.fail("the rule {} is not read, and could change the creases", in_quotes(head));
    Style style;
    line.blame([&] { add_declarations(style, block); });
    for (const std::string_view selector : parts_of(style.empty() ? "" : head, ",")) {
      if (has_any(selector, " \t\n>+~:[@\\|;<"))
        line.fail("the rule for {} is not read: select by tag, class or id alone",
                  in_quotes(selector));
      limits::require_at_most(bytes += selector.size() + block.size(), 10'000'000,
                              "bytes or more of style rules");
      std::vector<std::string> names;
      for (const char c : selector.substr(selector.starts_with('*') ? 1 : 0))
        (names.empty() || c == '.' || c == '#' ? names.emplace_back() : names.back()) += c;
      rules.insert({{std::ranges::count(selector, '#'), std::ranges::count(selector, '.'),
                     std::ssize(names)},
                    {names, style}});
    }
  }
}

Style StyleSheet::style_of(const Element& element, const Style& parent) const {
  Style style = parent;
  for (const char* own : {"opacity", "display", "clip-path"}) style[own] = initial_style().at(own);
  for (const pugi::xml_attribute& given : element.attributes())
    set_property(style, given.name(), given.value());
  const auto has = [&, classes = parts_of(attribute(element, "class"))](std::string_view name) {
    if (take_prefix(name, ".")) return is_in(classes, name);
    return take_prefix(name, "#") ? name == attribute(element, "id") : name == element.name();
  };
  for (const auto& [rank, rule] : rules)
    if (all_of(rule.first, std::cref(has)))
      for (const auto& [name, value] : rule.second) style[name] = value;
  add_declarations(style, without_comments(element.attribute("style").value()));
  for (auto& [name, value] : style)
    if (value == "inherit" || (name == "color" && value == "currentcolor")) value = parent.at(name);
  return style;
}

}  // namespace fewest::svg
