// Himsolt, "GML: A portable Graph File Format": keys, each with a number, a string or a list.
#include <fmt/core.h>

#include <algorithm>

#include "model/limits.hpp"
#include "read/bytes/lines.hpp"
#include "read/graphs/graph_builder.hpp"
#include "read/graphs/graphs.hpp"
#include "read/grids/code_point.hpp"

namespace fewest::graph {
namespace {

struct Item {
  std::string_view key;
  /// Without its quotes or brackets.
  std::string_view value;
  bool is_list;
};

/// Walks over the items of one list, which is a part of `file`.
class Items {
 public:
  Items(std::string_view file, std::string_view list) : file_(file), rest_(list) {}

  std::optional<Item> next() {
    const std::string_view key = token();
    if (key.empty()) return std::nullopt;
    if (!is_letter(key[0]) && key[0] != '_')
      fail(key, "expected a key, but found " + in_quotes(key));
    const std::string_view value = token();
    if (value.empty() || value == "]") fail(key, "the key " + in_quotes(key) + " has no value");
    if (value != "[")
      return Item{key, value[0] == '"' ? value.substr(1, value.size() - 2) : value, false};
    const std::string_view inside = rest_;
    for (std::size_t depth = 1; depth > 0;) {
      const std::string_view part = token();
      if (part.empty()) fail(key, "the file is cut off inside this " + in_quotes(key));
      if (part == "[" && ++depth > limits::nesting)
        fail(part, fmt::format("lists may be nested up to {} deep", limits::nesting));
      if (part == "]") --depth;
    }
    return Item{key, inside.substr(0, inside.size() - rest_.size() - 1), true};
  }

  [[nodiscard]] Place place_of(std::string_view part) const {
    return static_cast<Place>(part.data() - file_.data());
  }
  [[noreturn]] void fail(std::string_view part, std::string cause) const {
    throw InputError(std::move(cause), offset_place(file_, place_of(part)));
  }
  [[nodiscard]] Items inside(const Item& item) const {
    if (!item.is_list) fail(item.key, in_quotes(item.key) + " must be a list in brackets");
    return {file_, item.value};
  }

