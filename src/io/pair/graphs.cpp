// Which vertex of one graph is which of the other.
#include "io/graphs/graph.hpp"
#include "io/pair/judge.hpp"

namespace fewest {
namespace {

using Places = std::vector<Symbol>;
using Labels = std::vector<std::string>;

/// Empty if a name repeats, since such labels name nothing.
Symbols distinct_names(const Labels& labels) {
  Symbols names;
  for (const std::string& label : labels) names.add(label_value(label));
  return names.size() == labels.size() ? names : Symbols();
}

std::size_t found_among(const Places& places) {
  return places.size() - std::ranges::count(places, Symbols::absent);
}

/// Whether `test(row, column, value)` holds of some cell that is neither 0 nor blank.
template <class Test>
bool any_edge(const Grid& grid, Test test) {
  const Cells& cells = cells_of(grid);
  bool found = false;
  cells.for_each_nonzero([&](std::size_t row, std::size_t column, Symbol symbol) {
    found =
        found || (cells.values[symbol] != missing_value && test(row, column, cells.values[symbol]));
  });
  return found;
}

/// One graph of the pair, and the places that its vertices will take.
struct Half {
  const GridReading& read;
  const Cells& cells = cells_of(read.grid);
  std::size_t size = cells.rows;
  GraphFacts facts = read.graph.value_or(GraphFacts());
  const Labels& labels =
      read.grid.row_labels().empty() ? read.grid.column_labels() : read.grid.row_labels();
  Symbols names = distinct_names(labels);
  Places places = numbers_below<Symbol>(size);
  Places vertex_of_column = [&] {
    const Places named =
        read.graph ? places : distinct_names(read.grid.column_labels()).numbers_in(names);
    return found_among(named) < size ? places : named;
  }();

  [[nodiscard]] bool has(std::string_view value) const {
    return cells.values.find(value).has_value();
  }
  [[nodiscard]] bool counts_from(std::size_t first) const {
    return all_of(numbers_below(size),
                  [&](auto i) { return names.find(std::to_string(first + i)).has_value(); });
  }

