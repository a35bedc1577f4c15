#include "read/sheets/css/selector.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "model/limits.hpp"
#include "read/syntax/xml.hpp"

namespace fewest::css {
namespace {

/// Following a link between nodes costs about as much as reading this many bytes.
constexpr std::size_t link_steps = 8;

std::string take_name(std::string_view& text) {
  const auto end = std::ranges::find_if_not(text, [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || (c & 0x80) != 0;
  });
  std::string name(text.begin(), end);
  if (!name.empty() && is_digit(name[0])) return {};
  text.remove_prefix(name.size());
  return name;
}

bool compares(char comparison, std::string_view found, std::string_view wanted) {
  if (comparison == 0) return true;
  if (comparison == '=') return found == wanted;
  if (comparison == '|') return found == wanted || found.starts_with(std::string(wanted) + "-");
  if (wanted.empty()) return false;
  if (comparison == '^') return found.starts_with(wanted);
  if (comparison == '$') return found.ends_with(wanted);
  if (comparison == '*') return found.find(wanted) != std::string_view::npos;
  for (std::string_view word = take_word(found); !word.empty(); word = take_word(found))
    if (word == wanted) return true;
  return false;
}

pugi::xml_node neighbour(pugi::xml_node node, bool after, const Scope& scope) {
  if (node == scope.top) return {};
  do {
    scope.effort.spend(link_steps);
    node = after ? node.next_sibling() : node.previous_sibling();
  } while (node && node.type() != pugi::node_element);
  return node;
}

std::optional<std::int32_t> signed_number(std::string_view text) {
  return parse_whole_text<std::int32_t>(text.substr(text.starts_with('+') ? 1 : 0));
}

}  // namespace

std::optional<Selector::Test> Selector::attribute_test(std::string_view text) {
  text = trimmed(text);
  Test test{Test::Kind::attribute, take_name(text)};
  if (test.name.empty()) return std::nullopt;
  if ((text = trimmed(text)).empty()) return test;
  const std::size_t equals = text.find('=');
  if (!is_among(text.substr(0, equals + 1), {"=", "~=", "|=", "^=", "$=", "*="}))
    return std::nullopt;
  test.comparison = text[0];
  text = trimmed(text.substr(equals + 1));
  test.value = unquoted(text);
  if (test.value == text && (take_name(text).empty() || !text.empty())) return std::nullopt;
  if (test.value.find('\\') != std::string::npos) return std::nullopt;
  return test;
}

std::optional<Selector::Test> Selector::pseudo_class(const std::string& name,
                                                     std::string_view argument) {
  if (name == "root") return Test{Test::Kind::root};
  if (is_among(name, {"hover", "active", "focus", "target"})) return Test{Test::Kind::never};
  Test test{.kind = Test::Kind::position,
            .from_end = name.find("last") != std::string::npos,
            .of_type = name.ends_with("type")};
  if (is_among(name, {"first-child", "last-child", "first-of-type", "last-of-type"})) return test;
  if (!is_among(name, {"nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type"}))
    return std::nullopt;
  std::string formula = lower_case(argument);
  std::erase_if(formula, is_space);
  if (formula == "odd" || formula == "even") formula = formula == "odd" ? "2n+1" : "2n";
  if (formula.find('n') == std::string::npos) formula = "0n" + formula;
  const std::string before = formula.substr(0, formula.find('n'));
  const std::string after = formula.substr(before.size() + 1);
  const auto period = signed_number(is_among(before, {"", "+", "-"}) ? before + "1" : before);
  const auto offset = signed_number(after.empty() ? "0" : after);
  if (!period || !offset) return std::nullopt;
  test.period = *period;
  test.offset = *offset;
  return test;
}

std::optional<Selector::Test> Selector::take_test(std::string_view& text) {
  const auto take_up_to = [&](std::string_view closer) {
    const std::string_view inside = text.substr(1, find_outermost(text.substr(1), closer));
    text.remove_prefix(std::min(inside.size() + 2, text.size()));
    return inside;
  };
  const char mark = text[0];
  if (mark == '[') return attribute_test(take_up_to("]"));
  if (mark == '.' || mark == '#' || mark == ':') text.remove_prefix(1);
  const std::string name = take_name(text);
  if (name.empty()) return std::nullopt;
  if (mark == '.') return Test{Test::Kind::attribute, "class", '~', name};
  if (mark == '#') return Test{Test::Kind::attribute, "id", '=', name};
  if (mark != ':') return Test{Test::Kind::tag, name};
  return pseudo_class(lower_case(name), text.starts_with('(') ? take_up_to(")") : "");
}

std::optional<Selector> Selector::parse(std::string_view text) {
  const auto at_combinator = [&] {
    return !text.empty() && is_among(text.substr(0, 1), {">", "+", "~"});
  };
  Selector selector;
  for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
    if (selector.steps_.size() == limits::nesting) return std::nullopt;
    Step& step = selector.steps_.emplace_back();
    if (at_combinator()) {
      step.combinator = text[0];
      text = trimmed(text.substr(1));
      if (text.empty() || at_combinator() || selector.steps_.size() == 1) return std::nullopt;
    }
    selector.key_ = "*";
    if (text.starts_with('*')) text.remove_prefix(1);
    while (!text.empty() && !is_space(text[0]) && !at_combinator()) {
      const char mark = text[0];
      const auto test = take_test(text);
      if (!test) return std::nullopt;
      // An id outweighs any number of classes, and a class any number of tags.
      const bool is_tag = test->kind == Test::Kind::tag;
      selector.specificity_ += std::uint64_t{1} << (mark == '#' ? 40 : is_tag ? 0 : 20);
      if (is_tag) selector.key_ = test->name;
      if (mark == '#' || mark == '.') selector.key_ = mark + test->value;
      step.tests.push_back(*test);
    }
  }
  return selector.steps_.empty() ? std::nullopt : std::optional(selector);
}

