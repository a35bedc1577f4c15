// The .net and .paj files of Batagelj and Mrvar's Pajek.
#include "io/graphs/graph_builder.hpp"

namespace fewest::graph {
namespace {

/// The word after the star that starts a section; empty for any other line.
std::string_view take_section(std::string_view& rest) {
  rest = trimmed(rest);
  if (!rest.starts_with('*')) return {};
  rest.remove_prefix(1);
  return take_word(rest);
}

std::string_view take_text(std::string_view& rest) {
  rest = trimmed(rest);
  if (!rest.starts_with('"')) return take_word(rest);
  // NetworkX leaves the quotes inside a name as they are.
  std::size_t end = 0;
  do {
    end = rest.find('"', end + 1);
    if (end == std::string_view::npos) throw InputError("a quoted name has no closing quote");
  } while (end + 1 < rest.size() && !is_space(rest[end + 1]));
  const std::string_view text = rest.substr(1, end - 1);
  rest.remove_prefix(end + 1);
  return text;
}

/// The keys that only say how to draw a vertex or an edge.
constexpr std::string_view drawing_keys =
    "w c p s a ap l lp lr lphi lc la fos font h1 h2 a1 a2 k1 k2 x_fact y_fact s_size phi r q bc bw";

class Network {
 public:
  Network(const Line& line, std::size_t bytes) {
    std::string_view rest = line.text;
    section_ = take_section(rest);
    const std::size_t count = take_count(rest, line, "vertex count");
    require_vertex_count(count, bytes, line);
    if (!trimmed(rest).empty()) first_mode_ = take_count(rest, line, "size of the first mode");
    require_line_end(rest, line);
    if (first_mode_ > count) line.fail("the first mode has more vertices than the network");
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
      graph.declare(graph.labels.emplace_back(std::to_string(vertex + 1)));
      if (first_mode_ > 0) graph.vertex_data.add(vertex, "mode", vertex < first_mode_ ? "1" : "2");
    }
  }

  void add(const Line& line) {
    std::string_view rest = line.text;
    if (const std::string_view next = take_section(rest); !next.empty()) {
      start(next, rest, line);
    } else if (rest.ends_with(']')) {
      line.fail("times in brackets make many graphs: save the network of one time");
    } else if (is_one_of(section_, "vertices")) {
      describe_vertex(rest, line);
    } else if (is_one_of(section_, "matrix")) {
      add_cells(rest, line);
    } else if (is_one_of(section_, "partition vector") && cell_ < graph.ids.size()) {
      graph.vertex_data.add(static_cast<std::size_t>(cell_++), "data " + std::to_string(data_sets_),
                            rest);
    } else if (!is_vertex_data(section_)) {
      add_edges(rest, line);
    }
  }

  void end_section(const Line& line) const {
    if (is_one_of(section_, "matrix") && cell_ < cells())
      line.fail("the matrix is cut off after " + counted(cell_, "cell"));
  }

  /// A project file also holds numbers for the vertices, each set under a *Vertices of its own.
  static bool is_vertex_data(std::string_view section) {
    return is_one_of(section, "partition vector permutation cluster hierarchy");
  }

  Graph graph;

 private:
  void start(std::string_view section, std::string_view rest, const Line& line) {
    end_section(line);
    if (is_one_of(section, "vertices")) return;
    if (!is_vertex_data(section) && !is_one_of(section, "edges arcs edgeslist arcslist matrix"))
      line.fail("the section " + in_quotes(section) + " is not supported");
    section_ = section;
    cell_ = 0;
    data_sets_ += is_vertex_data(section) ? 1 : 0;
    if (const std::string_view word = take_word(rest); word.starts_with(':'))
      note_relation(word.size() > 1 ? word.substr(1) : take_word(rest));
  }

  void note_relation(std::string_view number) {
    if (relations_.add(number) > 0)
      throw InputError("the network has several relations: save the one to compare by itself");
  }

  Symbol take_vertex(std::string_view& rest, const Line& line) const {
    return static_cast<Symbol>(take_index(rest, line, graph.ids.size(), "vertex"));
  }