  /// Places that no vertex takes are lone vertices, which `all` names.
  [[nodiscard]] Grid placed(const Half& other, Labels all = {}) const {
    const std::size_t count = std::max(size, all.size());
    const bool fills_blanks = !read.graph && has(missing_value) && !other.has(missing_value);
    const bool shows_weightless = !facts.weightless.empty() && other.read.graph;
    if (count == size && std::ranges::is_sorted(places) &&
        std::ranges::is_sorted(vertex_of_column) && !fills_blanks && !shows_weightless)
      return read.graph ? read.grid : read.grid.with_labels(labels, labels);
    SparseBuilder builder(count, count);
    const Places symbols = mapped(numbers_below<Symbol>(cells.values.size()), [&](Symbol value) {
      return fills_blanks && cells.values[value] == missing_value
                 ? 0
                 : builder.symbol(cells.values[value]);
    });
    cells.for_each_nonzero([&](std::size_t row, std::size_t column, Symbol value) {
      if (symbols[value] != 0)
        builder.add(places[row], places[vertex_of_column[column]], symbols[value]);
    });
    for (const auto& [from, to] : at_most(shows_weightless ? SIZE_MAX : 0, facts.weightless))
      builder.add(places[from], places[to], builder.symbol("edge of 0"));
    all.resize(labels.empty() ? 0 : count);
    for (std::size_t vertex = 0; vertex < labels.size(); ++vertex)
      all[places[vertex]] = labels[vertex];
    return grid_of(builder.finish()).with_labels(all, all);
  }
};

void require_like_data(const Half& a, const Half& b, const ReadOptions& options) {
  const Labels& colours = a.facts.colours;
  const auto is_loop = [&](auto row, auto column, auto) {
    return row == b.vertex_of_column[column];
  };
  if (!colours.empty() && (b.read.graph ? colours != b.facts.colours &&
                                              (colours.size() > 1 || b.facts.colours.size() != 1)
                                        : !any_edge(b.read.grid, is_loop))) {
    std::vector<Choice> choices{{"leave the colours out", {"colour=none"}}};
    for (const std::string& name : colours)
      if (is_in(b.facts.colours, name))
        choices.push_back({"compare " + in_quotes(name), {"colour=" + name}});
    ask("only one of the graphs colours its vertices by " + in_quotes(joined(colours, ", ")),
        choices);
  }
  for (const auto& [option, value] : a.facts.uniform)
    if (const auto other = b.facts.uniform.find(option);
        other != b.facts.uniform.end() && other->second != value)
      ask(fmt::format("{} is {} throughout one graph, and {} throughout the other",
                      in_quotes(option.substr(option.find('=') + 1)), in_quotes(value),
                      in_quotes(other->second)),
          {{"compare it", {option}},
           {"leave it out", {std::string(up_to(option, '=')) + "=none"}}});
  const std::string& weight = a.facts.weight;
  if (!weight.empty() && !is_one_of(weight, "weight") && !options.weight &&
      b.facts.weight.empty() && std::cmp_equal(b.cells.values.size(), b.has("0") + b.has("1")))
    ask("only one of the graphs has " + in_quotes(weight) + " on its edges",
        {{"leave it out", {"weight=none"}},
         {"it is the weight, and the other's edges weigh 1", {"weight=" + weight}}});
  if (!a.facts.weightless.empty() && b.read.graph && b.facts.weightless.empty())
    ask("only one of the graphs has edges that weigh 0: if they stand for no edge, remove them",
        {{"they are edges, and no weights count", {"weight=none"}}});
}

/// A list of numbered edges leaves out the lone vertices that a file of other names, or of none,
/// has. Returns the names of all the places, or none if the numbers do not fit.
Labels place_by_number(Half& list, const Half& full) {
  const std::size_t first = list.names.find("0") ? 0 : 1;
  const Places places = mapped(list.labels, [&](const std::string& label) {
    return Symbol(std::min(parse_count(label).value_or(SIZE_MAX) - first, full.size));
  });
  std::set<std::size_t> busy;
  const auto is_one_too_many = [&](std::size_t row, auto, auto) {
    return busy.insert(row).second && busy.size() > list.size;
  };
  if (is_in(places, full.size) || any_edge(full.read.grid, is_one_too_many)) return {};
  if (first == 1 && places.back() + 1 < full.size)
    refuse(
        "the edge list has fewer vertices than the other graph, and could count from 0 or from 1: "
        "give each lone vertex a line of its own");
  list.places = places;
  return mapped(full.places, [&, next = first](Symbol) mutable { return std::to_string(next++); });
}

/// Gives each of two edge lists the vertices of both, and returns their names.
Labels unite(Half& a, Half& b) {
  Labels labels = a.labels;
  b.places = b.names.numbers_in(a.names);
  for (std::size_t vertex = 0; vertex < b.size; ++vertex)
    if (b.places[vertex] == Symbols::absent) {
      b.places[vertex] = static_cast<Symbol>(labels.size());
      labels.push_back(b.labels[vertex]);
    }
  const Places places = graph::natural_places(labels);
  for (Half* half : {&a, &b})
    for (Symbol& place : half->places) place = places[place];
  Labels sorted(labels.size());
  for (std::size_t i = 0; i < labels.size(); ++i) sorted[places[i]] = std::move(labels[i]);
  return sorted;
}

bool are_equal_by_name(const Half& a, Half b) {
  b.places = b.names.numbers_in(a.names);
  const auto is_within = [](const Grid& one, const Grid& other) {
    return !any_edge(
        one, [&](auto row, auto column, auto value) { return other.cell(row, column) != value; });
  };
  return is_within(a.placed(b), b.placed(a)) && is_within(b.placed(a), a.placed(b));
}

}  // namespace

std::optional<GridPair> aligned_matrices(const GridReading& source, const GridReading& target) {
  for (const Grid& grid : {source.grid, target.grid})
    if (grid.rows() != grid.columns() ||
        found_among(
            distinct_names(grid.column_labels()).numbers_in(distinct_names(grid.row_labels()))) <
            grid.rows())
      return std::nullopt;
  const Half a{source};
  const Half b{target};
  const auto would_change = [&](const Half& own, const Half& other) {
    return !std::ranges::is_sorted(own.vertex_of_column) ||
           (own.has(missing_value) && !own.has("0") && other.has("0") && !other.has(missing_value));
  };
  if (!would_change(a, b) && !would_change(b, a)) return std::nullopt;
  return GridPair{{a.placed(b), b.placed(a)}};
}

GridPair paired_graphs(const GridReading& source, const GridReading& target,
                       const ReadOptions& options) {
  for (const Grid& grid : {source.grid, target.grid})
    if (grid.rows() != grid.columns()) return {{source.grid, target.grid}};
  Half a{source};
  Half b{target};
  require_like_data(a, b, options);
  require_like_data(b, a, options);
  const bool is_natural = options.vertices == ReadOptions::Vertices::natural;
  for (Half* half : {&a, &b})
    if (is_natural && half->names.size() > 0) half->places = graph::natural_places(half->labels);

  // `list` is the one with less to say about its vertices.
  const bool a_yields = !a.facts.lists_vertices && (b.facts.lists_vertices || !a.facts.is_complete);
  Half& list = a_yields ? a : b;
  Half& full = a_yields ? b : a;
  const Places in_full = list.names.numbers_in(full.names);
  const std::size_t common = found_among(in_full);
  Labels labels;
  bool names_travel = false;
  if (!a.facts.is_complete && !b.facts.is_complete) {
    const bool is_shifted = a.size == b.size && ((a.counts_from(0) && b.counts_from(1)) ||
                                                 (a.counts_from(1) && b.counts_from(0)));
    if (common > 0 && !is_shifted && !is_natural && a.labels != b.labels) labels = unite(a, b);
  } else if (!list.facts.lists_vertices && common == list.size &&
             (!list.facts.is_complete || common == full.size)) {
    labels.resize(full.size);
    for (std::size_t v = 0; v < full.size; ++v) labels[full.places[v]] = full.labels[v];
    list.places = mapped(in_full, [&](Symbol vertex) { return full.places[vertex]; });
  } else if (!list.facts.is_complete && list.size < full.size) {
    labels = place_by_number(list, full);
  } else if (common > 0 && a.size == b.size && !is_natural && in_full != list.places) {
    names_travel = common == a.size && are_equal_by_name(a, b);
    if (!names_travel && !options.vertices &&
        graph::natural_places(a.labels) != graph::natural_places(b.labels))
      ask("the two files list their vertices in different orders",
          {{"a vertex is known by its place in its file", {"vertices=listed"}},
           {"a vertex is known by its name", {"vertices=natural"}}});
  }
  return {{a.placed(b, labels), b.placed(a, labels)}, names_travel};
}

bool has_direction(const GridReading& reading) {
  if ((reading.graph && !reading.graph->has_arcs) || reading.grid.rows() != reading.grid.columns())
    return false;
  const Half half{reading};
  const Grid matrix = half.placed(half);
  const Cells& cells = cells_of(matrix);
  return any_edge(matrix, [&](auto row, auto column, auto value) {
    return value != cells.values[cells.at(column, row)];
  });
}

}  // namespace fewest
