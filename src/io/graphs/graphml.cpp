// GraphML 1.0, as its primer at graphml.graphdrawing.org defines it.
#include <algorithm>
#include <map>

#include "core/limits.hpp"
#include "io/graphs/graph_builder.hpp"
#include "io/xml.hpp"

namespace fewest::graph {
namespace {

using Element = pugi::xml_node;

std::string_view attribute(const Element& element, std::string_view name) {
  return attribute_named(element, name).value();
}

void refuse_other_structure(const XmlDocument& document, const Element& graph) {
  const Element other = graph.find_node([](const Element& part) {
    return is_one_of(local_name(part), "graph hyperedge locator include");
  });
  if (other)
    document.fail(
        other, "a " + std::string(local_name(other)) + " inside a graph has no adjacency matrix");
}

/// The keys for nodes, or those for edges: NetworkX can give one of each the same id.
class Keys {
 public:
  Keys(const Element& root, std::string_view kind) {
    for (const Element& key : children_named(root, "key")) {
      if (!attribute(key, "for").empty() && attribute(key, "for") != "all" &&
          attribute(key, "for") != kind)
        continue;
      const std::string_view name =
          attribute(key, attribute_named(key, "attr.name") ? "attr.name" : "id");
      names_[attribute(key, "id")] = name;
      if (child_named(key, "default")) defaults_[name] = text_of(child_named(key, "default"));
      limits::require_at_most(names_.size(), 1000, "keys or more");
    }
  }

  [[nodiscard]] std::map<std::string_view, std::string> data_of(const Element& owner) const {
    std::map<std::string_view, std::string> data;
    for (const Element& item : children_named(owner, "data")) {
      const auto key = names_.find(attribute(item, "key"));
      if (!data.emplace(key == names_.end() ? attribute(item, "key") : key->second, text_of(item))
               .second)
        throw InputError("the key " + in_quotes(attribute(item, "key")) + " is given twice");
      // yEd keeps a node's label and colour inside its drawing.
      for (const Element& part :
           item.find_child([](const Element& child) { return child.type() == pugi::node_element; })
               .children()) {
        if (local_name(part) == "NodeLabel") data.emplace("label", trimmed(text_of(part)));
        if (local_name(part) == "Fill") data.emplace("fill", attribute(part, "color"));
      }
    }
    for (const pugi::xml_attribute& own : owner.attributes())
      if (!is_one_of(own.name(), "id source target directed sourceport targetport"))
        data.emplace(own.name(), own.value());
    data.insert(defaults_.begin(), defaults_.end());
    return data;
  }

 private:
  std::map<std::string_view, std::string_view> names_;
  std::map<std::string_view, std::string> defaults_;
};

void add_node(const Element& node, const Keys& keys, Graph& graph) {
  if (!attribute_named(node, "id")) throw InputError("this node has no id");
  const Symbol vertex = graph.declare(attribute(node, "id"));
  std::string label;
  for (const auto& [name, value] : keys.data_of(node)) {
    graph.vertex_data.add(vertex, name, value);
    if (is_one_of(name, "name label") && !value.empty()) label = value;
  }
  // igraph and yEd make up the ids n0, n1 and so on, and keep the names as data.
  if (!label.empty() && graph.ids[vertex] == "n" + std::to_string(vertex))
    graph.labels.push_back(label);
}

void add_edge(const Element& edge, const Keys& keys, const ReadOptions& options, Graph& graph) {
  const std::string_view own = attribute(edge, "directed");
  const std::string_view direction = own.empty() ? attribute(edge.parent(), "edgedefault") : own;
  if (!direction.empty() && !is_one_of(direction, "directed undirected true false 1 0"))
    throw InputError(in_quotes(direction) + " is neither directed nor undirected");
  if (direction.empty() && !options.directed)
    ask("the graph has no edgedefault", {},
        {{"its edges are directed", {"directed"}}, {"they are not", {"directed=false"}}});
  const auto index = static_cast<Symbol>(graph.edges.size());
  for (const auto& [name, value] : keys.data_of(edge)) graph.edge_data.add(index, name, value);
  graph.edges.push_back(
      {graph.declared(attribute(edge, "source")), graph.declared(attribute(edge, "target")), index,
       direction.empty() ? options.directed == true : is_one_of(direction, "directed true 1")});
}

}  // namespace
}  // namespace fewest::graph

bool fewest::looks_like_graphml(std::string_view text) {
  constexpr std::size_t prologue = 4096;
  const std::string_view start = trimmed(text).substr(0, prologue);
  return start.starts_with('<') && (start.find("<graphml") != std::string_view::npos ||
                                    start.find(":graphml ") != std::string_view::npos);
}

fewest::GridReading fewest::read_graphml(std::string_view text, const ReadOptions& options) {
  using namespace graph;
  limits::require_at_most(static_cast<std::size_t>(std::ranges::count(text, '<')),
                          limits::document_values, "tags");
  const XmlDocument document = parse_xml(text);
  if (local_name(document.root()) != "graphml")
    document.fail(document.root(), "this is not GraphML, whose outer element is graphml");
  const Keys node_keys(document.root(), "node");
  const Keys edge_keys(document.root(), "edge");
  const auto graphs = children_named(document.root(), "graph");
  Element at = graphs[picked_graph(graphs.size(), options)];
  const std::vector<Element> edges = children_named(at, "edge");
  Graph read;
  refuse_other_structure(document, at);
  try {
    for (const Element& node : children_named(at, "node")) add_node(at = node, node_keys, read);
    for (const Element& edge : edges) add_edge(at = edge, edge_keys, options, read);
  } catch (const InputError& error) {
    throw error.at(document.place_of(at));
  }
  return adjacency_matrix(std::move(read), "GraphML", options,
                          [&](std::size_t edge) { return document.place_of(edges[edge]); });
}
