#include "io/graphs/graph.hpp"

namespace fewest::graph {
namespace {

std::pair<Symbol, Symbol> ends_of(const Link& edge) { return std::minmax(edge.from, edge.to); }

/// Each run of digits comes after its length, so that bytes compare as the numbers do.
std::string natural_key(std::string_view name) {
  std::string key;
  for (auto at = name.begin(); at != name.end();) {
    const auto end = std::find_if_not(at, name.end(), is_digit);
    const std::string digits = without_leading_zeros({at, end});
    if (at != end) key += {'0', static_cast<char>(std::min<std::size_t>(digits.size(), 255))};
    at = std::find_if(end, name.end(), is_digit);
    key.append(digits).append(end, at);
  }
  return key;
}

/// NumPy and pandas write whole numbers as floats. Among other names, 1.0 may be a version.
void respell(std::vector<std::string>& names) {
  const bool has_floats = any_of(names, [](auto& name) { return contains(name, '.'); }) &&
                          all_of(names, [](auto& name) {
                            return parse_whole_text<std::int64_t>(value_of(name)).has_value();
                          });
  for (std::string& name : names) name = has_floats ? value_of(name) : normalised(name);
}

struct Matrix : Graph {
  const ReadOptions& options;
  const PlaceOf& place_of;
  Symbols weights = {};
  std::vector<std::string> names = {};
  /// One for each vertex, or none.
  std::vector<std::string> colours = {};
  bool has_one_way_edge = false;

  Grid grid() {
    weigh_edges();
    colour_vertices(place_vertices());
    SparseBuilder entries(names.size(), names.size());
    entries.reserve(2 * edges.size());
    std::vector<Symbol> symbols;
    for (auto first = edges.begin(), end = first; first != edges.end(); first = end) {
      end = std::find_if(first, edges.end(),
                         [&](auto& edge) { return ends_of(edge) != ends_of(*first); });
      const std::span<const Link> parallel = without_mirrors({first, end});
      for (const auto& [from, to] : {std::pair(first->from, first->to), {first->to, first->from}}) {
        const std::optional<Symbol> weight = sum(parallel, from);
        while (symbols.size() < weights.size())
          symbols.push_back(entries.symbol(weights[Symbol(symbols.size())]));
        if (from == to && !colours.empty()) {
          colours[from] = coloured_cell(colours[from], weights[weight.value_or(0)]);
          break;
        }
        if (weight) entries.add(from, to, symbols[*weight]);
        if (weight && symbols[*weight] == 0) facts.weightless.push_back({from, to});
      }
    }
    if (hint_of_direction && has_one_way_edge) settle_direction(*hint_of_direction);
    edges = std::vector<Link>();
    for (std::size_t v = 0; v < colours.size(); ++v) entries.add(v, v, entries.symbol(colours[v]));
    return grid_of(entries.finish()).with_labels(names, names);
  }

  [[nodiscard]] std::string weight_in(std::string text, std::string_view name) const {
    const std::size_t comma = text.find(',');
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    if (comma - first - 1 < 3 && text.size() == comma + 4 && text[first] != '0' &&
        !number_in(text).empty()) {
      if (!options.decimal_comma)
        ask("the comma in " + in_quotes(text) + " could mark decimals or thousands",
            {{"it marks decimals", {"decimal=comma"}}, {"it marks thousands", {"decimal=point"}}});
      if (options.decimal_comma == false) text.erase(comma, 1);
    }
    if (std::string number = number_in(text); !number.empty()) return number;
    if (is_one_of(name, "weight")) refuse("the weight {} is not a number", in_quotes(text));
    return text;
  }

  void weigh_edges() {
    weights.add("1");
    const Attributes::Column* column = edge_data.weight(options.weight, edges.size());
    if (!column && !options.weight) edge_data.note_uniform("weight", edges.size(), facts);
    if (!column) return;
    std::vector<Symbol> weight_of(edge_data.values.size(), Symbols::absent);
    for (const auto& datum : column->data) {
      Link& edge = edges[datum.first];
      const auto read = [&] {
        return weight_in(std::string(edge_data.values[datum.second]), column->name);
      };
      Symbol& weight = weight_of[datum.second];
      if (weight == Symbols::absent)
        weight = weights.add(at_place([&] { return place_of(edge.place); }, read));
      edge.weight = weight;
    }
    if (weights.size() > 1) facts.weight = column->name;
  }

