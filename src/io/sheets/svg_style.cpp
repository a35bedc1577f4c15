#include "io/sheets/svg_style.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "io/lines.hpp"
#include "io/sheets/svg_values.hpp"
#include "io/xml.hpp"

namespace fewest::svg {
namespace {

constexpr std::string_view effects =
    "mask mask-image filter clip marker marker-start marker-mid marker-end mix-blend-mode "
    "animation "
    "animation-name offset-path zoom content-visibility all transform-origin transform-box";
/// These are read as attributes only.
constexpr std::string_view geometry =
    "transform translate rotate scale d x y width height cx cy r rx ry";

void set_property(Style& style, std::string_view name, std::string_view given) {
  const bool is_followed = initial_style().contains(name);
  const std::string value = lower_case(trimmed(given));
  if (is_followed
          ? value.find_first_of("!\\") != std::string::npos ||
                value.find("var(") != std::string::npos || is_among(value, "initial unset revert")
          : is_among(name, effects) && !is_among(value, "none normal auto"))
    throw InputError("the style " + in_quotes(std::string(name) + ": " + value) +
                     " is not read, and could change the creases");
  if (is_followed && !value.empty())
    style[std::string(name)] = value.starts_with("url(") ? trimmed(given) : value;
}

/// Line ends stay, so that lines can still be counted.
std::string without_comments(std::string text) {
  for (std::size_t at = 0; (at = text.find("/*", at)) != std::string::npos;)
    for (const std::size_t end = std::min(text.find("*/", at + 2), text.size() - 2) + 2; at < end;
         ++at)
      if (text[at] != '\n') text[at] = ' ';
  return text;
}

void add_declarations(Style& style, std::string_view block) {
  for (const std::string_view declaration : split(block, ";")) {
    const std::size_t colon = declaration.find(':');
    const std::string name = lower_case(trimmed(declaration.substr(0, colon)));
    if (is_among(name, geometry) || name.find('\\') != std::string::npos)
      throw InputError("the style " + in_quotes(declaration) +
                       " is not read: give it as an attribute");
    if (colon != std::string_view::npos) set_property(style, name, declaration.substr(colon + 1));
  }
}

}  // namespace

const Style& initial_style() {
  static const Style style{{"stroke", "none"},         {"fill", "black"},
                           {"color", "black"},         {"opacity", "1"},
                           {"stroke-opacity", "1"},    {"fill-opacity", "1"},
                           {"stroke-width", "1"},      {"stroke-dasharray", "none"},
                           {"stroke-linecap", "butt"}, {"visibility", "visible"},
                           {"display", "inline"},      {"clip-path", "none"}};
  return style;
}

void StyleSheet::add(std::string text, std::size_t line) {
  text = without_comments(std::move(text));
  for (std::string_view rest = text; !trimmed(rest).empty();) {
    const std::string_view rule = rest.substr(0, rest.find('}'));
    const std::size_t open = rule.find('{');
    const std::string_view head = trimmed(rule.substr(0, open));
    const std::string_view block = open == std::string_view::npos ? "" : rule.substr(open + 1);
    const Line start{head, line + std::count(rule.data(), head.data(), '\n')};
    if (head.empty() || head.find("@import") != std::string_view::npos ||
        block.find('{') != std::string_view::npos)
      start.fail("the rule " + in_quotes(head) + " is not read, and could change the creases");
    start.blame([&] { add_rule(head, block); });
    line += std::ranges::count(rule, '\n');
    rest.remove_prefix(std::min(rule.size() + 1, rest.size()));
  }
}

void StyleSheet::add_rule(std::string_view selectors, std::string_view block) {
  Style style;
  add_declarations(style, block);
  if (style.empty()) return;
  for (const std::string_view selector : split(selectors, ",")) {
    if (selector.find_first_of(" \t\n>+~:[@\\|;<") != std::string_view::npos)
      throw InputError("the rule for " + in_quotes(selector) +
                       " is not read: select by tag, class or id alone");
    limits::require_at_most(bytes_ += selector.size() + block.size(), 10'000'000,
                            "bytes or more of style rules");
    std::vector<std::string> names;
    for (const char c : selector.substr(selector.starts_with('*') ? 1 : 0)) {
      if (names.empty() || c == '.' || c == '#') names.emplace_back();
      names.back() += c;
    }
    rules_.emplace(std::vector{std::ranges::count(selector, '#'), std::ranges::count(selector, '.'),
                               std::ssize(names)},
                   Rule{names, style});
  }
}

Style StyleSheet::style_of(const pugi::xml_node& element, const Style& parent) const {
  Style style = parent;
  for (const char* own : {"opacity", "display", "clip-path"}) style[own] = initial_style().at(own);
  for (const pugi::xml_attribute& given : element.attributes())
    set_property(style, given.name(), given.value());
  const auto has = [&](std::string_view name) {
    if (name[0] == '.') return is_among(name.substr(1), element.attribute("class").value());
    return name[0] == '#' ? name.substr(1) == element.attribute("id").value()
                          : name == local_name(element);
  };
  for (const auto& [rank, rule] : rules_)
    if (std::ranges::all_of(rule.names, has))
      for (const auto& [name, value] : rule.style) style[name] = value;
  add_declarations(style, without_comments(element.attribute("style").value()));
  for (auto& [name, value] : style)
    if (value == "inherit" || (name == "color" && value == "currentcolor")) value = parent.at(name);
  return style;
}

}  // namespace fewest::svg
