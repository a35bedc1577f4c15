#include "io/graphs/pairing.hpp"

#include <algorithm>
#include <numeric>

#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/value.hpp"
#include "io/graphs/conventions.hpp"

namespace fewest::graph {
namespace {

using Places = std::vector<Symbol>;

/// Empty if a name repeats, since such labels name nothing.
Symbols distinct_names(const std::vector<std::string>& labels) {
  Symbols names;
  for (const std::string& label : labels) names.add(label_value(label));
  return names.size() == labels.size() ? names : Symbols();
}

std::size_t found_among(const Places& places) {
  return places.size() - static_cast<std::size_t>(std::ranges::count(places, Symbols::absent));
}

/// The columns and values of the cells that are not 0.
std::vector<std::pair<std::size_t, std::string_view>> entries_in(const Grid& grid,
                                                                 std::size_t row) {
  std::vector<std::pair<std::size_t, std::string_view>> entries;
  const Cells& cells = cells_of(grid);
  cells.for_each_in_row(
      row, cells.values.find("0").value_or(Symbols::absent),
      [&](std::size_t column, Symbol value) { entries.emplace_back(column, cells.values[value]); });
  return entries;
}

/// One graph of the pair, and the places that its vertices will take.
struct Half {
  explicit Half(const GridReading& reading)
      : grid(reading.grid),
        is_table(!reading.graph),
        facts(reading.graph.value_or(GraphFacts())),
        labels(grid.row_labels().empty() ? grid.column_labels() : grid.row_labels()),
        names(distinct_names(labels)),
        places(grid.rows()) {
    std::iota(places.begin(), places.end(), 0);
    vertex_of_column = is_table ? distinct_names(grid.column_labels()).numbers_in(names) : places;
    if (found_among(vertex_of_column) < size()) vertex_of_column = places;
  }

  [[nodiscard]] std::size_t size() const { return grid.rows(); }
  [[nodiscard]] bool counts_from(std::size_t first) const {
    for (std::size_t i = 0; i < size(); ++i)
      if (!names.find(std::to_string(first + i))) return false;
    return true;
  }
  [[nodiscard]] bool has_diagonal() const {
    for (std::size_t i = 0; i < size(); ++i)
      if (const std::string cell = grid.cell(vertex_of_column[i], i);
          cell != "0" && !is_missing(cell))
        return true;
    return false;
  }

  /// Places that no vertex takes are lone vertices, which `all_labels` names.
  [[nodiscard]] Grid placed(const Half& other, std::size_t count,
                            std::vector<std::string> all_labels) const {
    const Cells& cells = cells_of(grid);
    const bool fills_blanks = is_table && cells.values.find(missing_value) &&
                              !cells_of(other.grid).values.find(missing_value);
    const bool shows_weightless = !facts.weightless.empty() && !other.is_table;
    if (count == size() && std::ranges::is_sorted(places) &&
        std::ranges::is_sorted(vertex_of_column) && !fills_blanks && !shows_weightless)
      return is_table ? grid.with_labels(labels, labels) : grid;
    SparseBuilder builder(count, count);
    Places symbols(cells.values.size());
    for (Symbol value = 0; value < symbols.size(); ++value)
      symbols[value] = fills_blanks && cells.values[value] == missing_value
                           ? 0
                           : builder.symbol(cells.values[value]);
    for (std::size_t row = 0; row < size(); ++row)
      cells.for_each_in_row(row, cells.values.find("0").value_or(Symbols::absent),
                            [&](std::size_t column, Symbol value) {
                              if (symbols[value] != 0)
                                builder.add(places[row], places[vertex_of_column[column]],
                                            symbols[value]);
                            });
    if (shows_weightless)
      for (const auto& [from, to] : facts.weightless)
        builder.add(places[from], places[to], builder.symbol("edge of 0"));
    all_labels.resize(labels.empty() ? 0 : count);
    for (std::size_t vertex = 0; vertex < labels.size(); ++vertex)
      all_labels[places[vertex]] = labels[vertex];
    return grid_of(builder.finish()).with_labels(all_labels, all_labels);
  }