  /// Also sorts the edges, by their two ends and then by their place.
  std::vector<Symbol> place_vertices() {
    if (labels.size() != ids.size() || !are_distinct(labels))
      labels =
          mapped(numbers_below(ids.size()), [&](auto id) { return std::string(ids[Symbol(id)]); });
    respell(labels);
    std::vector<Symbol> places = numbers_below<Symbol>(labels.size());
    if (!facts.lists_vertices || options.vertices == ReadOptions::Vertices::natural)
      places = natural_places(labels);
    std::vector<Symbol> order(places.size());
    for (Symbol vertex = 0; vertex < places.size(); ++vertex) order[places[vertex]] = vertex;
    for (const Symbol vertex : order) {
      // In an edge list, two spellings of a name are one vertex.
      if (facts.lists_vertices || names.empty() || names.back() != labels[vertex])
        names.push_back(std::move(labels[vertex]));
      places[vertex] = Symbol(names.size() - 1);
    }
    std::vector<std::uint32_t> starts(names.size() + 1);
    for (Link& edge : edges) {
      std::tie(edge.from, edge.to) = std::pair(places[edge.from], places[edge.to]);
      ++starts[ends_of(edge).first];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Link& edge : std::vector(edges)) edges[--starts[ends_of(edge).first]] = edge;
    for (std::size_t low = 0; low < names.size(); ++low)
      std::ranges::sort(
          std::span(edges).subspan(starts[low], starts[low + 1] - starts[low]), {},
          [](const Link& edge) { return std::pair(ends_of(edge).second, edge.place); });
    return places;
  }

  void colour_vertices(const std::vector<Symbol>& places) {
    if (!options.colour) vertex_data.note_uniform("colour", places.size(), facts);
    for (const Attributes::Column* column : vertex_data.colours(options.colour, places.size())) {
      std::vector<std::string_view> own(places.size());
      for (const auto& [vertex, value] : column->data)
        own[places[vertex]] = vertex_data.values[value];
      colours.resize(places.size());
      for (std::size_t v = 0; v < own.size(); ++v)
        colours[v] += (facts.colours.empty() ? "" : " / ") + value_of(own[v]);
      facts.colours.push_back(column->name);
    }
  }

  void settle_direction(std::size_t place) const {
    if (!options.directed)
      ask("this suggests that the edges have a direction",
          {{"each goes from its first name to its second", {"directed"}},
           {"they have none", {"directed=false"}}},
          place_of(place));
  }

  /// An undirected edge that an edge list gives from both ends counts once.
  std::span<Link> without_mirrors(std::span<Link> parallel) {
    const auto is_back = [from = parallel[0].from](const Link& edge) { return edge.from != from; };
    if (facts.lists_vertices || none_of(parallel, is_back) || any_of(parallel, &Link::directed)) {
      has_one_way_edge |= parallel[0].from != parallel[0].to;
      return parallel;
    }
    std::ranges::sort(parallel, {},
                      [&](auto& edge) { return std::pair(is_back(edge), edge.weight); });
    const std::span forth(parallel.begin(), find_if(parallel, is_back));
    const std::span back = parallel.subspan(forth.size());
    hint_of_direction = hint_of_direction.value_or(back[0].place);
    if (std::ranges::equal(forth, back, {}, &Link::weight, &Link::weight)) return forth;
    settle_direction(back[0].place);
    return parallel;
  }

