#include "read/sheets/svg/style.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "model/limits.hpp"

namespace fewest::svg {
namespace {

using css::is_among;
using Text = std::string_view;

bool is_colour(Text value) { return value == "currentcolor" || css::parse_colour(value); }
bool is_paint(Text value) {
  return value == "none" || value.starts_with("url(") || is_colour(value);
}
bool is_fraction(Text value) { return css::parse_fraction(value).has_value(); }
bool is_size(Text value) {
  const auto size = css::parse_quantity(value);
  return size && size->number >= 0 &&
         (size->unit == "%" || std::ranges::all_of(size->unit, is_letter));
}
bool is_dashes(Text value) {
  return value == "none" || std::ranges::all_of(css::split(value, ", \t\n"), is_size);
}
bool is_display(Text value) {
  return is_among(value, {"none", "inline", "block", "inline-block", "flex", "grid", "table"});
}
bool is_visibility(Text value) { return is_among(value, {"visible", "hidden", "collapse"}); }
bool is_overflow(Text value) {
  return is_among(value, {"visible", "hidden", "auto", "scroll", "clip"});
}
/// In CSS, unlike in an attribute, a length needs its unit.
bool is_length(Text value) {
  const auto length = css::parse_quantity(value);
  return !length || length->number == 0 || !length->unit.empty();
}
bool is_lengths(Text value) { return std::ranges::all_of(css::split(value, " \t\n"), is_length); }
/// For a value that is judged where it is used.
bool is_anything(Text /*value*/) { return true; }
/// For an effect that is not followed.
bool is_off(Text value) { return is_among(value, {"none", "normal", "auto"}); }

enum Trait : std::uint8_t { inherited = 1, attribute = 2 };

struct Property {
  Text name;
  int traits;
  Text initial;
  /// Takes lower case.
  bool (*understands)(Text);
};

constexpr auto properties = std::to_array<Property>({
    {"stroke", inherited | attribute, "none", is_paint},
    {"fill", inherited | attribute, "black", is_paint},
    {"color", inherited | attribute, "black", is_colour},
    {"stroke-opacity", inherited | attribute, "1", is_fraction},
    {"fill-opacity", inherited | attribute, "1", is_fraction},
    {"opacity", attribute, "1", is_fraction},
    {"stroke-width", inherited | attribute, "1", is_size},
    {"stroke-dasharray", inherited | attribute, "none", is_dashes},
    {"stroke-linecap", inherited | attribute, "butt", is_anything},
    {"visibility", inherited | attribute, "visible", is_visibility},
    {"display", attribute, "inline", is_display},
    {"overflow", attribute, "visible", is_overflow},
    {"clip-path", attribute, "none", is_anything},
    {"transform-origin", attribute, "0 0", is_lengths},
    {"transform-box", 0, "view-box", is_anything},
    // The attributes of these names have a syntax of their own.
    {"transform", 0, "none", is_anything},
    {"translate", 0, "none", is_anything},
    {"rotate", 0, "none", is_anything},
    {"scale", 0, "none", is_anything},
    {"d", 0, "none", is_anything},
    {"x", 0, "0", is_length},
    {"y", 0, "0", is_length},
    {"width", 0, "auto", is_length},
    {"height", 0, "auto", is_length},
    {"cx", 0, "0", is_length},
    {"cy", 0, "0", is_length},
    {"r", 0, "0", is_length},
    {"rx", 0, "auto", is_length},
    {"ry", 0, "auto", is_length},
    {"mask", attribute, "none", is_off},
    {"mask-image", 0, "none", is_off},
    {"filter", attribute, "none", is_off},
    {"clip", attribute, "auto", is_off},
    {"marker", 0, "none", is_off},
    {"marker-start", attribute, "none", is_off},
    {"marker-mid", attribute, "none", is_off},
    {"marker-end", attribute, "none", is_off},
    {"mix-blend-mode", 0, "normal", is_off},
    {"animation", 0, "none", is_off},
    {"animation-name", 0, "none", is_off},
    {"offset", 0, "none", is_off},
    {"offset-path", 0, "none", is_off},
    {"zoom", 0, "normal", [](Text value) { return is_among(value, {"normal", "1", "100%"}); }},
    {"content-visibility", 0, "visible", [](Text value) { return value != "hidden"; }},
    {"all", 0, "", [](Text) { return false; }},
});

const Property* property_named(Text name) {
  if (name.starts_with("-webkit-")) name.remove_prefix(Text("-webkit-").size());
  const auto found = std::ranges::find(properties, name, &Property::name);
  return found == properties.end() ? nullptr : &*found;
}

/// The attribute `transform-origin` may leave out its units, unlike the property.
std::string as_css(const Property& property, Text value) {
  std::string text = css::without_comments(value);
  if (property.name != "transform-origin") return text;
  std::string with_units;
  for (const Text word : css::split(text, " \t\n"))
    with_units.append(word).append(is_length(word) ? " " : "px ");
  return with_units;
}

bool is_variable(Text name) { return name.starts_with("--"); }

}  // namespace

bool is_property(Text name) {
  return is_variable(name) || property_named(name) || name.find('\\') != Text::npos;
}

Style::Style(const pugi::xml_node& element, const Style& parent, const css::StyleSheet& sheet,
             const css::Scope& scope) {
  constexpr std::size_t entry_steps = 32;
  css::Effort& effort = scope.effort;
  for (const auto& [name, value] : parent.values_)
    if (is_variable(name) || (property_named(name)->traits & inherited) != 0) {
      effort.spend(entry_steps + name.size() + value.size());
      values_.emplace_hint(values_.end(), name, value);
    }
  std::vector<css::Declaration> declarations;
  for (const pugi::xml_attribute& given : element.attributes()) {
    effort.spend(entry_steps + Text(given.name()).size() + 4 * Text(given.value()).size());
    if (const Property* known = property_named(given.name());
        known && (known->traits & attribute) != 0)
      declarations.push_back({given.name(), as_css(*known, given.value())});
  }
  for (css::Declaration& styled : sheet.declarations_for(element, scope))
    declarations.push_back(std::move(styled));

  std::map<std::string, std::string> variables;
  for (const auto& [name, value, important] : declarations)
    if (is_variable(name))
      variables[name] = values_[name] =
          is_among(value, {"inherit", "unset"}) ? parent[name] : value;
  // A variable is worked out where it is declared, not where it is used.
  for (auto& [name, value] : variables)
    value = value == "initial" ? "" : substituted(value, 1, effort).value_or("");
  for (auto& [name, value] : variables) values_[name] = std::move(value);
  for (const auto& [name, value, important] : declarations)
    if (!is_variable(name)) {
      set(name, substituted(value, 1, effort).value_or("unset"), parent);
      effort.spend((*this)[name].size());
    }
}

std::optional<std::string> Style::substituted(Text value, std::size_t depth,
                                              css::Effort& effort) const {
  constexpr std::size_t call_steps = 256;
  constexpr std::size_t most_bytes = 100'000;
  if (depth > limits::nesting) return std::nullopt;
  effort.spend(4 * value.size());
  const std::string lower = lower_case(value);
  std::string result;
  for (std::size_t at = 0; (at = lower.find("var(", lower.size() - value.size())) != Text::npos;) {
    effort.spend(call_steps);
    const std::size_t before = at - (lower.size() - value.size());
    result += value.substr(0, before);
    value.remove_prefix(before);
    const auto call = css::take_call(value);
    if (!call) return std::nullopt;
    const std::size_t comma = call->arguments.find(',');
    const Text name = trimmed(call->arguments.substr(0, comma));
    const Text known = is_variable(name) ? (*this)[name] : "";
    if (known.empty() && comma == Text::npos) return std::nullopt;
    const auto inner =
        substituted(known.empty() ? call->arguments.substr(comma + 1) : known, depth + 1, effort);
    if (!inner) return std::nullopt;
    result += *inner + " ";
    limits::require_at_most(result.size(), most_bytes, "bytes or more from style variables");
  }
  return result.append(value);
}

void Style::set(const std::string& name, Text value, const Style& parent) {
  const Property* property = property_named(name);
  // SVG 1.1 lets a print colour follow the one for the screen.
  value = trimmed(value.substr(0, value.find(" icc-color(")));
  if (value.empty()) return;
  const std::string word = lower_case(value);
  const bool is_inherited = property && (property->traits & inherited) != 0;
  const bool inherits = word == "inherit" || (word == "unset" && is_inherited) ||
                        (word == "currentcolor" && name == "color");
  const bool is_wide = inherits || word == "initial" || word == "unset";
  if (!property || name == "all" || (!is_wide && !property->understands(word))) {
    doubts_[name] = "the style " + in_quotes(name + ": " + std::string(value));
    return;
  }
  if (is_wide) value = inherits ? parent[property->name] : "";
  values_[std::string(property->name)] = value.empty() ? property->initial : value;
  doubts_.erase(name);
}

Text Style::operator[](Text property) const {
  const auto found = values_.find(property);
  return found == values_.end() ? Text() : found->second;
}

std::string Style::keyword(Text property) const {
  const Text value = (*this)[property];
  return lower_case(value.empty() ? property_named(property)->initial : value);
}

double Style::fraction(Text property) const {
  return css::parse_fraction((*this)[property]).value_or(1);
}

std::optional<css::Colour> Style::paint(Text property) const {
  const std::string value = keyword(property);
  if (value == "none") return std::nullopt;
  auto colour = css::parse_colour(value == "currentcolor" ? keyword("color") : value);
  if (colour) colour->alpha *= fraction(std::string(property) + "-opacity");
  return colour;
}

bool Style::stroke_has_area() const {
  const auto is_zero = [](Text size) {
    const auto quantity = css::parse_quantity(size);
    return quantity && quantity->number == 0;
  };
  if (is_zero((*this)["stroke-width"])) return false;
  const auto dashes = css::split((*this)["stroke-dasharray"], ", \t\n");
  if (dashes.size() % 2 != 0 || std::ranges::all_of(dashes, is_zero) ||
      is_among(keyword("stroke-linecap"), {"round", "square"}))
    return true;
  for (std::size_t i = 0; i < dashes.size(); i += 2)
    if (!is_zero(dashes[i])) return true;
  return false;
}

}  // namespace fewest::svg