  const Grid& grid;
  bool is_table;
  GraphFacts facts;
  const std::vector<std::string>& labels;
  Symbols names;
  Places places;
  Places vertex_of_column;
};

void require_like_data(const Half& a, const Half& b, const ReadOptions& options) {
  const auto& colours = a.facts.colours;
  if (!colours.empty() && (b.is_table ? !b.has_diagonal()
                                      : colours != b.facts.colours &&
                                            (colours.size() > 1 || b.facts.colours.size() != 1))) {
    std::vector<Choice> choices{{"leave the colours out", {"colour=none"}}};
    for (const std::string& name : colours)
      if (std::ranges::count(b.facts.colours, name) > 0)
        choices.push_back({"compare " + in_quotes(name), {"colour=" + name}});
    ask("only one of the graphs colours its vertices by " + in_quotes(joined(colours, ", ")), {},
        std::move(choices));
  }
  for (const auto& [option, value] : a.facts.uniform)
    if (const auto other = b.facts.uniform.find(option);
        other != b.facts.uniform.end() && other->second != value) {
      const std::size_t equals = option.find('=');
      ask(in_quotes(option.substr(equals + 1)) + " is " + in_quotes(value) +
              " throughout one graph, and " + in_quotes(other->second) + " throughout the other",
          {}, {{"compare it", {option}}, {"leave it out", {option.substr(0, equals) + "=none"}}});
    }
  const auto is_bit = [&](std::string_view value) {
    return cells_of(b.grid).values.find(value) ? 1U : 0U;
  };
  if (!a.facts.weight.empty() && !is_one_of(a.facts.weight, "weight") && !options.weight &&
      b.facts.weight.empty() && cells_of(b.grid).values.size() == is_bit("0") + is_bit("1"))
    ask("only one of the graphs has " + in_quotes(a.facts.weight) + " on its edges", {},
        {{"leave it out", {"weight=none"}},
         {"it is the weight, and the other's edges weigh 1", {"weight=" + a.facts.weight}}});
  if (!a.facts.weightless.empty() && !b.is_table && b.facts.weightless.empty())
    ask("only one of the graphs has edges that weigh 0: if they stand for no edge, remove them", {},
        {{"they are edges, and no weights count", {"weight=none"}}});
}

/// A list of numbered edges leaves out the lone vertices that a file of other names, or of none,
/// has. Returns the names of all the places, or none if the numbers do not fit.
std::vector<std::string> place_by_number(Half& list, const Half& full) {
  const bool from_zero = list.names.find("0").has_value();
  Places places;
  for (const std::string& label : list.labels) {
    const std::size_t place = parse_count(label).value_or(SIZE_MAX) - (from_zero ? 0 : 1);
    if (place >= full.size()) return {};
    places.push_back(static_cast<Symbol>(place));
  }
  std::size_t busy = 0;
  for (std::size_t row = 0; row < full.size(); ++row)
    busy += std::ranges::any_of(entries_in(full.grid, row),
                                [](const auto& entry) { return entry.second != missing_value; })
                ? 1
                : 0;
  if (busy > list.size()) return {};
  if (!from_zero && places.back() + 1 < full.size())
    throw InputError(
        "the edge list has fewer vertices than the other graph, and could count from 0 or from 1: "
        "give each lone vertex a line of its own");
  list.places = std::move(places);
  std::vector<std::string> labels(full.size());
  for (std::size_t i = 0; i < labels.size(); ++i)
    labels[i] = std::to_string(i + (from_zero ? 0 : 1));
  return labels;
}

/// Gives each of two edge lists the vertices of both, and returns their names.
std::vector<std::string> unite(Half& a, Half& b) {
  std::vector<std::string> labels = a.labels;
  b.places = b.names.numbers_in(a.names);
  for (std::size_t vertex = 0; vertex < b.size(); ++vertex)
    if (b.places[vertex] == Symbols::absent) {
      b.places[vertex] = static_cast<Symbol>(labels.size());
      labels.push_back(b.labels[vertex]);
    }
  const Places places = natural_places(labels);
  for (Half* half : {&a, &b})
    for (Symbol& place : half->places) place = places[place];
  std::vector<std::string> sorted(labels.size());
  for (std::size_t i = 0; i < labels.size(); ++i) sorted[places[i]] = std::move(labels[i]);
  return sorted;
}

bool are_equal_by_name(const Half& a, Half b) {
  b.places = b.names.numbers_in(a.names);
  const Grid first = a.placed(b, a.size(), {});
  const Grid second = b.placed(a, a.size(), {});
  for (std::size_t row = 0; row < a.size(); ++row)
    if (entries_in(first, row) != entries_in(second, row)) return false;
  return true;
}

}  // namespace
}  // namespace fewest::graph