  /// Of the edges that can be walked from that end. Fractions add as floats, as in NetworkX.
  std::optional<Symbol> sum(std::span<const Link> parallel, Symbol from) {
    const Link& last = parallel.back();
    const auto is_walked = [&](const Link& edge) { return !edge.directed || edge.from == from; };
    const auto first = find_if(parallel, is_walked);
    if (first == parallel.end()) return std::nullopt;
    const bool are_equal =
        none_of(parallel, [&](auto& e) { return is_walked(e) && e.weight != first->weight; });
    if (count_if(parallel, is_walked) == 1 || (options.add_repeats == false && are_equal))
      return first->weight;
    const auto fail = [&](std::string_view why, const std::vector<Choice>& choices) {
      ask(fmt::format("the edge from {} to {} is repeated{}", in_quotes(names[last.from]),
                      in_quotes(names[last.to]), why),
          choices, place_of(last.place));
    };
    // A multigraph that says what it is leaves no doubt, unless adding would hide its weights.
    const auto is_plain = [&](const Link& edge) {
      return edge.weight == 0 && edge.directed == last.directed &&
             (edge.directed || edge.from == last.from);
    };
    Choice once{"they count once", {"repeats=once"}};
    if (!are_equal) once.options.emplace_back("weight=none");
    if (!options.add_repeats.value_or(facts.lists_vertices && all_of(parallel, is_plain)))
      fail(are_equal ? "" : ", with another weight",
           {{"repeats add up, as in a multigraph", {"repeats=add"}}, once});
    std::multiset<std::string_view> texts;
    for (const Link& edge : parallel)
      if (is_walked(edge)) texts.insert(weights[edge.weight]);
    double total = 0;
    for (const std::string_view text : texts)
      if (total += parse_real(text).value_or(HUGE_VAL); !(std::abs(total) < 0x1p53))
        fail(", and the weight " + in_quotes(text) + " cannot be added",
             {{"the edges have no weights", {"weight=none"}}});
    return weights.add(fmt::format("{}", total));
  }
};

}  // namespace

std::vector<Symbol> natural_places(const std::vector<std::string>& names) {
  std::vector<std::pair<double, Symbol>> order(names.size());
  std::vector<std::string> keys(names.size());
  for (Symbol name = 0; name < names.size(); ++name) {
    const double number = parse_real(names[name]).value_or(HUGE_VAL);
    order[name] = {std::isfinite(number) ? number : HUGE_VAL, name};
    if (!std::isfinite(number)) keys[name] = natural_key(names[name]);
  }
  std::ranges::sort(order, [&](auto a, auto b) {
    return std::tie(a.first, keys[a.second], names[a.second]) <
           std::tie(b.first, keys[b.second], names[b.second]);
  });
  std::vector<Symbol> places(names.size());
  for (Symbol place = 0; place < names.size(); ++place) places[order[place].second] = place;
  return places;
}

std::string coloured_cell(std::string_view colour, std::string_view loop) {
  return loop.empty() ? std::string(colour) : fmt::format("{}, loop {}", colour, loop);
}

void require_vertex_count(std::size_t declared, std::size_t bytes) {
  limits::require_at_most(declared, std::min(limits::lines, bytes + 1'000'000),
                          "vertices declared in a file of this size");
}

std::size_t picked_graph(std::size_t graphs, const ReadOptions& options) {
  if (graphs == 0) refuse_at(line_place(1), "the file has no graph in it");
  if (options.graph ? *options.graph < graphs : graphs == 1) return options.graph.value_or(0);
  const auto choice = [](std::size_t k) {
    return Choice{fmt::format("graph {}", k), {fmt::format("graph={}", k)}};
  };
  ask(fmt::format("the file holds {}: pick one from 0 to {}", counted(graphs, "graph"), graphs - 1),
      mapped(numbers_below(std::min<std::size_t>(graphs, 12)), choice));
}

GridReading adjacency_matrix(Graph graph, std::string_view format, const ReadOptions& options,
                             const PlaceOf& place_of) {
  if (graph.ids.size() == 0) refuse_at(line_place(1), "the graph has no vertices");
  limits::require_at_most(graph.edges.size(), limits::sparse_entries, "edges");
  graph.facts.has_arcs = any_of(graph.edges, &Link::directed);
  const char* direction = !graph.facts.has_arcs                  ? "undirected"
                          : all_of(graph.edges, &Link::directed) ? "directed"
                                                                 : "mixed";
  Matrix matrix{std::move(graph), options, place_of};
  GridReading read{
      matrix.grid(), {fmt::format("{} {}", direction, format)}, std::move(matrix.facts)};
  if (!read.graph->weight.empty())
    read.remarks.push_back("weights from " + in_quotes(read.graph->weight));
  for (const std::string& name : read.graph->colours)
    read.remarks.push_back("colours from " + in_quotes(name));
  return read;
}

}  // namespace fewest::graph
