// Himsolt, "GML: A portable Graph File Format": keys, each with a number, a string or a list.
#include "io/graphs/graph.hpp"

namespace fewest {
namespace {

struct GmlItem {
  std::string_view key;
  /// Without its quotes or brackets.
  std::string_view value;
  bool is_list;

  [[nodiscard]] bool is_on() const {
    if (!is_one_of(value, "0 1 true false")) refuse("{} must be 0 or 1", in_quotes(key));
    return is_one_of(value, "1 true");
  }
};

std::string_view take_token(std::string_view& rest) {
  while ((rest = trimmed(rest)).starts_with('#')) take_up_to(rest, '\n');
  const auto ends_word = [](char c) { return is_space(c) || c == '[' || c == ']' || c == '"'; };
  const std::size_t size = rest.starts_with('"')
                               ? rest.find('"', 1) + 1
                               : std::max<std::size_t>(1, find_if(rest, ends_word) - rest.begin());
  if (size == 0) refuse("a string has no closing quote");
  const std::string_view token = rest.substr(0, size);
  rest.remove_prefix(token.size());
  return token;
}

GmlItem take_item(std::string_view key, std::string_view& rest) {
  if (!is_letter(key[0]) && key[0] != '_') refuse("expected a key, but found {}", in_quotes(key));
  const std::string_view value = take_token(rest);
  if (value.empty() || value == "]") refuse("the key {} has no value", in_quotes(key));
  if (value != "[")
    return {key, value[0] == '"' ? value.substr(1, value.size() - 2) : value, false};
  for (std::size_t depth = 1;;) {
    const std::string_view part = take_token(rest);
    if (part.empty()) refuse("the file is cut off inside this {}", in_quotes(key));
    if (part == "[") limits::require_at_most(++depth, limits::nesting, "lists, one inside another");
    if (part == "]" && --depth == 0) return {key, {value.end(), part.begin()}, true};
  }
}

/// 0 if the entity is not known. The format borrows the names of U+00C0 to U+00FF from HTML.
std::size_t entity_value(std::string_view name) {
  static const std::vector<std::string_view> names = parts_of(
      "amp quot lt gt apos Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc "
      "Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash "
      "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig "
      "ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc "
      "otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml");
  if (const bool is_hex = take_prefix(name, "#x"); is_hex || take_prefix(name, "#"))
    return parse_whole_text<std::size_t>(name, is_hex ? 16 : 10).value_or(0);
  const std::size_t index = index_in(names, name);
  return index < 5 ? "&\"<>'"[index] : index < names.size() ? 0xc0 + index - 5 : 0;
}

std::string without_entities(std::string_view text) {
  std::string plain;
  while (!text.empty())
    if (const std::string_view head = text.substr(1, 11);
        const std::size_t value =
            text[0] == '&' && contains(head, ';') ? entity_value(up_to(head, ';')) : 0) {
      append_code_point(value, plain);
      take_up_to(text, ';');
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  return plain;
}

struct GmlReader : graph::Graph {
  std::string_view file = {};

  /// An InputError gets the place of its item.
  void for_each(std::string_view list, const std::function<void(const GmlItem&)>& visit) const {
    std::string_view key = list;
    at_place([&] { return offset_place(file, key.data() - file.data()); },
             [&] {
               while (!(key = take_token(list)).empty()) visit(take_item(key, list));
             });
  }

  void add_node(std::string_view items) {
    const auto vertex = static_cast<Symbol>(ids.size());
    std::string_view name;
    for_each(items, [&](const GmlItem& item) {
      if (is_one_of(item.key, "graph node edge") ? item.is_list
                                                 : item.key == "isGroup" && item.is_on())
        refuse("a graph inside a graph has no adjacency matrix");
      if (item.key == "graphics" && item.is_list)
        for_each(item.value, [&](const GmlItem& part) {
          if (part.key == "fill") vertex_data.add(vertex, part.key, part.value);
        });
      if (item.key == "id") declare(item.value);
      if (item.is_list || item.key == "id") return;
      if (item.key == "label" ? !item.value.empty() : item.key == "name" && name.empty())
        name = item.value;
      vertex_data.add(vertex, item.key, without_entities(item.value));
    });
    if (ids.size() != vertex + 1) refuse("a node needs one id");
    labels.push_back(without_entities(name.empty() ? ids[vertex] : name));
  }

  void add_edge(const GmlItem& edge, bool directed) {
    std::array<std::vector<Symbol>, 2> ends;
    for_each(edge.value, [&](const GmlItem& item) {
      if (item.key == "source" || item.key == "target")
        ends[item.key == "source" ? 0 : 1].push_back(declared(item.value));
      else if (item.key == "directed")
        directed = item.is_on();
      else if (!item.is_list)
        edge_data.add(edges.size(), item.key, without_entities(item.value));
    });
    if (ends[0].size() != 1 || ends[1].size() != 1)
      refuse("an edge needs one source and one target");
    edges.push_back({ends[0][0], ends[1][0], std::size_t(edge.key.data() - file.data()), directed});
  }
};

}  // namespace

bool looks_like_gml(std::string_view text) {
  LineCursor lines{text.substr(0, 4096), "#"};
  while (lines.next() && is_one_of(Line(lines.line).word(), "creator version comment")) continue;
  const std::string_view start = trimmed(lines.line.text);
  return is_one_of(start.substr(0, 5), "graph") && contains(text, "node") &&
         trimmed(start.size() > 5 ? start.substr(5) : first_line(lines.rest, "#").text)
             .starts_with('[');
}

GridReading read_gml(std::string_view text, const ReadOptions& options) {
  GmlReader read{{}, text};
  std::vector<std::string_view> graphs;
  read.for_each(text, [&](const GmlItem& item) {
    if (is_one_of(item.key, "graph") && item.is_list) graphs.push_back(item.value);
    if (is_one_of(item.key, "node edge directed"))
      refuse("{} stands outside the graph's brackets", in_quotes(item.key));
  });
  const std::string_view items = graphs[graph::picked_graph(graphs.size(), options)];
  bool directed = options.directed == true;
  // Edges may come before their nodes, and the direction last of all.
  read.for_each(items, [&](const GmlItem& item) {
    if (is_one_of(item.key, "node")) read.add_node(item.value);
    if (is_one_of(item.key, "directed")) directed = item.is_on();
    if (item.is_list && is_one_of(item.key, "graph hyperedge"))
      refuse("a {} inside a graph has no adjacency matrix", item.key);
  });
  read.for_each(items, [&](const GmlItem& item) {
    if (is_one_of(item.key, "edge")) read.add_edge(item, directed);
  });
  return adjacency_matrix(std::move(read), "GML", options,
                          [&](auto at) { return offset_place(text, at); });
}

}  // namespace fewest