std::optional<std::array<fewest::Grid, 2>> fewest::aligned_matrices(const GridReading& source,
                                                                    const GridReading& target) {
  using namespace graph;
  for (const Grid* grid : {&source.grid, &target.grid})
    if (grid->rows() != grid->columns() ||
        found_among(
            distinct_names(grid->column_labels()).numbers_in(distinct_names(grid->row_labels()))) <
            grid->rows())
      return std::nullopt;
  const Half a(source);
  const Half b(target);
  const auto has_only = [](const Half& half, std::string_view one, std::string_view other) {
    return cells_of(half.grid).values.find(one) && !cells_of(half.grid).values.find(other);
  };
  const auto would_change = [&](const Half& own, const Half& other) {
    return !std::ranges::is_sorted(own.vertex_of_column) ||
           (has_only(own, missing_value, "0") && has_only(other, "0", missing_value));
  };
  if (!would_change(a, b) && !would_change(b, a)) return std::nullopt;
  return std::array{a.placed(b, a.size(), {}), b.placed(a, b.size(), {})};
}

fewest::PairedGraphs fewest::paired_graphs(const GridReading& source, const GridReading& target,
                                           const ReadOptions& options) {
  using namespace graph;
  for (const Grid* grid : {&source.grid, &target.grid})
    if (grid->rows() != grid->columns()) return {source.grid, target.grid, false};
  Half a(source);
  Half b(target);
  require_like_data(a, b, options);
  require_like_data(b, a, options);
  const bool is_natural = options.vertices == ReadOptions::Vertices::natural;
  for (Half* half : {&a, &b})
    if (is_natural && half->names.size() > 0) half->places = natural_places(half->labels);

  // `list` is the one with less to say about its vertices.
  const bool a_yields = !a.facts.lists_vertices && (b.facts.lists_vertices || !a.facts.is_complete);
  Half& list = a_yields ? a : b;
  Half& full = a_yields ? b : a;
  const Places in_full = list.names.numbers_in(full.names);
  const std::size_t shared = found_among(in_full);
  const bool is_shifted = a.size() == b.size() && ((a.counts_from(0) && b.counts_from(1)) ||
                                                   (a.counts_from(1) && b.counts_from(0)));
  std::vector<std::string> labels;
  bool names_travel = false;
  if (!a.facts.is_complete && !b.facts.is_complete) {
    if (shared > 0 && !is_shifted && !is_natural && a.labels != b.labels) labels = unite(a, b);
  } else if (!list.facts.lists_vertices && shared == list.size() &&
             (!list.facts.is_complete || shared == full.size())) {
    labels.resize(full.size());
    for (std::size_t vertex = 0; vertex < full.size(); ++vertex)
      labels[full.places[vertex]] = full.labels[vertex];
    for (std::size_t vertex = 0; vertex < list.size(); ++vertex)
      list.places[vertex] = full.places[in_full[vertex]];
  } else if (!list.facts.is_complete && list.size() < full.size()) {
    labels = place_by_number(list, full);
  } else if (shared > 0 && a.size() == b.size() && !is_natural && in_full != list.places) {
    names_travel = shared == a.size() && are_equal_by_name(a, b);
    if (!names_travel && !options.vertices && natural_places(a.labels) != natural_places(b.labels))
      ask("the two files list their vertices in different orders", {},
          {{"a vertex is known by its place in its file", {"vertices=listed"}},
           {"a vertex is known by its name", {"vertices=natural"}}});
  }
  return {a.placed(b, std::max(a.size(), labels.size()), labels),
          b.placed(a, std::max(b.size(), labels.size()), labels), names_travel};
}

bool fewest::has_direction(const GridReading& reading) {
  const Grid& grid = reading.grid;
  if ((reading.graph && !reading.graph->has_arcs) || grid.rows() != grid.columns()) return false;
  const graph::Half half(reading);
  const Grid matrix = half.placed(half, half.size(), {});
  for (std::size_t row = 0; row < matrix.rows(); ++row)
    for (const auto& [column, value] : graph::entries_in(matrix, row))
      if (const Cells& cells = cells_of(matrix);
          value != missing_value && value != cells.values[cells.at(column, row)])
        return true;
  return false;
}
