#include "read/graphs/graph_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "model/grid/grid_data.hpp"
#include "model/grid/value.hpp"
#include "model/limits.hpp"
#include "read/bytes/lines.hpp"

namespace fewest::graph {
namespace {

Symbol low_end(const Edge& edge) { return std::min(edge.from, edge.to); }
Symbol high_end(const Edge& edge) { return std::max(edge.from, edge.to); }

void keep_earliest(std::optional<Edge>& kept, const Edge& edge) {
  if (!kept || edge.place < kept->place) kept = edge;
}

/// NumPy and pandas write whole numbers as floats. Among other names, 1.0 may be a version.
/// Returns the names as they were, if any such float was among them.
std::vector<std::string> respell(std::vector<std::string>& names) {
  const bool all_whole = std::ranges::all_of(names, [](const std::string& name) {
    return parse_whole_text<std::int64_t>(name) || whole_float(name);
  });
  std::vector<std::string> typed;
  if (all_whole && std::ranges::any_of(names, [](const std::string& name) {
        return !parse_whole_text<std::int64_t>(name);
      }))
    typed = names;
  for (std::string& name : names)
    if (all_whole)
      name = whole_float(name).value_or(name);
    else if (!is_ascii(name))
      name = normalised(name);
  return typed;
}

}  // namespace

/// The matrix so far, and the first edge of each kind that a person should hear of.
struct Builder::Matrix {
  SparseBuilder entries;
  const std::vector<std::string>& names;
  std::vector<Symbol> symbol_of_weight = {};
  std::optional<Edge> repeated = {};
  std::optional<Edge> mirrored = {};
  std::optional<Edge> weightless = {};
  bool has_one_way_edge = false;

