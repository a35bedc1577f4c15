// The .net and .paj files of Batagelj and Mrvar's Pajek.
#include "io/graphs/graph.hpp"

namespace fewest {
namespace {

/// The keys that only say how to draw a vertex or an edge.
constexpr std::string_view drawing_keys =
    "w c p s a ap l lp lr lphi lc la fos font h1 h2 a1 a2 k1 k2 x_fact y_fact s_size phi r q bc bw";
/// A project file also holds numbers for the vertices, each set under a *Vertices of its own.
constexpr std::string_view data_sections = "partition vector permutation cluster hierarchy";

/// The word after the star that starts a section; empty for any other line.
std::string_view take_section(Line& line) {
  return take_prefix(line.text = trimmed(line.text), "*") ? line.word() : "";
}

std::string_view take_text(Line& line) {
  if (!take_prefix(line.text = trimmed(line.text), "\"")) return line.word();
  // NetworkX leaves the quotes inside a name as they are.
  std::size_t end = line.text.find('"');
  while (end < line.text.size() - 1 && !is_space(line.text[end + 1]))
    end = line.text.find('"', end + 1);
  if (end == nowhere) line.fail("a quoted name has no closing quote");
  return std::exchange(line.text, line.text.substr(end + 1)).substr(0, end);
}

class PajekNetwork : public graph::Graph {
 public:
  PajekNetwork(std::span<const Line> lines, std::size_t bytes)
      : line_(lines[0]), section_(take_section(line_)) {
    const std::size_t count = line_.count("vertex count");
    line_.blame([&] { graph::require_vertex_count(count, bytes); });
    if (!line_.text.empty()) first_mode_ = line_.count("size of the first mode");
    line_.require_end();
    if (first_mode_ > count) line_.fail("the first mode has more vertices than the network");
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
      declare(labels.emplace_back(std::to_string(vertex + 1)));
      if (first_mode_ > 0) vertex_data.add(vertex, "mode", vertex < first_mode_ ? "1" : "2");
    }
    for (const Line& line : lines.subspan(1)) (line_ = line).blame([&] { add_line(); });
    start("vertices");
  }

 private:
  void add_line() {
    if (const std::string_view next = take_section(line_); !next.empty()) return start(next);
    if (line_.text.ends_with(']'))
      refuse("times in brackets make many graphs: save the network of one time");
    if (is_one_of(section_, "vertices")) return describe_vertex();
    if (is_one_of(section_, "matrix")) return add_cells();
    if (!is_one_of(section_, data_sections)) return add_edges();
    if (is_one_of(section_, "partition vector") && cell_ < ids.size())
      vertex_data.add(static_cast<std::size_t>(cell_++), "data " + std::to_string(data_sets_),
                      line_.text);
  }

  void start(std::string_view section) {
    if (is_one_of(section_, "matrix") && cell_ < cells())
      line_.fail("the matrix is cut off after {}", counted(cell_, "cell"));
    if (is_one_of(section, "vertices")) return;
    if (is_one_of(section, data_sections))
      ++data_sets_;
    else if (!is_one_of(section, "edges arcs edgeslist arcslist matrix"))
      refuse("the section {} is not supported", in_quotes(section));
    section_ = section;
    cell_ = 0;
    if (take_prefix(line_.text = trimmed(line_.text), ":")) note_relation(line_.word());
  }

  void note_relation(std::string_view number) {
    if (relations_.add(number) > 0)
      refuse("the network has several relations: save the one to compare by itself");
  }

  Symbol take_vertex() { return static_cast<Symbol>(line_.index(ids.size(), "vertex")); }

  /// Its name, its coordinates and shape, and then keys with their values.
  void describe_vertex() {
    const Symbol vertex = take_vertex();
    const std::string_view name = take_text(line_);
    vertex_data.add(vertex, "label", name);
    if (!name.empty()) labels[vertex] = name;
    while (!line_.text.empty())
      if (const std::string_view key = take_text(line_);
          !parse_real(key) &&
          !is_one_of(key, "ellipse box diamond triangle cross empty house man woman"))
        if (const std::string_view value = take_text(line_); !is_one_of(key, drawing_keys))
          vertex_data.add(vertex, key, value);
  }

  void add_edge(Symbol from, Symbol to, std::string_view weight, bool directed) {
    edge_data.add(edges.size(), "weight", weight.empty() ? "1" : weight);
    edges.push_back({from, to, line_.number, directed});
  }

  void add_edges() {
    if (Line(line_).word().ends_with(':')) note_relation(take_up_to(line_.text, ':'));
    const bool directed = is_one_of(section_, "arcs arcslist");
    const Symbol from = take_vertex();
    if (is_one_of(section_, "edges arcs")) {
      const Symbol to = take_vertex();
      const std::string_view word = take_text(line_);
      return add_edge(from, to, is_one_of(word, drawing_keys) ? "" : word, directed);
    }
    while (!line_.text.empty()) add_edge(from, take_vertex(), "", directed);
  }

  /// In a two-mode network, the rows are the first mode and the columns the second.
  [[nodiscard]] std::uint64_t columns() const { return ids.size() - first_mode_; }
  [[nodiscard]] std::uint64_t cells() const {
    return columns() * (first_mode_ > 0 ? first_mode_ : ids.size());
  }

  void add_cells() {
    for (; !line_.text.empty(); ++cell_) {
      if (cell_ == cells()) refuse("the matrix has more than its {}", counted(cells(), "cell"));
      if (const std::string_view word = line_.word(); graph::number_in(word) != "0")
        add_edge(Symbol(cell_ / columns()), Symbol(first_mode_ + cell_ % columns()), word,
                 first_mode_ == 0);
    }
  }

  Line line_;
  std::string_view section_;
  std::size_t data_sets_ = 0;
  std::size_t first_mode_ = 0;
  /// The next one of a matrix or a partition.
  std::uint64_t cell_ = 0;
  Symbols relations_;
};

}  // namespace

bool looks_like_pajek(std::string_view text) {
  Line line = first_line(text, "%");
  const std::string_view word = line.word();
  return is_one_of(word, "*network") || (is_one_of(word, "*vertices") && parse_count(line.word()));
}

GridReading read_pajek(std::string_view text, const ReadOptions& options) {
  std::vector<std::vector<Line>> networks;
  std::string_view last = "network";
  for (const Line& line : content_lines(text, "%")) {
    Line rest = line;
    const std::string_view section = take_section(rest);
    if (is_one_of(section, "vertices") && !is_one_of(last, data_sections))
      networks.emplace_back();
    else if (is_one_of(last, "network") && !is_one_of(section, "network"))
      line.fail("expected a line such as *Vertices 5 before this one");
    if (!section.empty()) last = section;
    if (!is_one_of(last, "network")) networks.back().push_back(line);
  }
  return adjacency_matrix(
      PajekNetwork(networks[graph::picked_graph(networks.size(), options)], text.size()),
      "Pajek network", options, line_place);
}

}  // namespace fewest
