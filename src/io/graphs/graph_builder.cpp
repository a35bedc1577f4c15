#include "io/graphs/graph_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/grid_data.hpp"
#include "core/limits.hpp"
#include "core/value.hpp"

namespace fewest::graph {
namespace {

std::pair<Symbol, Symbol> ends_of(const Edge& edge) { return std::minmax(edge.from, edge.to); }

/// NumPy and pandas write whole numbers as floats. Among other names, 1.0 may be a version.
void respell(std::vector<std::string>& names) {
  const auto is_dotted = [](const std::string& name) {
    return name.find('.') != std::string::npos;
  };
  const bool has_floats = std::ranges::any_of(names, is_dotted) &&
                          std::ranges::all_of(names, [](const std::string& name) {
                            return parse_whole_text<std::int64_t>(value_of(name)).has_value();
                          });
  for (std::string& name : names)
    if (has_floats && is_dotted(name))
      name = value_of(name);
    else if (!is_ascii(name))
      name = normalised(name);
}

class Matrix {
 public:
  Matrix(Graph graph, const ReadOptions& options, const PlaceOf& place_of)
      : graph_(std::move(graph)), options_(options), place_of_(place_of) {}

  GridReading finish(std::string format) {
    weigh_edges();
    name_vertices();
    sort_edges();
    SparseBuilder entries(names_.size(), names_.size());
    entries.reserve(2 * graph_.edges.size());
    std::vector<Symbol> symbols;
    for (auto first = graph_.edges.begin(), end = first; first != graph_.edges.end(); first = end) {
      end = std::find_if(first, graph_.edges.end(),
                         [&](const Edge& edge) { return ends_of(edge) != ends_of(*first); });
      const std::span<const Edge> edges = without_mirrors({first, end});
      for (const auto& [from, to] : {std::pair(first->from, first->to), {first->to, first->from}}) {
        const std::optional<Symbol> weight = sum(edges, from);
        while (symbols.size() < weights_.size())
          symbols.push_back(entries.symbol(weights_[static_cast<Symbol>(symbols.size())]));
        if (from == to && !colours_.empty()) {
          colours_[from] = coloured_cell(colours_[from], weights_[weight.value_or(0)]);
          break;
        }
        if (weight) entries.add(from, to, symbols[*weight]);
        if (weight && symbols[*weight] == 0) graph_.facts.weightless.emplace_back(from, to);
      }
    }
    if (graph_.hint_of_direction && has_one_way_edge_) settle_direction(*graph_.hint_of_direction);
    graph_.edges = std::vector<Edge>();
    for (std::size_t vertex = 0; vertex < colours_.size(); ++vertex)
      entries.add(vertex, vertex, entries.symbol(colours_[vertex]));
    std::vector<std::string> remarks{std::move(format)};
    if (!graph_.facts.weight.empty())
      remarks.push_back("weights from " + in_quotes(graph_.facts.weight));
    for (const std::string& name : graph_.facts.colours)
      remarks.push_back("colours from " + in_quotes(name));
    std::vector<std::string> copy = names_;
    return {.grid = grid_of(entries.finish()).with_labels(std::move(copy), std::move(names_)),
            .remarks = std::move(remarks),
            .graph = std::move(graph_.facts)};
  }

 private:
  [[nodiscard]] std::string weight_in(std::string text, std::string_view name,
                                      const Edge& edge) const {
    const std::size_t comma = text.find(',');
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    if (comma - first - 1 < 3 && text.size() == comma + 4 && text[first] != '0' &&
        !number_in(text).empty()) {
      if (!options_.decimal_comma)
        ask("the comma in " + in_quotes(text) + " could mark decimals or thousands",
            place_of_(edge.place),
            {{"it marks decimals", {"decimal=comma"}}, {"it marks thousands", {"decimal=point"}}});
      if (options_.decimal_comma == false) text.erase(comma, 1);
    }
    if (std::string number = number_in(text); !number.empty()) return number;
    if (is_one_of(name, "weight"))
      throw InputError("the weight " + in_quotes(text) + " is not a number", place_of_(edge.place));
    return text;
  }