  [[nodiscard]] std::string name_of(const Edge& edge) const {
    return fmt::format("the edge from {} to {}", in_quotes(names[edge.from]),
                       in_quotes(names[edge.to]));
  }
};

Builder::Builder(Listing listing, PlaceOf place_of)
    : listing_(listing), place_of_(std::move(place_of)) {
  weights_.add("1");
}

Symbol Builder::weight(std::string_view text, Place place) {
  text = without_numpy_type(trimmed(text));
  if (text.empty()) return unweighted;
  if (text.ends_with("INF")) text = text.starts_with('-') ? "-inf" : "inf";
  if (!is_number(text) && !is_missing(text))
    throw InputError(fmt::format("the weight {} is not a number", in_quotes(text)),
                     place_of_(place));
  value_.clear();
  append_value(text, value_);
  return weights_.add(value_);
}

Symbol Builder::weight_among(std::span<const Attribute> attributes, Place place) {
  const Attribute* chosen = nullptr;
  for (const Attribute& attribute : attributes) {
    if (!is_word(attribute.name, "weight")) continue;
    if (chosen) throw InputError("this edge has two weights", place_of_(place));
    chosen = &attribute;
    has_weight_ = true;
  }
  for (const Attribute& attribute : attributes) {
    if (&attribute == chosen || attribute.value.empty()) continue;
    if (!chosen && is_word(attribute.name, "value") &&
        is_number(without_numpy_type(trimmed(attribute.value)))) {
      chosen = &attribute;
      first_value_ = first_value_.value_or(place);
    } else if (!ignored_.find(attribute.name) && !is_bookkeeping(attribute.name)) {
      if (ignored_.add(attribute.name) == 0) first_ignored_ = place;
    }
  }
  return chosen ? weight(chosen->value, place) : unweighted;
}

void Builder::add(const Edge& edge) {
  if (edges_.size() == limits::sparse_entries)
    limits::require_at_most(edges_.size() + 1, limits::sparse_entries, "edges or more");
  edges_.push_back(edge);
}

void Builder::doubt_direction(Place place, std::string_view cause) {
  if (direction_doubt_.empty())
    direction_doubt_ = fmt::format("{}: {}; if the edges are directed, give `format=arcs`",
                                   place_of_(place), cause);
}

void Builder::warn(Place place, std::string_view sentence) {
  warnings_.push_back(fmt::format("{}: {}", place_of_(place), sentence));
}

/// Whole numbers by value, and then other names by their bytes.
void Builder::put_in_name_order(std::vector<std::string>& names) {
  std::vector<std::string> typed = respell(names);
  std::vector<std::pair<std::uint64_t, Symbol>> order(names.size());
  for (Symbol name = 0; name < names.size(); ++name)
    order[name] = {parse_whole_text<std::uint64_t>(names[name]).value_or(UINT64_MAX), name};
  std::ranges::sort(order, [&](const auto& a, const auto& b) {
    if (a.first != b.first) return a.first < b.first;
    const int by_name = names[a.second].compare(names[b.second]);
    return by_name != 0 ? by_name < 0 : a.second < b.second;
  });
  std::vector<std::string> sorted;
  sorted.reserve(names.size());
  std::vector<Symbol> index_of(names.size());
  std::optional<std::string> shared;
  Symbol previous = 0;
  for (const auto& [number, name] : order) {
    const bool is_repeat = !sorted.empty() && sorted.back() == names[name];
    if (is_repeat && listing_ == Listing::declared) shared = names[name];
    if (is_repeat && listing_ == Listing::bare && !typed.empty()) {
      warnings_.push_back(
          fmt::format("{} and {} are read as one vertex; if they are two, rename one of them",
                      in_quotes(typed[previous]), in_quotes(typed[name])));
      typed.clear();
    }
    previous = name;
    if (!is_repeat || listing_ == Listing::declared) sorted.push_back(std::move(names[name]));
    index_of[name] = static_cast<Symbol>(sorted.size() - 1);
  }
  if (shared)
    warnings_.push_back(fmt::format(
        "several vertices are named {}; they stay apart, in the file's order", in_quotes(*shared)));
  names = std::move(sorted);
  for (Edge& edge : edges_) {
    edge.from = index_of[edge.from];
    edge.to = index_of[edge.to];
  }
}

void Builder::sort_by_pair(std::size_t vertices) {
  std::vector<std::uint32_t> starts(vertices + 1);
  for (const Edge& edge : edges_) ++starts[low_end(edge)];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Edge> sorted(edges_.size());
  for (const Edge& edge : edges_) sorted[--starts[low_end(edge)]] = edge;
  edges_ = std::move(sorted);
  for (std::size_t low = 0; low < vertices; ++low)
    std::ranges::sort(std::span(edges_).subspan(starts[low], starts[low + 1] - starts[low]), {},
                      [](const Edge& edge) { return std::pair(high_end(edge), edge.place); });
}

/// Undirected edges that a bare list gives from both ends count once.
std::span<Edge> Builder::without_mirrors(std::span<Edge> edges, Matrix& matrix) const {
  const Symbol first = edges.front().from;
  const auto is_forward = [&](const Edge& edge) { return edge.from == first; };
  if (listing_ != Listing::bare || std::ranges::any_of(edges, &Edge::directed) ||
      2 * std::ranges::count_if(edges, is_forward) != std::ssize(edges)) {
    matrix.has_one_way_edge |= first != edges.front().to;
    return edges;
  }
  std::ranges::sort(edges, {}, [&](const Edge& edge) {
    return std::tuple(!is_forward(edge), edge.weight, edge.place);
  });
  const std::size_t half = edges.size() / 2;
  for (std::size_t i = 0; i < half; ++i)
    if (const Edge &there = edges[i], &back = edges[half + i]; there.weight != back.weight)
      throw InputError(
          fmt::format("{} weighs {}, but {} on {}; if the edges are directed, give `format=arcs`",
                      matrix.name_of(back), in_quotes(weights_[back.weight]),
                      in_quotes(weights_[there.weight]), place_of_(there.place)),
          place_of_(back.place));
  keep_earliest(matrix.mirrored, edges[half]);
  return edges.first(half);
}

/// Of the edges that can be walked from that end. Fractions add as floats, as in NetworkX.
std::string Builder::sum(std::span<const Edge> edges, Symbol from) const {
  std::vector<std::string_view> texts;
  for (const Edge& edge : edges)
    if (!edge.directed || edge.from == from) texts.push_back(weights_[edge.weight]);
  if (texts.size() == 1) return std::string(texts[0]);
  std::ranges::sort(texts);
  double total = 0;
  for (const std::string_view text : texts) {
    constexpr double exact = 0x1p53;
    total += parse_real(text).value_or(HUGE_VAL);
    if (!(std::abs(total) < exact))
      throw InputError(
          fmt::format("this edge is repeated, and the weight {} cannot be added", in_quotes(text)),
          place_of_(edges.back().place));
  }
  return fmt::format("{}", total);
}

void Builder::add_pair(std::span<Edge> edges, Matrix& matrix) const {
  edges = without_mirrors(edges, matrix);
  const Edge& first = edges.front();
  for (const Edge& edge : edges)
    if (matrix.symbol_of_weight[edge.weight] == 0) keep_earliest(matrix.weightless, edge);
  if (edges.size() == 1) {
    const Symbol symbol = matrix.symbol_of_weight[first.weight];
    matrix.entries.add(first.from, first.to, symbol);
    if (!first.directed) matrix.entries.add(first.to, first.from, symbol);
    return;
  }
  // A multigraph that says what it is needs no warning, unless adding hides its weights.
  const bool is_plain =
      listing_ == Listing::declared && std::ranges::all_of(edges, [&](const Edge& edge) {
        return edge.weight == unweighted && edge.directed == first.directed &&
               (edge.directed || edge.from == first.from);
      });
  for (const auto& [from, to] : {std::pair(first.from, first.to), {first.to, first.from}}) {
    std::size_t walked = 0;
    for (const Edge& edge : edges)
      if ((!edge.directed || edge.from == from) && ++walked == 2 && !is_plain)
        keep_earliest(matrix.repeated, edge);
    matrix.entries.add(from, to, matrix.entries.symbol(sum(edges, from)));
  }
}

void Builder::report(const Matrix& matrix, GridReading& reading) {
  if (const auto& edge = matrix.repeated)
    warn(edge->place, matrix.name_of(*edge) +
                          " is given twice; repeated edges are added up, as in a multigraph");
  if (const auto& edge = matrix.weightless)
    warn(edge->place, matrix.name_of(*edge) + " weighs 0, which is the same as no edge");
  if (const auto& edge = matrix.mirrored)
    doubt_direction(edge->place,
                    matrix.name_of(*edge) + " is given twice, once from each end, and counts once");
  if (matrix.has_one_way_edge && !direction_doubt_.empty()) warnings_.push_back(direction_doubt_);
  if (first_value_ && has_weight_)
    warn(*first_value_, "this edge has no 'weight', as others do, so its 'value' is taken for one");
  if (first_value_) reading.remarks.emplace_back("weights from 'value'");
  if (ignored_.size() > 0) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> names;
    for (Symbol name = 0; name < std::min(ignored_.size(), most_named); ++name)
      names.push_back(in_quotes(ignored_[name]));
    const std::string list = joined(names, ", ") + (ignored_.size() > most_named ? ", ..." : "");
    if (has_weight_ || first_value_)
      reading.remarks.push_back("edges' " + list + " ignored");
    else
      warn(first_ignored_,
           "the edges' " + list + " is ignored; to compare a number, name it 'weight'");
  }
  reading.warnings = std::move(warnings_);
}

