#include "io/node.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <fewest/error.hpp>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "core/value.hpp"
#include "io/lines.hpp"

namespace fewest {
namespace {

[[noreturn]] void fail_kind(const Node& node, std::string_view wanted, const std::string& place) {
  throw InputError(
      fmt::format("expected {}, but found {}", wanted,
                  in_quotes(node.kind == Node::Kind::string ? node.text : node.json())),
      place);
}

template <class Number>
Number number_in(const Node& node, std::string_view wanted, const std::string& place) {
  const auto number =
      parse_whole_text<Number>(node.kind == Node::Kind::number ? value_of(node.text) : "");
  if (!number) fail_kind(node, wanted, place);
  return *number;
}

}  // namespace

bool is_spelling_of(std::string_view text, std::string_view name) {
  text = trimmed(text);
  return text.size() == name.size() && lower_case(text) == lower_case(name);
}

const Node* Node::find(std::string_view key) const {
  const Node* found = nullptr;
  for (const bool loosely : {false, true}) {
    if (found) break;
    for (std::size_t i = 0; kind == Kind::object && i + 1 < items.size(); i += 2) {
      if (loosely ? !is_spelling_of(items[i].text, key) : items[i].text != key) continue;
      if (found) throw InputError("this field is given twice", std::string(key));
      found = &items[i + 1];
    }
  }
  return found && found->kind != Kind::null ? found : nullptr;
}

const Node& Node::field(std::string_view key, const std::string& place) const {
  if (kind != Kind::object) fail_kind(*this, "an object", place);
  const Node* found = find(key);
  if (!found) throw InputError(fmt::format("the field \"{}\" is missing", key), place);
  return *found;
}

const std::vector<Node>& Node::list(const std::string& place) const {
  if (kind != Kind::list) fail_kind(*this, "a list", place);
  return items;
}

const std::string& Node::string(const std::string& place) const {
  if (kind != Kind::string) fail_kind(*this, "a string", place);
  return text;
}

std::int64_t Node::integer(const std::string& place) const {
  return number_in<std::int64_t>(*this, "a whole number", place);
}
std::size_t Node::index(const std::string& place) const {
  return number_in<std::size_t>(*this, "a whole number from 0 up", place);
}
double Node::real(const std::string& place) const {
  const auto number = kind == Kind::number ? parse_real(value_of(text)) : std::nullopt;
  if (!number) fail_kind(*this, "a number", place);
  return *number;
}

std::size_t Node::choice(std::span<const std::string_view> names, const std::string& place) const {
  const auto found = std::ranges::find_if(
      names, [&](std::string_view name) { return is_spelling_of(text, name); });
  if (kind != Kind::string || found == names.end())
    fail_kind(*this, joined({names.begin(), names.end()}, " or "), place);
  return found - names.begin();
}

std::string Node::json() const {
  if (kind == Kind::string) return json_string(text);
  if (is_scalar()) return kind == Kind::null ? "null" : text;
  std::string out = kind == Kind::list ? "[" : "{";
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) out += kind == Kind::object && i % 2 == 1 ? ':' : ',';
    out += items[i].json();
  }
  return out + (kind == Kind::list ? "]" : "}");
}

std::string item_place(std::string_view list, std::size_t index) {
  return fmt::format("{}[{}]", list, index);
}

}  // namespace fewest