  void weigh_edges() {
    weights_.add("1");
    const Attributes& data = graph_.edge_data;
    const auto name = data.weight(options_.weight, graph_.edges.size());
    if (!name && !options_.weight) data.note_uniform("weight", graph_.edges.size(), graph_.facts);
    if (!name) return;
    const std::vector<Symbol> values = data.column(*name, graph_.edges.size());
    std::vector<Symbol> weight_of(data.values().size(), Symbols::absent);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] == Symbols::absent) continue;
      Symbol& weight = weight_of[values[i]];
      if (weight == Symbols::absent)
        weight =
            weights_.add(weight_in(std::string(data.values()[values[i]]), *name, graph_.edges[i]));
      graph_.edges[i].weight = weight;
    }
    if (weights_.size() > 1) graph_.facts.weight = *name;
  }

  void name_vertices() {
    Symbols labels;
    for (const std::string& label : graph_.labels) labels.add(label);
    const Symbols& given = labels.size() == graph_.ids.size() ? labels : graph_.ids;
    std::vector<std::string> names(given.size());
    for (Symbol vertex = 0; vertex < names.size(); ++vertex) names[vertex] = given[vertex];
    respell(names);
    std::vector<Symbol> places(names.size());
    std::iota(places.begin(), places.end(), 0);
    if (!graph_.facts.lists_vertices || options_.vertices == ReadOptions::Vertices::natural)
      places = natural_places(names);
    names_.resize(names.size());
    for (Symbol vertex = 0; vertex < names.size(); ++vertex)
      names_[places[vertex]] = std::move(names[vertex]);
    if (!graph_.facts.lists_vertices) merge_spellings(places);
    for (Edge& edge : graph_.edges)
      std::tie(edge.from, edge.to) = std::pair(places[edge.from], places[edge.to]);
    graph_.facts.colours = graph_.vertex_data.colours(options_.colour, places.size());
    if (!options_.colour) graph_.vertex_data.note_uniform("colour", places.size(), graph_.facts);
    for (const std::string& name : graph_.facts.colours) {
      colours_.resize(places.size());
      const std::vector<Symbol> values = graph_.vertex_data.column(name, places.size());
      for (Symbol vertex = 0; vertex < places.size(); ++vertex)
        colours_[places[vertex]]
            .append(name == graph_.facts.colours[0] ? "" : " / ")
            .append(value_of(values[vertex] == Symbols::absent
                                 ? ""
                                 : graph_.vertex_data.values()[values[vertex]]));
    }
  }

  /// In an edge list, two spellings of a name are one vertex.
  void merge_spellings(std::vector<Symbol>& places) {
    std::vector<Symbol> merged(names_.size());
    for (std::size_t i = 1; i < names_.size(); ++i)
      merged[i] = merged[i - 1] + (names_[i] == names_[i - 1] ? 0 : 1);
    for (Symbol& place : places) place = merged[place];
    names_.erase(std::unique(names_.begin(), names_.end()), names_.end());
  }

  /// By their two ends, and then by their place.
  void sort_edges() {
    std::vector<std::uint32_t> starts(names_.size() + 1);
    for (const Edge& edge : graph_.edges) ++starts[ends_of(edge).first];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Edge> sorted(graph_.edges.size());
    for (const Edge& edge : graph_.edges) sorted[--starts[ends_of(edge).first]] = edge;
    for (std::size_t low = 0; low < names_.size(); ++low)
      std::ranges::sort(
          std::span(sorted).subspan(starts[low], starts[low + 1] - starts[low]), {},
          [](const Edge& edge) { return std::pair(ends_of(edge).second, edge.place); });
    graph_.edges = std::move(sorted);
  }

  void settle_direction(std::uint32_t place) const {
    if (!options_.directed)
      ask("this suggests that the edges have a direction", place_of_(place),
          {{"each goes from its first name to its second", {"directed"}},
           {"they have none", {"directed=false"}}});
  }

  /// An undirected edge that an edge list gives from both ends counts once.
  std::span<Edge> without_mirrors(std::span<Edge> edges) {
    const auto is_back = [from = edges[0].from](const Edge& edge) { return edge.from != from; };
    if (graph_.facts.lists_vertices || std::ranges::none_of(edges, is_back) ||
        std::ranges::any_of(edges, &Edge::directed)) {
      has_one_way_edge_ |= edges[0].from != edges[0].to;
      return edges;
    }
    std::ranges::sort(edges, {},
                      [&](const Edge& edge) { return std::pair(is_back(edge), edge.weight); });
    const auto back = std::ranges::find_if(edges, is_back);
    graph_.hint_of_direction = graph_.hint_of_direction.value_or(back->place);
    if (std::ranges::equal(edges.begin(), back, back, edges.end(), {}, &Edge::weight,
                           &Edge::weight))
      return {edges.begin(), back};
    settle_direction(back->place);
    return edges;
  }

  /// Of the edges that can be walked from that end. Fractions add as floats, as in NetworkX.
  std::optional<Symbol> sum(std::span<const Edge> edges, Symbol from) {
    const auto is_walked = [&](const Edge& edge) { return !edge.directed || edge.from == from; };
    if (edges.size() == 1)
      return is_walked(edges[0]) ? std::optional(edges[0].weight) : std::nullopt;
    std::vector<std::string_view> texts;
    // A multigraph that says what it is leaves no doubt, unless adding would hide its weights.
    bool is_plain = graph_.facts.lists_vertices;
    for (const Edge& edge : edges) {
      if (is_walked(edge)) texts.push_back(weights_[edge.weight]);
      is_plain &= edge.weight == 0 && edge.directed == edges[0].directed &&
                  (edge.directed || edge.from == edges[0].from);
    }
    if (texts.empty()) return std::nullopt;
    std::ranges::sort(texts);
    if (texts.size() == 1 || (options_.add_repeats == false && texts[0] == texts.back()))
      return weights_.find(texts[0]);
    const auto refuse = [&](std::string_view why, std::vector<Choice> choices) {
      ask(fmt::format("the edge from {} to {} is repeated{}", in_quotes(names_[edges.back().from]),
                      in_quotes(names_[edges.back().to]), why),
          place_of_(edges.back().place), std::move(choices));
    };
    if (!options_.add_repeats.value_or(is_plain))
      refuse(texts[0] == texts.back() ? "" : ", with another weight",
             {{"repeats add up, as in a multigraph", {"repeats=add"}},
              {"they count once", texts[0] == texts.back()
                                      ? std::vector<std::string>{"repeats=once"}
                                      : std::vector<std::string>{"repeats=once", "weight=none"}}});
    double total = 0;
    for (const std::string_view text : texts)
      if (total += parse_real(text).value_or(HUGE_VAL); !(std::abs(total) < 0x1p53))
        refuse(", and the weight " + in_quotes(text) + " cannot be added",
               {{"the edges have no weights", {"weight=none"}}});
    return weights_.add(fmt::format("{}", total));
  }

  Graph graph_;
  const ReadOptions& options_;
  const PlaceOf& place_of_;
  Symbols weights_;
  std::vector<std::string> names_;
  /// One for each vertex, or none.
  std::vector<std::string> colours_;
  bool has_one_way_edge_ = false;
};

}  // namespace

Symbol Graph::declare(std::string_view id) {
  if (ids.find(id)) throw InputError("two nodes have the id " + in_quotes(id));
  return ids.add(id);
}

Symbol Graph::declared(std::string_view id) const {
  if (const auto vertex = ids.find(id)) return *vertex;
  throw InputError(in_quotes(id) + " is no node's id");
}

GridReading adjacency_matrix(Graph graph, std::string_view format, const ReadOptions& options,
                             const PlaceOf& place_of) {
  if (graph.ids.size() == 0) throw InputError("the graph has no vertices", line_place(1));
  limits::require_at_most(graph.edges.size(), limits::sparse_entries, "edges");
  const auto arcs = std::ranges::count_if(graph.edges, &Edge::directed);
  graph.facts.has_arcs = arcs > 0;
  const char* direction =
      arcs == 0 ? "undirected" : (arcs == std::ssize(graph.edges) ? "directed" : "mixed");
  return Matrix(std::move(graph), options, place_of)
      .finish(fmt::format("{} {}", direction, format));
}

}  // namespace fewest::graph