  /// Its name, its coordinates and shape, and then keys with their values.
  void describe_vertex(std::string_view rest, const Line& line) {
    const Symbol vertex = take_vertex(rest, line);
    const std::string_view name = take_text(rest);
    graph.vertex_data.add(vertex, "label", name);
    if (!name.empty()) graph.labels[vertex] = name;
    while (!trimmed(rest).empty()) {
      const std::string_view key = take_text(rest);
      if (parse_real(key) ||
          is_one_of(key, "ellipse box diamond triangle cross empty house man woman"))
        continue;
      if (const std::string_view value = take_text(rest); !is_one_of(key, drawing_keys))
        graph.vertex_data.add(vertex, key, value);
    }
  }

  void add_edge(Symbol from, Symbol to, std::string_view weight, const Line& line, bool directed) {
    graph.edge_data.add(graph.edges.size(), "weight", weight.empty() ? "1" : weight);
    graph.edges.push_back({from, to, static_cast<std::uint32_t>(line.number), directed});
  }

  void add_edges(std::string_view rest, const Line& line) {
    if (std::string_view after = rest; take_word(after).ends_with(':')) {
      note_relation(rest.substr(0, rest.find(':')));
      rest = after;
    }
    const bool directed = is_one_of(section_, "arcs arcslist");
    const Symbol from = take_vertex(rest, line);
    if (is_one_of(section_, "edgeslist arcslist")) {
      while (!trimmed(rest).empty()) add_edge(from, take_vertex(rest, line), "", line, directed);
      return;
    }
    const Symbol to = take_vertex(rest, line);
    const std::string_view word = take_text(rest);
    add_edge(from, to, is_one_of(word, drawing_keys) ? "" : word, line, directed);
  }

  /// In a two-mode network, the rows are the first mode and the columns the second.
  [[nodiscard]] std::uint64_t columns() const { return graph.ids.size() - first_mode_; }
  [[nodiscard]] std::uint64_t cells() const {
    return columns() * (first_mode_ > 0 ? first_mode_ : graph.ids.size());
  }

  void add_cells(std::string_view rest, const Line& line) {
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest), ++cell_) {
      if (cell_ == cells()) line.fail("the matrix has more than its " + counted(cells(), "cell"));
      if (number_in(word) != "0")
        add_edge(static_cast<Symbol>(cell_ / columns()),
                 static_cast<Symbol>(first_mode_ + cell_ % columns()), word, line,
                 first_mode_ == 0);
    }
  }

  std::string_view section_;
  std::size_t data_sets_ = 0;
  std::size_t first_mode_ = 0;
  /// The next one of a matrix or a partition.
  std::uint64_t cell_ = 0;
  Symbols relations_;
};

/// Each network's lines, from its *Vertices on.
std::vector<std::vector<Line>> networks_in(std::string_view text) {
  std::vector<std::vector<Line>> networks;
  bool is_between = true;
  bool is_data = false;
  for (const Line& line : content_lines(text, "%")) {
    std::string_view rest = line.text;
    const std::string_view section = take_section(rest);
    if (is_one_of(section, "vertices") && !std::exchange(is_data, false))
      networks.emplace_back();
    else if (is_between && !is_one_of(section, "network"))
      line.fail("expected a line such as *Vertices 5 before this one");
    if (!section.empty()) is_data = Network::is_vertex_data(section);
    is_between = is_one_of(section, "network");
    if (!is_between) networks.back().push_back(line);
  }
  return networks;
}

}  // namespace
}  // namespace fewest::graph

bool fewest::looks_like_pajek(std::string_view text) {
  std::string_view rest = LineCursor(text, "%").next().value_or(Line()).text;
  const std::string_view word = take_word(rest);
  return graph::is_one_of(word, "*network") ||
         (graph::is_one_of(word, "*vertices") && parse_count(take_word(rest)));
}

fewest::GridReading fewest::read_pajek(std::string_view text, const ReadOptions& options) {
  const auto networks = graph::networks_in(text);
  const std::span lines(networks[graph::picked_graph(networks.size(), options)]);
  graph::Network network(lines.front(), text.size());
  for (const Line& line : lines.subspan(1)) line.blame([&] { network.add(line); });
  network.end_section(lines.back());
  return graph::adjacency_matrix(std::move(network.graph), "Pajek network", options, line_place);
}