 private:
  std::string_view token() {
    while (!rest_.empty() && (is_space(rest_[0]) || rest_[0] == '#'))
      rest_.remove_prefix(rest_[0] == '#' ? std::min(rest_.find('\n'), rest_.size()) : 1);
    if (rest_.empty()) return {};
    const auto is_bracket = [](char c) { return c == '[' || c == ']'; };
    std::size_t size = 1;
    if (rest_[0] == '"') {
      size = rest_.find('"', 1) + 1;
      if (size == 0) fail(rest_, "this string has no closing quote");
    } else if (!is_bracket(rest_[0])) {
      while (size < rest_.size() && !is_space(rest_[size]) && !is_bracket(rest_[size]) &&
             rest_[size] != '"')
        ++size;
    }
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  std::string_view file_;
  std::string_view rest_;
};

/// 0 if the entity is not known.
std::uint32_t entity_value(std::string_view name) {
  // The names of U+00C0 to U+00FF, which the format borrows from HTML.
  std::string_view letters =
      "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute "
      "Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml "
      "Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc "
      "euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash "
      "ugrave uacute ucirc uuml yacute thorn yuml";
  std::uint32_t value = 0;
  if (name.starts_with('#')) {
    const bool is_hex = name.starts_with("#x");
    const char* end = name.data() + name.size();
    const auto read = std::from_chars(name.data() + (is_hex ? 2 : 1), end, value, is_hex ? 16 : 10);
    return read.ptr == end && (value < 0xd800 || (value > 0xdfff && value <= 0x10ffff)) ? value : 0;
  }
  for (const auto& [known, c] :
       {std::pair("amp", '&'), {"quot", '"'}, {"lt", '<'}, {"gt", '>'}, {"apos", '\''}})
    if (name == known) return c;
  for (value = 0xc0; !letters.empty(); ++value)
    if (take_word(letters) == name) return value;
  return 0;
}

std::string without_entities(std::string_view text) {
  constexpr std::size_t longest = 12;
  std::string plain;
  while (!text.empty()) {
    const std::size_t end = text[0] == '&' ? text.substr(0, longest).find(';') : std::string::npos;
    const std::uint32_t value =
        end == std::string::npos ? 0 : entity_value(text.substr(1, end - 1));
    if (value == 0)
      plain += text[0];
    else
      append_code_point(value, plain);
    text.remove_prefix(value == 0 ? 1 : end + 1);
  }
  return plain;
}

bool is_on(const Items& items, const Item& item) {
  if (!is_one_of(item.value, "0 1 true false"))
    items.fail(item.key, fmt::format("{} must be 0 or 1", in_quotes(item.key)));
  return is_one_of(item.value, "1 true");
}

/// Returns its name: its label, its name or its id.
std::string add_node(const Items& graph, const Item& node, Symbols& ids) {
  std::optional<std::string_view> id;
  std::string_view name;
  Items items = graph.inside(node);
  while (const auto item = items.next()) {
    if (is_one_of(item->key, "graph node edge") ? item->is_list
                                                : item->key == "isGroup" && is_on(items, *item))
      items.fail(item->key, "a graph inside a graph has no adjacency matrix");
    if (item->is_list) continue;
    if (item->key == "id" && std::exchange(id, item->value))
      items.fail(item->key, "this node has two ids");
    if (item->key == "label" ? !item->value.empty() : item->key == "name" && name.empty())
      name = item->value;
  }
  if (!id) graph.fail(node.key, "this node has no id");
  if (const std::size_t before = ids.size(); ids.add(*id) != before)
    graph.fail(node.key, "two nodes have the id " + in_quotes(*id));
  return without_entities(name.empty() ? *id : name);
}

void add_edge(const Items& graph, const Item& edge, const Symbols& ids, bool directed,
              Builder& builder) {
  std::optional<Symbol> from;
  std::optional<Symbol> to;
  std::vector<Attribute> attributes;
  Items items = graph.inside(edge);
  while (const auto item = items.next()) {
    if (item->key == "source" || item->key == "target") {
      auto& end = item->key == "source" ? from : to;
      if (end) items.fail(item->key, fmt::format("this edge has two {}s", item->key));
      end = ids.find(item->value);
      if (!end)
        items.fail(item->key,
                   fmt::format("the {} {} is no node's id", item->key, in_quotes(item->value)));
    } else if (item->key == "directed") {
      directed = is_on(items, *item);
    } else {
      attributes.push_back({item->key, item->is_list ? "[...]" : item->value});
    }
  }
  if (!from || !to) graph.fail(edge.key, "an edge needs a source and a target");
  const Place place = graph.place_of(edge.key);
  builder.add({*from, *to, builder.weight_among(attributes, place), place, directed});
}

GridReading read_graph(std::string_view file, const Items& graph) {
  Symbols ids;
  std::vector<std::string> names;
  bool directed = false;
  // Edges may come before their nodes, and the direction last of all.
  for (Items items = graph; const auto item = items.next();) {
    if (is_word(item->key, "node")) names.push_back(add_node(graph, *item, ids));
    if (is_word(item->key, "directed")) directed = is_on(items, *item);
    if (item->is_list && is_one_of(item->key, "graph hyperedge"))
      items.fail(item->key, fmt::format("a {} inside a graph has no adjacency matrix", item->key));
  }
  Builder builder(Listing::declared,
                  [&](std::size_t offset) { return offset_place(file, offset); });
  for (Items items = graph; const auto item = items.next();)
    if (is_word(item->key, "edge")) add_edge(graph, *item, ids, directed, builder);
  return builder.finish(std::move(names), "GML");
}

}  // namespace
}  // namespace fewest::graph

namespace fewest {

bool looks_like_gml(std::string_view text) {
  constexpr std::size_t prologue = 4096;
  LineCursor lines(text.substr(0, prologue), "#");
  bool is_after_key = false;
  while (const auto line = lines.next()) {
    std::string_view rest = trimmed(line->text);
    if (!is_after_key && graph::is_word(rest.substr(0, 5), "graph")) {
      is_after_key = true;
      rest = trimmed(rest.substr(5));
      if (rest.empty()) continue;
    }
    if (is_after_key) return rest.starts_with('[') && text.find("node") != std::string_view::npos;
    if (!graph::is_one_of(take_word(rest), "creator version comment")) return false;
  }
  return false;
}

GridReading read_gml(std::string_view text, std::optional<std::size_t> which) {
  std::vector<graph::Item> graphs;
  graph::Items file(text, text);
  while (const auto item = file.next()) {
    if (graph::is_word(item->key, "graph")) graphs.push_back(*item);
    if (graph::is_one_of(item->key, "node edge directed"))
      file.fail(item->key, in_quotes(item->key) + " stands outside the graph's brackets");
  }
  GridReading reading =
      graph::read_graph(text, file.inside(graphs[graph::picked_graph(graphs.size(), which)]));
  graph::remark_on_pick(reading, graphs.size(), which);
  return reading;
}

}  // namespace fewest
