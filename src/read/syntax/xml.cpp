#include "read/syntax/xml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <new>
#include <optional>

#include "model/limits.hpp"
#include "read/bytes/lines.hpp"

namespace fewest {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

/// pugixml passes over a DOCTYPE, so its entities are put in beforehand. Lines keep their numbers.
class Entities {
 public:
  explicit Entities(std::string_view text) : text_(text) {
    while ((at_ = text_.find('<', at_)) != nowhere && skip_unparsed()) continue;
    if (at_ != nowhere && next_is("<!DOCTYPE")) read_doctype();
  }

  /// Empty where the text declares none.
  std::optional<std::string> expanded() {
    if (values_.empty()) return std::nullopt;
    std::string result;
    std::size_t copied = 0;
    std::size_t added = 0;
    while ((at_ = text_.find_first_of("<&", at_)) != nowhere) {
      if (skip_unparsed()) continue;
      const auto found = values_.find(reference_in(text_.substr(at_)));
      if (found == values_.end()) {
        ++at_;
        continue;
      }
      const auto& [name, value] = *found;
      if (!value) fail("the entity " + in_quotes(name) + " is in another file, which is not read");
      if ((added += value->size()) > xml_entity_bytes)
        fail(fmt::format("too large: entities may stand for at most {} bytes", xml_entity_bytes));
      result.append(text_.substr(copied, at_ - copied)).append(*value);
      copied = at_ += name.size() + 2;
    }
    result.append(text_.substr(copied));
    return result;
  }

 private:
  [[noreturn]] void fail(std::string cause) const {
    throw InputError(std::move(cause), offset_place(text_, at_));
  }

  [[nodiscard]] bool next_is(std::string_view start) const {
    return text_.substr(at_).starts_with(start);
  }

  /// The name in a leading "&name;", unless XML itself defines it.
  static std::string_view reference_in(std::string_view text) {
    if (!text.starts_with('&')) return {};
    const std::size_t end = text.find_first_of(";&<# \n", 1);
    if (end == nowhere || text[end] != ';') return {};
    const std::string_view name = text.substr(1, end - 1);
    for (const std::string_view own : {"lt", "gt", "amp", "quot", "apos"})
      if (name == own) return {};
    return name;
  }

  /// Passes a comment, a processing instruction or CDATA, if one is next.
  bool skip_unparsed() {
    using Marks = std::pair<std::string_view, std::string_view>;
    for (const auto& [start, end] : {Marks{"<!--", "-->"}, {"<?", "?>"}, {"<![CDATA[", "]]>"}})
      if (next_is(start)) {
        at_ = std::min(text_.find(end, at_ + start.size()), text_.size());
        return true;
      }
    return false;
  }

  /// The first of `marks` that is outside quotes.
  [[nodiscard]] std::size_t find_unquoted(std::string_view marks) const {
    char quote = 0;
    for (std::size_t i = at_; i < text_.size(); ++i) {
      if (quote == 0 && marks.find(text_[i]) != nowhere) return i;
      if (text_[i] == quote)
        quote = 0;
      else if (quote == 0 && (text_[i] == '"' || text_[i] == '\''))
        quote = text_[i];
    }
    fail("not valid XML: the DOCTYPE is cut off");
  }

  void read_doctype() {
    at_ = find_unquoted("[>");
    if (next_is(">")) return;
    for (at_ = find_unquoted("<%]"); !next_is("]"); at_ = find_unquoted("<%]")) {
      if (skip_unparsed()) continue;
      if (next_is("%")) fail("the DOCTYPE uses a parameter entity, which is not read");
      const std::size_t end = find_unquoted(">");
      std::string_view declaration = text_.substr(at_, end - at_);
      const std::string_view keyword = take_word(declaration);
      if (keyword == "<!ENTITY") declare(declaration);
      if (keyword == "<!ATTLIST" && declaration.find_first_of("\"'") != nowhere &&
          declaration.find("xmlns") == nowhere)
        fail("the DOCTYPE gives attributes default values, which are not read");
      at_ = end;
    }
  }

  void declare(std::string_view declaration) {
    const std::string_view name = take_word(declaration);
    std::string_view value = trimmed(declaration);
    if (name.empty() || name == "%") return;
    if (value.size() < 2 || (value[0] != '"' && value[0] != '\'')) {
      values_.emplace(name, std::nullopt);
      return;
    }
    value = value.substr(1, value.size() - 2);
    // Text may land inside an attribute, which its quotes must not end. Markup cannot.
    const bool is_markup = value.find('<') != nowhere;
    std::string kept;
    for (; !value.empty(); value.remove_prefix(1)) {
      if (!reference_in(value).empty())
        fail("the entity " + in_quotes(name) + " holds another, and nested entities are not read");
      if (!is_markup && (value[0] == '"' || value[0] == '\''))
        kept += value[0] == '"' ? "&quot;" : "&apos;";
      else
        kept += value[0] == '\n' ? ' ' : value[0];
    }
    values_.emplace(name, std::move(kept));
  }

  std::string_view text_;
  std::size_t at_ = 0;
  /// An external entity has no value.
  std::map<std::string_view, std::optional<std::string>> values_;
};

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
  const std::optional<std::string> expanded = Entities(text).expanded();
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
