// GraphML 1.0, as its primer at graphml.graphdrawing.org defines it.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/limits.hpp"
#include "read/bytes/lines.hpp"
#include "read/graphs/graph_builder.hpp"
#include "read/graphs/graphs.hpp"
#include "read/syntax/xml.hpp"

namespace fewest::graph {
namespace {

using Element = pugi::xml_node;

std::string_view attribute(const Element& element, std::string_view name) {
  return attribute_named(element, name).value();
}

class GraphMl {
 public:
  explicit GraphMl(const XmlDocument& document) : document_(document) {
    for (const Element& key : children_named(document.root(), "key")) add_key(key);
  }

  GridReading read(const Element& graph) {
    refuse_other_structure(graph);
    const std::vector<Element> nodes = children_named(graph, "node");
    for (const Element& node : nodes) {
      refuse_other_structure(node);
      if (!attribute_named(node, "id")) document_.fail(node, "this node has no id");
      if (const std::size_t before = ids_.size(); ids_.add(attribute(node, "id")) != before)
        document_.fail(node, "two nodes have the id " + in_quotes(attribute(node, "id")));
    }
    const std::string_view direction = attribute(graph, "edgedefault");
    if (!direction.empty() && direction != "directed" && direction != "undirected")
      document_.fail(graph, in_quotes(direction) + " is neither directed nor undirected");
    edges_ = children_named(graph, "edge");
    Builder builder(Listing::declared,
                    [&](std::size_t edge) { return document_.place_of(edges_[edge]); });
    bool is_in_doubt = false;
    for (Place i = 0; i < edges_.size(); ++i) {
      const Element& edge = edges_[i];
      refuse_other_structure(edge);
      const std::string_view own = attribute(edge, "directed");
      if (!own.empty() && !is_one_of(own, "true false 1 0"))
        document_.fail(edge, in_quotes(own) + " is neither true nor false");
      if (own.empty() && direction.empty() && !std::exchange(is_in_doubt, true))
        builder.warn(i, "the graph has no edgedefault, so its edges are read as undirected");
      builder.add({end_of(edge, "source"), end_of(edge, "target"), weight_of(i, builder), i,
                   own.empty() ? direction == "directed" : is_one_of(own, "true 1")});
    }
    return builder.finish(names_of(nodes), "GraphML");
  }

 private:
  struct Key {
    std::string_view name;
    /// yEd's keys hold drawings.
    bool is_drawing;
  };

  void add_key(const Element& key) {
    constexpr std::size_t most_keys = 1000;
    if (keys_.size() == most_keys) document_.fail(key, "a file may have up to 1,000 keys");
    const std::string_view id = attribute(key, "id");
    const std::string_view name =
        attribute_named(key, "attr.name") ? attribute(key, "attr.name") : id;
    const std::string_view domain = attribute(key, "for");
    const bool is_for_edges = domain.empty() || domain == "edge" || domain == "all";
    // NetworkX can give a key for nodes and one for edges the same id.
    keys_.insert_or_assign(id, Key{name, !attribute(key, "yfiles.type").empty()});
    if (const Element fallback = child_named(key, "default"); fallback && is_for_edges)
      defaults_.emplace(name, text_of(fallback));
  }

  void refuse_other_structure(const Element& parent) const {
    for (const Element& child : parent.children()) {
      const std::string_view name = local_name(child);
      if (name == "graph") document_.fail(child, "a graph inside a graph has no adjacency matrix");
      if (name == "hyperedge")
        document_.fail(child, "a hyperedge has no place in an adjacency matrix");
      if (name == "locator" || name == "include")
        document_.fail(child, "part of the graph is in another file, which is not read");
    }
  }

  [[nodiscard]] Symbol end_of(const Element& edge, std::string_view end) const {
    if (!attribute_named(edge, end)) document_.fail(edge, fmt::format("this edge has no {}", end));
    if (const auto node = ids_.find(attribute(edge, end))) return *node;
    document_.fail(edge,
                   fmt::format("the {} {} is no node's id", end, in_quotes(attribute(edge, end))));
  }

  [[nodiscard]] Key key_of(const Element& data) const {
    const auto key = keys_.find(attribute(data, "key"));
    return key == keys_.end() ? Key{attribute(data, "key"), false} : key->second;
  }

  Symbol weight_of(Place index, Builder& builder) const {
    const Element& edge = edges_[index];
    std::multimap<std::string_view, std::string> data;
    for (const Element& item : children_named(edge, "data"))
      if (const Key key = key_of(item); !key.is_drawing) data.emplace(key.name, text_of(item));
    std::vector<Attribute> attributes;
    for (const auto& [name, value] : data) attributes.push_back({name, value});
    for (const auto& [name, value] : defaults_)
      if (!data.contains(name)) attributes.push_back({name, value});
    for (const pugi::xml_attribute& own : edge.attributes())
      if (!is_one_of(own.name(), "source target directed"))
        attributes.push_back({own.name(), own.value()});
    return builder.weight_among(attributes, index);
  }

  [[nodiscard]] std::string label_of(const Element& node) const {
    for (const Element& data : children_named(node, "data")) {
      const Key key = key_of(data);
      if (is_one_of(key.name, "name label")) return text_of(data);
      const auto is_label = [](const Element& part) { return local_name(part) == "NodeLabel"; };
      if (const Element label = key.is_drawing ? data.find_node(is_label) : Element())
        return std::string(trimmed(text_of(label)));
    }
    return {};
  }

  /// igraph and yEd make up the ids n0, n1 and so on, and keep the names as data.
  [[nodiscard]] std::vector<std::string> names_of(const std::vector<Element>& nodes) const {
    std::vector<std::string> names;
    for (Symbol i = 0; i < nodes.size() && ids_[i] == fmt::format("n{}", i); ++i)
      names.push_back(label_of(nodes[i]));
    if (names.size() == nodes.size() && std::ranges::none_of(names, &std::string::empty))
      return names;
    names.clear();
    for (Symbol i = 0; i < nodes.size(); ++i) names.emplace_back(ids_[i]);
    return names;
  }

  const XmlDocument& document_;
  std::map<std::string_view, Key> keys_;
  std::map<std::string_view, std::string> defaults_;
  Symbols ids_;
  std::vector<Element> edges_;
};

}  // namespace
}  // namespace fewest::graph

namespace fewest {

bool looks_like_graphml(std::string_view text) {
  constexpr std::size_t prologue = 4096;
  const std::string_view start = trimmed(text).substr(0, prologue);
  return start.starts_with('<') && (start.find("<graphml") != std::string_view::npos ||
                                    start.find(":graphml ") != std::string_view::npos);
}

GridReading read_graphml(std::string_view text, std::optional<std::size_t> which) {
  limits::require_at_most(static_cast<std::size_t>(std::ranges::count(text, '<')),
                          limits::document_values, "tags");
  const XmlDocument document = parse_xml(text);
  if (local_name(document.root()) != "graphml")
    document.fail(document.root(), "this is not GraphML, whose outer element is graphml");
  const auto graphs = children_named(document.root(), "graph");
  GridReading reading =
      graph::GraphMl(document).read(graphs[graph::picked_graph(graphs.size(), which)]);
  graph::remark_on_pick(reading, graphs.size(), which);
  return reading;
}

}  // namespace fewest
