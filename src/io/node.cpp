#include "io/node.hpp"

#include "core/json_text.hpp"

namespace fewest {
namespace {

void link_items(Node& node) {
  for (Node& item : node.items) {
    item.parent = &node;
    link_items(item);
  }
}

template <class Parse>
auto number_in(const Node& node, std::string_view wanted, Parse parse) {
  const auto number = parse(node.is_number() ? value_of(node.text) : "");
  if (!number) node.fail_as(wanted);
  return *number;
}

}  // namespace

Document as_document(Node root) {
  auto document = std::make_unique<Node>(std::move(root));
  link_items(*document);
  return document;
}

bool is_spelling_of(std::string_view text, std::string_view name) {
  return trimmed(text).size() == name.size() && lower_case(trimmed(text)) == lower_case(name);
}

const Node* Node::find(std::string_view key) const {
  const Node* found = nullptr;
  for (int loosely = 0; loosely < 2 && !found && is_object(); ++loosely)
    for (std::size_t i = 0; i + 1 < items.size(); i += 2) {
      if (loosely ? !is_spelling_of(items[i].text, key) : items[i].text != key) continue;
      if (found) found->fail("this field is given twice");
      found = &items[i + 1];
    }
  return found && found->kind != Kind::null ? found : nullptr;
}

const Node& Node::operator[](std::string_view key) const {
  if (const Node* found = find(key)) return *found;
  if (!is_object()) fail_as("an object");
  fail("the field \"{}\" is missing", key);
}

std::span<const Node> Node::list_at(std::string_view key) const {
  return find(key) ? find(key)->list() : std::span<const Node>();
}

std::span<const Node> Node::list() const {
  if (!is_list()) fail_as("a list");
  return items;
}

const std::string& Node::string() const {
  if (!is_string()) fail_as("a string");
  return text;
}

bool Node::flag() const {
  if (kind != Kind::boolean) fail_as("true or false");
  return text == "true";
}

std::int64_t Node::integer() const {
  return number_in(*this, "a whole number",
                   [](std::string_view n) { return parse_whole_text<int64_t>(n); });
}
std::size_t Node::index() const {
  return number_in(*this, "a whole number from 0 up", parse_count);
}
double Node::real() const { return number_in(*this, "a number", parse_real); }

std::array<std::size_t, 2> Node::index_pair() const {
  if (list().size() != 2) fail_as("a pair");
  return {items[0].index(), items[1].index()};
}

std::size_t Node::choice(std::span<const std::string_view> names) const {
  for (std::size_t i = 0; is_string() && i < names.size(); ++i)
    if (is_spelling_of(text, names[i])) return i;
  fail_as(joined({names.begin(), names.end()}, " or "));
}

std::string Node::json() const {
  if (is_scalar()) return is_string() ? json_string(text) : kind == Kind::null ? "null" : text;
  std::string out = is_list() ? "[" : "{";
  for (std::size_t i = 0; i < items.size(); ++i)
    out.append(i == 0 ? "" : is_object() && i % 2 == 1 ? ":" : ",").append(items[i].json());
  return out + (is_list() ? "]" : "}");
}

std::string Node::place() const {
  if (!parent) return {};
  const auto i = static_cast<std::size_t>(this - parent->items.data());
  if (parent->is_list()) return fmt::format("{}[{}]", parent->parent ? parent->place() : "item", i);
  return parent->place() + (parent->parent ? "." : "") + parent->items[i - i % 2].text;
}

void Node::fail_as(std::string_view wanted) const {
  fail("expected {}, but found {}", wanted, in_quotes(is_string() ? text : json()));
}

}  // namespace fewest