GridReading Builder::finish(std::vector<std::string> names, std::string_view format) {
  if (names.empty()) throw InputError("the graph has no vertices", line_place(1));
  const auto arcs = static_cast<std::size_t>(std::ranges::count_if(edges_, &Edge::directed));
  const char* direction = arcs == 0 ? "undirected" : (arcs == edges_.size() ? "directed" : "mixed");
  put_in_name_order(names);
  sort_by_pair(names.size());
  Matrix matrix{SparseBuilder(names.size(), names.size()), names};
  matrix.entries.reserve(2 * edges_.size() - arcs);
  for (Symbol weight = 0; weight < weights_.size(); ++weight)
    matrix.symbol_of_weight.push_back(matrix.entries.symbol(weights_[weight]));
  for (auto first = edges_.begin(), end = first; first != edges_.end(); first = end) {
    end = std::find_if(first, edges_.end(), [&](const Edge& edge) {
      return low_end(edge) != low_end(*first) || high_end(edge) != high_end(*first);
    });
    add_pair({first, end}, matrix);
  }
  edges_ = std::vector<Edge>();
  GridReading reading{grid_of(matrix.entries.finish()),
                      {fmt::format("{} {}", direction, format), "vertices in name order"}};
  report(matrix, reading);
  std::vector<std::string> copy = names;
  reading.grid = reading.grid.with_labels(std::move(copy), std::move(names));
  return reading;
}

}  // namespace fewest::graph
