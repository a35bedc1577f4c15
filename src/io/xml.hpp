#pragma once

#include <pugixml.hpp>

#include "io/lines.hpp"

namespace fewest {

using Element = pugi::xml_node;

/// UTF-8, with the entities that the DOCTYPE spells out put in. An element's prefix becomes its own
/// `xmlns`. Nothing outside the text is ever fetched.
class XmlDocument {
 public:
  explicit XmlDocument(std::string_view text);

  [[nodiscard]] Element root() const { return tree_.document_element(); }
  /// For its number.
  [[nodiscard]] Line line_of(const Element& element) const;

 private:
  pugi::xml_document tree_;
  std::vector<std::size_t> line_ends_;
};

inline std::string_view tag_of(const Element& element) { return element.name(); }
inline std::string_view attribute(const Element& element, const char* name) {
  return element.attribute(name).value();
}
/// The same, under any prefix.
std::string_view prefixed_attribute(const Element& element, std::string_view name);
/// All the text directly inside an element, which comments and CDATA may have split.
std::string text_of(const Element& element);

}  // namespace fewest
