// Himsolt, "GML: A portable Graph File Format": keys, each with a number, a string or a list.
#include <algorithm>

#include "core/limits.hpp"
#include "io/binary_text.hpp"
#include "io/graphs/graph_builder.hpp"

namespace fewest::graph {
namespace {

struct Item {
  std::string_view key;
  /// Without its quotes or brackets.
  std::string_view value;
  bool is_list;
};

std::string_view take_token(std::string_view& rest) {
  while (!rest.empty() && (is_space(rest[0]) || rest[0] == '#'))
    rest.remove_prefix(rest[0] == '#' ? std::min(rest.find('\n'), rest.size()) : 1);
  if (rest.empty()) return {};
  const auto ends_word = [](char c) { return is_space(c) || c == '[' || c == ']' || c == '"'; };
  std::size_t size = rest[0] == '"' ? rest.find('"', 1) + 1 : 1;
  if (size == 0) throw InputError("a string has no closing quote");
  while (!ends_word(rest[0]) && size < rest.size() && !ends_word(rest[size])) ++size;
  const std::string_view token = rest.substr(0, size);
  rest.remove_prefix(size);
  return token;
}

Item take_item(std::string_view key, std::string_view& rest) {
  if (!is_letter(key[0]) && key[0] != '_')
    throw InputError("expected a key, but found " + in_quotes(key));
  const std::string_view value = take_token(rest);
  if (value.empty() || value == "]")
    throw InputError("the key " + in_quotes(key) + " has no value");
  if (value != "[")
    return {key, value[0] == '"' ? value.substr(1, value.size() - 2) : value, false};
  const std::string_view inside = rest;
  for (std::size_t depth = 1; depth > 0;) {
    const std::string_view part = take_token(rest);
    if (part.empty()) throw InputError("the file is cut off inside this " + in_quotes(key));
    if (part == "[") limits::require_at_most(++depth, limits::nesting, "lists, one inside another");
    if (part == "]") --depth;
  }
  return {key, inside.substr(0, inside.size() - rest.size() - 1), true};
}

/// `list` is a part of `file`. An InputError gets the place of its item.
template <class Visit>
void for_each_item(std::string_view file, std::string_view list, Visit visit) {
  std::string_view key = list;
  try {
    for (std::string_view next; !(next = take_token(list)).empty();)
      visit(take_item(key = next, list));
  } catch (const InputError& error) {
    throw error.at(error.place().empty()
                       ? offset_place(file, static_cast<std::size_t>(key.data() - file.data()))
                       : error.place());
  }
}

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
    return std::from_chars(name.data() + (is_hex ? 2 : 1), end, value, is_hex ? 16 : 10).ptr == end
               ? value
               : 0;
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

bool is_on(const Item& item) {
  if (!is_one_of(item.value, "0 1 true false"))
    throw InputError(in_quotes(item.key) + " must be 0 or 1");
  return is_one_of(item.value, "1 true");
}

void add_gml_node(std::string_view file, const Item& node, Graph& graph) {
  const auto vertex = static_cast<Symbol>(graph.ids.size());
  std::string_view name;
  for_each_item(file, node.value, [&](const Item& item) {
    if (is_one_of(item.key, "graph node edge") ? item.is_list
                                               : item.key == "isGroup" && is_on(item))
      throw InputError("a graph inside a graph has no adjacency matrix");
    if (item.key == "graphics" && item.is_list)
      for_each_item(file, item.value, [&](const Item& part) {
        if (part.key == "fill") graph.vertex_data.add(vertex, part.key, part.value);
      });
    if (item.key == "id") graph.declare(item.value);
    if (item.is_list || item.key == "id") return;
    if (item.key == "label" ? !item.value.empty() : item.key == "name" && name.empty())
      name = item.value;
    graph.vertex_data.add(vertex, item.key, without_entities(item.value));
  });
  if (graph.ids.size() != vertex + 1) throw InputError("a node needs one id");
  graph.labels.push_back(without_entities(name.empty() ? graph.ids[vertex] : name));
}

void add_gml_edge(std::string_view file, const Item& edge, bool directed, Graph& graph) {
  std::vector<Symbol> from;
  std::vector<Symbol> to;
  for_each_item(file, edge.value, [&](const Item& item) {
    if (item.key == "source" || item.key == "target")
      (item.key == "source" ? from : to).push_back(graph.declared(item.value));
    else if (item.key == "directed")
      directed = is_on(item);
    else if (!item.is_list)
      graph.edge_data.add(graph.edges.size(), item.key, without_entities(item.value));
  });
  if (from.size() != 1 || to.size() != 1)
    throw InputError("an edge needs one source and one target");
  graph.edges.push_back(
      {from[0], to[0], static_cast<std::uint32_t>(edge.key.data() - file.data()), directed});
}

}  // namespace
}  // namespace fewest::graph

bool fewest::looks_like_gml(std::string_view text) {
  constexpr std::size_t prologue = 4096;
  LineCursor lines(text.substr(0, prologue), "#");
  while (const auto line = lines.next()) {
    std::string_view rest = trimmed(line->text);
    if (graph::is_one_of(rest.substr(0, 5), "graph"))
      return trimmed(rest.size() > 5 ? rest.substr(5) : lines.next().value_or(Line()).text)
                 .starts_with('[') &&
             text.find("node") != std::string_view::npos;
    if (!graph::is_one_of(take_word(rest), "creator version comment")) break;
  }
  return false;
}

fewest::GridReading fewest::read_gml(std::string_view text, const ReadOptions& options) {
  using namespace graph;
  std::vector<std::string_view> graphs;
  for_each_item(text, text, [&](const Item& item) {
    if (is_one_of(item.key, "graph") && item.is_list) graphs.push_back(item.value);
    if (is_one_of(item.key, "node edge directed"))
      throw InputError(in_quotes(item.key) + " stands outside the graph's brackets");
  });
  const std::string_view items = graphs[picked_graph(graphs.size(), options)];
  Graph read;
  bool directed = options.directed == true;
  // Edges may come before their nodes, and the direction last of all.
  for_each_item(text, items, [&](const Item& item) {
    if (is_one_of(item.key, "node")) add_gml_node(text, item, read);
    if (is_one_of(item.key, "directed")) directed = is_on(item);
    if (item.is_list && is_one_of(item.key, "graph hyperedge"))
      throw InputError("a " + std::string(item.key) + " inside a graph has no adjacency matrix");
  });
  for_each_item(text, items, [&](const Item& item) {
    if (is_one_of(item.key, "edge")) add_gml_edge(text, item, directed, read);
  });
  return adjacency_matrix(std::move(read), "GML", options,
                          [&](std::size_t offset) { return offset_place(text, offset); });
}
