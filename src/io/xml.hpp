// XML for every format that is written in it. Nothing outside the text is ever fetched.
#pragma once

#include <cstddef>
#include <memory>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

class XmlDocument {
 public:
  [[nodiscard]] pugi::xml_node root() const { return tree_->document_element(); }
  /// From 1.
  [[nodiscard]] std::size_t line_of(const pugi::xml_node& node) const;
  /// "line 12".
  [[nodiscard]] std::string place_of(const pugi::xml_node& node) const;
  /// Throws InputError at that node's line.
  [[noreturn]] void fail(const pugi::xml_node& node, std::string cause) const;

 private:
  friend XmlDocument parse_xml(std::string_view text);

  std::unique_ptr<pugi::xml_document> tree_ = std::make_unique<pugi::xml_document>();
  std::vector<std::size_t> line_ends_;
};

/// Reads UTF-8, and expands the entities that the DOCTYPE spells out. White space is kept where it
/// is all that an element holds. Throws InputError with the place for bad XML, for nesting past
/// `limits::nesting`, and for entities that are not plain text, or too large.
XmlDocument parse_xml(std::string_view text);

/// Without the namespace's prefix. Empty for text.
std::string_view local_name(const pugi::xml_node& element);
/// The first with that local name, or a null one.
pugi::xml_node child_named(const pugi::xml_node& parent, std::string_view name);
pugi::xml_attribute attribute_named(const pugi::xml_node& element, std::string_view name);
std::vector<pugi::xml_node> children_named(const pugi::xml_node& parent, std::string_view name);
/// All the text directly inside an element, which comments and CDATA may have split.
std::string text_of(const pugi::xml_node& element);

}  // namespace fewest
