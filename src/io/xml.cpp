#include "io/xml.hpp"

namespace fewest {
namespace {

/// Makes each element plain, in the order of the document.
struct Simplifier {
  const XmlDocument& document;
  std::map<std::string, std::string_view, std::less<>> entities = {};
  std::size_t entity_bytes = 0;

  /// Those that a DOCTYPE spells out, as Illustrator's does. pugixml leaves them as they are.
  void read_entities(std::string_view rest) {
    for (take_up_to(rest, '['); !(rest = trimmed(rest)).empty() && rest[0] != ']';) {
      if (rest.starts_with("<!--")) {
        rest.remove_prefix(std::min(rest.find("-->"), rest.size()));
      } else {
        if (take_word(rest) != "<!ENTITY")
          refuse("the DOCTYPE declares more than entities, which is not read");
        const std::string_view name = take_word(rest);
        const char quote = take_prefix(rest = trimmed(rest), "'") ? '\'' : '"';
        if ((quote == '"' && !take_prefix(rest, "\"")) || has_any(up_to(rest, quote), "<&"))
          refuse(
              "the entity {} is in another file, or has markup or nested entities: it is not read",
              in_quotes(name));
        entities.emplace(name, take_up_to(rest, quote));
      }
      take_up_to(rest, '>');
    }
  }

  template <class Holder>
  void expand(Holder holder) {
    std::string_view rest = holder.value();
    if (entities.empty() || !contains(rest, '&')) return;
    std::string text(take_up_to(rest, '&'));
    while (!rest.empty()) {
      std::string_view part = take_up_to(rest, '&');
      const auto found = contains(part, ';') ? entities.find(up_to(part, ';')) : entities.end();
      if (found != entities.end()) take_up_to(part, ';');
      const std::string_view value = found == entities.end() ? "&" : found->second;
      limits::require_at_most(entity_bytes += value.size(), 16'000'000,
                              "bytes or more in entities");
      text.append(value).append(part);
    }
    holder.set_value(text.c_str());
  }

  void simplify(Element node, std::size_t depth) {
    if (node.type() == pugi::node_doctype)
      return document.line_of(node).blame([&] { read_entities(node.value()); });
    if (node.type() == pugi::node_pcdata) return expand(node);
    if (depth > limits::nesting)
      document.line_of(node).fail("too large: the limit is {} levels of nesting", limits::nesting);
    for (const pugi::xml_attribute& given : node.attributes()) expand(given);
    if (std::string_view tag = node.name(); contains(tag, ':')) {
      const std::string key = "xmlns:" + std::string(take_up_to(tag, ':'));
      const auto own = node.attribute(key.c_str());
      node.prepend_attribute("xmlns") =
          (own ? own : document.root().attribute(key.c_str())).value();
      node.set_name(std::string(tag).c_str());
    }
    for (const Element& child : node.children()) simplify(child, depth + 1);
  }
};

}  // namespace

XmlDocument::XmlDocument(std::string_view text) {
  limits::require_at_most(std::ranges::count(text, '<'), limits::document_values, "XML tags");
  constexpr unsigned parts =
      pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_doctype;
  const auto result = tree_.load_buffer(text.data(), text.size(), parts, pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!result)
    refuse_at(offset_place(text, result.offset), "not valid XML: {}",
              lower_case(result.description()));
  for (std::size_t at = 0; (at = text.find('\n', at)) != nowhere; ++at) line_ends_.push_back(at);
  for (Element node = root().next_sibling(); node; node = node.next_sibling())
    if (node.type() == pugi::node_element)
      line_of(node).fail("not valid XML: a second document starts here");
  Simplifier{*this}.simplify(tree_.root(), 0);
}

Line XmlDocument::line_of(const Element& element) const {
  const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(element.offset_debug(), 0));
  return {{}, 1 + std::size_t(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin())};
}

std::string_view prefixed_attribute(const Element& element, std::string_view name) {
  for (const pugi::xml_attribute& given : element.attributes())
    if (const std::string_view own = given.name();
        own.substr(own.find(':') + 1) == name && !own.starts_with("xmlns:"))
      return given.value();
  return "";
}

std::string text_of(const Element& element) {
  std::string text;
  for (const Element& child : element.children()) text += child.value();
  return text;
}

}  // namespace fewest
