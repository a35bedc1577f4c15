// GraphML 1.0, as its primer at graphml.graphdrawing.org defines it.
#include "io/graphs/graph.hpp"
#include "io/xml.hpp"

namespace fewest {
namespace {

/// The keys for nodes, or those for edges: NetworkX can give one of each the same id.
class Keys {
 public:
  Keys(const Element& root, std::string_view kind) {
    for (const Element& key : root.children("key")) {
      if (const std::string_view use = key.attribute("for").as_string("all");
          use != "all" && use != kind)
        continue;
      const char* name = key.attribute("attr.name").as_string(key.attribute("id").value());
      names_[attribute(key, "id")] = name;
      if (key.child("default")) defaults_[name] = text_of(key.child("default"));
      limits::require_at_most(names_.size(), 1000, "keys or more");
    }
  }

  [[nodiscard]] std::map<std::string_view, std::string> data_of(const Element& owner) const {
    std::map<std::string_view, std::string> data;
    for (const Element& item : owner.children("data")) {
      const std::string_view key = attribute(item, "key");
      if (!data.emplace(names_.contains(key) ? names_.at(key) : key, text_of(item)).second)
        refuse("the key {} is given twice", in_quotes(key));
      // yEd keeps a node's label and colour inside its drawing.
      const Element drawing = item.first_child();
      if (drawing.child("NodeLabel"))
        data.emplace("label", trimmed(text_of(drawing.child("NodeLabel"))));
      if (drawing.child("Fill")) data.emplace("fill", attribute(drawing.child("Fill"), "color"));
    }
    for (const pugi::xml_attribute& own : owner.attributes())
      if (!is_one_of(own.name(), "xmlns id source target directed sourceport targetport"))
        data.emplace(own.name(), own.value());
    data.insert(defaults_.begin(), defaults_.end());
    return data;
  }

 private:
  std::map<std::string_view, std::string_view> names_;
  std::map<std::string_view, std::string> defaults_;
};

void add_node(const Element& node, const Keys& keys, graph::Graph& read) {
  if (!node.attribute("id")) refuse("this node has no id");
  const Symbol vertex = read.declare(attribute(node, "id"));
  std::string label;
  for (const auto& [name, value] : keys.data_of(node)) {
    read.vertex_data.add(vertex, name, value);
    if (is_one_of(name, "name label") && !value.empty()) label = value;
  }
  // igraph and yEd make up the ids n0, n1 and so on, and keep the names as data.
  if (!label.empty() && read.ids[vertex] == "n" + std::to_string(vertex))
    read.labels.push_back(label);
}

void add_edge(const Element& edge, std::size_t line, const Keys& keys, std::optional<bool> directed,
              graph::Graph& read) {
  std::string_view direction = attribute(edge, "directed");
  if (direction.empty()) direction = attribute(edge.parent(), "edgedefault");
  if (!direction.empty() && !*(directed = is_one_of(direction, "directed true 1")) &&
      !is_one_of(direction, "undirected false 0"))
    refuse("{} is neither directed nor undirected", in_quotes(direction));
  if (!directed)
    ask("the graph has no edgedefault",
        {{"its edges are directed", {"directed"}}, {"they are not", {"directed=false"}}});
  for (const auto& [name, value] : keys.data_of(edge))
    read.edge_data.add(read.edges.size(), name, value);
  read.edges.push_back({read.declared(attribute(edge, "source")),
                        read.declared(attribute(edge, "target")), line, *directed});
}

}  // namespace

bool looks_like_graphml(std::string_view text) {
  const std::string_view start = trimmed(text).substr(0, 4096);
  return start.starts_with('<') && (contains(start, "<graphml") || contains(start, ":graphml "));
}

GridReading read_graphml(std::string_view text, const ReadOptions& options) {
  const XmlDocument document(text);
  const Element root = document.root();
  if (tag_of(root) != "graphml")
    document.line_of(root).fail("this is not GraphML, whose outer element is graphml");
  const std::vector<Element> graphs(root.children("graph").begin(), root.children("graph").end());
  const Element own = graphs[graph::picked_graph(graphs.size(), options)];
  if (const Element other = own.find_node(
          [](auto part) { return is_one_of(part.name(), "graph hyperedge locator include"); }))
    document.line_of(other).fail("a {} inside a graph has no adjacency matrix", other.name());
  const Keys node_keys(root, "node");
  const Keys edge_keys(root, "edge");
  graph::Graph read;
  for (const Element& node : own.children("node"))
    document.line_of(node).blame([&] { add_node(node, node_keys, read); });
  for (const Element& edge : own.children("edge")) {
    const Line line = document.line_of(edge);
    line.blame([&] { add_edge(edge, line.number, edge_keys, options.directed, read); });
  }
  return adjacency_matrix(std::move(read), "GraphML", options, line_place);
}

}  // namespace fewest