bool Selector::passes(const Test& test, const pugi::xml_node& element, const Scope& scope) {
  scope.effort.spend(link_steps);
  if (test.kind == Test::Kind::never) return false;
  if (test.kind == Test::Kind::tag) return local_name(element) == test.name;
  if (test.kind == Test::Kind::root) return element.parent().type() == pugi::node_document;
  if (test.kind == Test::Kind::attribute) {
    const auto attribute = element.find_attribute([&](const pugi::xml_attribute& candidate) {
      scope.effort.spend(link_steps);
      return candidate.name() == test.name;
    });
    const std::string_view value = attribute.value();
    scope.effort.spend(value.size());
    return attribute && compares(test.comparison, value, test.value);
  }
  std::int64_t position = 1;
  for (auto node = element; (node = neighbour(node, test.from_end, scope));) {
    if (!test.of_type || local_name(node) == local_name(element)) ++position;
    if (test.period <= 0 && position > test.offset) return false;
  }
  const std::int64_t past = position - test.offset;
  return test.period == 0 ? past == 0 : past % test.period == 0 && past / test.period >= 0;
}

bool Selector::matches(std::size_t step, const pugi::xml_node& element, const Scope& scope) const {
  scope.effort.spend(link_steps);
  for (const Test& test : steps_[step].tests)
    if (!passes(test, element, scope)) return false;
  if (step == 0) return true;
  const char combinator = steps_[step].combinator;
  for (pugi::xml_node node = element; node != scope.top;) {
    node = combinator == ' ' || combinator == '>' ? node.parent() : neighbour(node, false, scope);
    if (node.type() != pugi::node_element) return false;
    if (matches(step - 1, node, scope)) return true;
    if (combinator == '>' || combinator == '+') break;
  }
  return false;
}

std::vector<std::string> keys_of(const pugi::xml_node& element) {
  std::vector<std::string> keys{"*", std::string(local_name(element)),
                                std::string("#") + element.attribute("id").value()};
  for (std::string_view rest = element.attribute("class").value(), word = take_word(rest);
       !word.empty(); word = take_word(rest))
    keys.push_back("." + std::string(word));
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

}  // namespace fewest::css
