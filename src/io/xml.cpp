#include "io/xml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <new>
#include <optional>

#include "core/limits.hpp"
#include "io/lines.hpp"

namespace fewest {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t xml_entity_bytes = 16'000'000;

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

using Entities = std::map<std::string, std::string, std::less<>>;

/// Those that a DOCTYPE spells out, as Illustrator's does. `at` moves from its start to its end.
Entities read_doctype(std::string_view text, std::size_t& at) {
  Entities entities;
  const auto fail = [&](const std::string& cause) {
    throw InputError(cause, offset_place(text, at));
  };
  at = text.find_first_of("[>", at);
  if (at == nowhere || text[at] == '>') return entities;
  for (std::string_view rest = text.substr(at + 1); !(rest = trimmed(rest)).starts_with(']');) {
    at = rest.data() - text.data();
    const bool is_comment = rest.starts_with("<!--");
    if (!is_comment && take_word(rest) != "<!ENTITY")
      fail("the DOCTYPE is cut off, or declares more than entities, which is not read");
    if (!is_comment) {
      const std::string name(take_word(rest));
      rest = trimmed(rest);
      const std::size_t end =
          rest.starts_with('"') || rest.starts_with('\'') ? rest.find(rest[0], 1) : nowhere;
      if (end == nowhere)
        fail("the entity " + in_quotes(name) + " is in another file or cut off, and is not read");
      const std::string_view given = rest.substr(1, end - 1);
      std::string value;
      for (std::size_t i = 0; i < given.size(); ++i) {
        const char c = given[i];
        if (c == '<' || (c == '&' && !given.substr(i).starts_with("&#") &&
                         !given.substr(i).starts_with("&amp;")))
          fail("the entity " + in_quotes(name) +
               " is not plain text: markup and nested entities are not read");
        // It may land inside an attribute, which its quotes must not end. Lines keep their numbers.
        value +=
            c == '"' || c == '\'' || c == '\n' ? fmt::format("&#{};", int{c}) : std::string(1, c);
      }
      entities.emplace(name, std::move(value));
      rest.remove_prefix(end);
    }
    const std::string_view closer = is_comment ? "-->" : ">";
    if (rest.find(closer) == nowhere) fail("not valid XML: the DOCTYPE is cut off");
    rest.remove_prefix(rest.find(closer) + closer.size());
  }
  return entities;
}

/// pugixml passes over a DOCTYPE, so its entities are put in beforehand. Empty if there are none.
std::optional<std::string> with_entities_expanded(std::string_view text) {
  Entities entities;
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 0; (at = text.find_first_of("<&", at)) != nowhere; ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("<!--") || rest.starts_with("<![CDATA[") || rest.starts_with("<?")) {
      at = text.find(rest[1] == '?' ? "?>" : rest[2] == '-' ? "-->" : "]]>", at);
    } else if (entities.empty()) {
      if (rest.starts_with("<!DOCTYPE")) entities = read_doctype(text, at);
      if (entities.empty()) return std::nullopt;
    } else if (rest[0] == '&') {
      const auto found = entities.find(rest.substr(1, rest.find_first_of(";&<", 1) - 1));
      if (found == entities.end() || !rest.substr(found->first.size() + 1).starts_with(';'))
        continue;
      result.append(text.substr(copied, at - copied)).append(found->second);
      copied = at + found->first.size() + 2;
      limits::require_at_most(result.size(), copied + xml_entity_bytes,
                              "bytes or more once entities are put in");
    }
    if (at == nowhere) break;
  }
  return result.append(text.substr(copied));
}

class DeepNodeFinder : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    if (static_cast<std::size_t>(depth()) >= limits::nesting && node.type() == pugi::node_element)
      found = node;
    return !found;
  }

  pugi::xml_node found;
};

}  // namespace

std::size_t XmlDocument::line_of(const pugi::xml_node& node) const {
  const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
  return 1 + (std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
}

std::string XmlDocument::place_of(const pugi::xml_node& node) const {
  return line_place(line_of(node));
}

void XmlDocument::fail(const pugi::xml_node& node, std::string cause) const {
  throw InputError(std::move(cause), place_of(node));
}

XmlDocument parse_xml(std::string_view text) {
  const std::optional<std::string> expanded = with_entities_expanded(text);
  if (expanded) text = *expanded;
  limits::require_at_most(std::ranges::count(text, '<'), limits::document_values, "XML tags");
  XmlDocument document;
  const auto result = document.tree_->load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
      pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!result)
    throw InputError("not valid XML: " + lower_case(result.description()),
                     offset_place(text, result.offset));
  for (std::size_t at = 0; (at = text.find('\n', at)) != nowhere; ++at)
    document.line_ends_.push_back(at);
  for (auto node = document.root().next_sibling(); node; node = node.next_sibling())
    if (node.type() == pugi::node_element)
      document.fail(node, "not valid XML: a second document starts here");
  DeepNodeFinder deep;
  document.tree_->traverse(deep);
  if (deep.found)
    document.fail(deep.found,
                  fmt::format("too large: the limit is {} levels of nesting", limits::nesting));
  return document;
}

std::string_view local_name(const pugi::xml_node& element) {
  return without_prefix(element.name());
}

pugi::xml_node child_named(const pugi::xml_node& parent, std::string_view name) {
  return parent.find_child([&](const pugi::xml_node& child) { return local_name(child) == name; });
}

pugi::xml_attribute attribute_named(const pugi::xml_node& element, std::string_view name) {
  return element.find_attribute([&](const pugi::xml_attribute& attribute) {
    return without_prefix(attribute.name()) == name &&
           !std::string_view(attribute.name()).starts_with("xmlns:");
  });
}

std::vector<pugi::xml_node> children_named(const pugi::xml_node& parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node& child : parent.children())
    if (local_name(child) == name) found.push_back(child);
  return found;
}

std::string text_of(const pugi::xml_node& element) {
  std::string text;
  for (const pugi::xml_node& child : element.children()) text += child.value();
  return text;
}

}  // namespace fewest
