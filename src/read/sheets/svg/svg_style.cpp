#include "read/sheets/svg/svg_style.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace fewest::pattern {
namespace {

/// Removes and returns what comes before `end`, and removes that too.
std::string_view take_until(std::string_view& text, std::string_view end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), part.size() + end.size()));
  return part;
}

std::string without_comments(std::string_view css) {
  std::string kept;
  for (; !css.empty(); take_until(css, "*/")) kept += take_until(css, "/*");
  return kept;
}

bool is_about_lines(std::string_view declarations) {
  return find_declaration(declarations, "stroke") || find_declaration(declarations, "display") ||
         find_declaration(declarations, "visibility");
}

}  // namespace

std::string_view tag_of(const pugi::xml_node& element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

std::optional<StyleSheet::Rule> StyleSheet::parse_selector(std::string_view selector) {
  if (selector.find_first_of(">+~[:@\\") != std::string_view::npos) return std::nullopt;
  Rule rule;
  for (std::string_view word = take_word(selector); !word.empty(); word = take_word(selector)) {
    Names& names = rule.path.emplace_back();
    while (!word.empty()) {
      const std::string_view name = word.substr(0, word.find_first_of(".#", 1));
      word.remove_prefix(name.size());
      names.emplace(name);
      // An id outweighs any number of classes, and a class any number of tags.
      if (name != "*") rule.specificity += name[0] == '#' ? 1 << 20 : name[0] == '.' ? 1 << 10 : 1;
    }
  }
  return rule.path.empty() ? std::nullopt : std::optional(rule);
}

void StyleSheet::add(std::string_view css, std::set<std::string>& warnings) {
  const std::string text = without_comments(css);
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view declarations = take_until(rest, "}");
    std::string_view selectors = take_until(declarations, "{");
    // A statement such as @import may come first.
    selectors.remove_prefix(selectors.rfind(';') + 1);
    while (!selectors.empty()) {
      const std::string_view selector = trimmed(take_until(selectors, ","));
      if (auto rule = parse_selector(selector)) {
        rule->declarations = declarations;
        by_name_.emplace(*rule->path.back().begin(), rules_.size());
        rules_.push_back(std::move(*rule));
      } else if (is_about_lines(declarations.substr(declarations.rfind('{') + 1))) {
        warnings.insert("the style rule for " + in_quotes(selector) +
                        " is ignored: only tags, ids and classes are understood");
      }
    }
  }
}

StyleSheet::Names StyleSheet::names_of(const pugi::xml_node& element) {
  Names names{"*", std::string(tag_of(element)),
              std::string("#") + element.attribute("id").value()};
  for (std::string_view rest = element.attribute("class").value(), word = take_word(rest);
       !word.empty(); word = take_word(rest))
    names.insert("." + std::string(word));
  return names;
}

bool StyleSheet::matches(const Rule& rule, pugi::xml_node element) {
  for (auto wanted = rule.path.rbegin(); element; element = element.parent()) {
    if (std::ranges::includes(names_of(element), *wanted)) ++wanted;
    if (wanted == rule.path.rbegin() || wanted == rule.path.rend())
      return wanted == rule.path.rend();
  }
  return false;
}

std::string StyleSheet::declarations_for(const pugi::xml_node& element) const {
  std::set<std::pair<std::size_t, std::size_t>> ranked;
  for (const std::string& name : names_of(element))
    for (auto [at, end] = by_name_.equal_range(name); at != end; ++at)
      if (matches(rules_[at->second], element))
        ranked.emplace(rules_[at->second].specificity, at->second);
  std::string all;
  for (const auto& [specificity, index] : ranked) all += rules_[index].declarations + ";";
  return all + element.attribute("style").value();
}

std::optional<std::string_view> find_declaration(std::string_view declarations,
                                                 std::string_view property) {
  std::optional<std::string_view> value;
  while (!declarations.empty()) {
    const std::string_view declaration = declarations.substr(0, declarations.find(';'));
    declarations.remove_prefix(std::min(declarations.size(), declaration.size() + 1));
    const std::size_t colon = declaration.find(':');
    if (colon != std::string_view::npos && trimmed(declaration.substr(0, colon)) == property)
      value = trimmed(declaration.substr(colon + 1, declaration.find('!', colon) - colon - 1));
  }
  return value;
}

}  // namespace fewest::pattern
