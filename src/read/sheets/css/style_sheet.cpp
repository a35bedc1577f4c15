#include "read/sheets/css/style_sheet.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "model/limits.hpp"

namespace fewest::css {
namespace {

/// Empty where it depends on the window or its user.
std::optional<bool> holds_on_screen(std::string_view media) {
  const std::string queries = lower_case(trimmed(media));
  std::optional<bool> holds = queries.empty();
  for (std::string_view query : split(queries, ",")) {
    std::string_view type = take_word(query);
    const bool negated = type == "not";
    if (negated || type == "only") type = take_word(query);
    const bool is_screen = is_among(type, {"screen", "all"});
    if (is_screen ? !query.empty() : type.empty() || !std::ranges::all_of(type, is_letter))
      holds.reset();
    else if (is_screen != negated)
      return true;
  }
  return holds;
}

}  // namespace

std::vector<Declaration> StyleSheet::that_matter(std::string_view block) const {
  std::vector<Declaration> declarations = parse_declarations(block);
  std::erase_if(declarations, [&](const Declaration& one) { return !matters_(one.name); });
  return declarations;
}

bool StyleSheet::may_matter(std::string_view text) const {
  std::string flat(text);
  std::ranges::replace_if(flat, [](char c) { return c == '{' || c == '}'; }, ';');
  return !that_matter(flat).empty();
}

void StyleSheet::add(std::string_view text, std::string_view media, const Complaint& complain) {
  const std::string plain = without_comments(text);
  const char* counted_to = plain.data();
  std::size_t lines = 0;
  const Skip skip = [&](const std::string& what, std::string_view where) {
    if (where.data() > counted_to)
      lines += std::count(std::exchange(counted_to, where.data()), where.data(), '\n');
    complain(what, lines);
  };
  const auto holds = holds_on_screen(media);
  if (holds.value_or(false)) add_rules(plain, 1, skip);
  if (!holds && may_matter(plain)) skip("the style for the media " + in_quotes(media), plain);
}

void StyleSheet::add_rules(std::string_view text, std::size_t depth, const Skip& skip) {
  limits::require_at_most(depth, limits::nesting, "levels of nesting or more");
  while (!(text = trimmed(text)).empty()) {
    if (text.starts_with("<!--") || text.starts_with("-->")) {
      text.remove_prefix(text[0] == '<' ? 4 : 3);
      continue;
    }
    const std::size_t open = find_outermost(text, text[0] == '@' ? "{;" : "{");
    const std::string_view head = trimmed(text.substr(0, open));
    const bool has_block = text.substr(open).starts_with('{');
    text.remove_prefix(std::min(open + 1, text.size()));
    const std::string_view block = text.substr(0, has_block ? find_outermost(text, "}") : 0);
    if (has_block) text.remove_prefix(std::min(block.size() + 1, text.size()));
    if (!head.starts_with('@')) {
      add_rule(head, block, skip);
      continue;
    }
    const std::string name = lower_case(head.substr(0, head.find_first_of(" \t\r\n(\"'")));
    const auto holds = name == "@media" ? holds_on_screen(head.substr(name.size())) : std::nullopt;
    if (holds.value_or(false)) add_rules(block, depth + 1, skip);
    // Key frames do nothing until the property `animation` names them.
    if (holds || name.ends_with("keyframes") || is_among(name, {"@font-face", "@page"})) continue;
    if (is_among(name, {"@import", "@property"}) || may_matter(block))
      skip("the rule " + in_quotes(head), head);
  }
}

void StyleSheet::add_rule(std::string_view selectors, std::string_view block, const Skip& skip) {
  if (!may_matter(block)) return;
  if (find_outermost(block, "{") < block.size())
    skip("a rule inside that for " + in_quotes(selectors), selectors);
  blocks_.push_back(that_matter(block));
  for (const std::string_view text : split(selectors, ","))
    if (const auto selector = Selector::parse(text))
      rules_by_key_.emplace(selector->key(), Rule{*selector, blocks_.size() - 1});
    else
      skip("the style rule for " + in_quotes(text), text);
}

std::vector<Declaration> StyleSheet::declarations_for(const pugi::xml_node& element,
                                                      const Scope& scope) const {
  constexpr std::size_t copy_steps = 32;
  std::vector<std::pair<std::uint64_t, std::size_t>> ranked;
  if (!rules_by_key_.empty())
    for (const std::string& key : keys_of(element))
      for (auto [at, end] = rules_by_key_.equal_range(key); at != end; ++at)
        if (const Rule& rule = at->second; rule.selector.matches(element, scope))
          ranked.emplace_back(rule.selector.specificity(), rule.block);
  std::ranges::sort(ranked);
  std::vector<Declaration> all;
  for (const auto& [specificity, block] : ranked) {
    limits::require_at_most(all.size(), 100'000, "declarations or more for one element");
    for (const Declaration& declaration : blocks_[block]) {
      scope.effort.spend(copy_steps + 4 * (declaration.name.size() + declaration.value.size()));
      all.push_back(declaration);
    }
  }
  for (Declaration& own : that_matter(without_comments(element.attribute("style").value())))
    all.push_back(std::move(own));
  std::ranges::stable_sort(all, {}, &Declaration::important);
  return all;
}

}  // namespace fewest::css
