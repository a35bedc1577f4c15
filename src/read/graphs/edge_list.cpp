#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "model/grid/cell_builders.hpp"
#include "model/grid/grid_data.hpp"
#include "read/graphs/graphs.hpp"
#include "read/tables/split.hpp"

namespace fewest {
namespace {

struct NamedEdge {
  Symbol from;
  Symbol to;
  Symbol weight;
};

/// NetworkX ends a line with the edge's attributes: `{}` or `{'weight': 2}`.
std::string weight_in_attributes(std::string_view attributes, const Line& line) {
  constexpr std::string_view start = "{'weight':";
  if (attributes == "{}") return "1";
  if (!attributes.starts_with(start) || attributes.find(',') != std::string_view::npos)
    line.fail("an edge may have a weight, and no other attribute");
  return std::string(
      trimmed(attributes.substr(start.size(), attributes.size() - start.size() - 1)));
}

/// One name, two, or two and a weight.
std::vector<std::string> edge_fields(const Line& line, char separator) {
  const std::string_view text = trimmed(line.text);
  const std::size_t brace = text.ends_with('}') ? text.find(" {") : std::string_view::npos;
  table::Fields raw;
  if (!table::split(text.substr(0, brace), separator, raw))
    line.fail("a quoted name has no closing quote");
  while (!raw.empty() && raw.back().empty()) raw.pop_back();
  std::vector<std::string> fields(raw.size());
  std::ranges::transform(raw, fields.begin(), table::unquoted);
  if (brace != std::string_view::npos)
    fields.push_back(weight_in_attributes(text.substr(brace + 1), line));
  if (fields.size() > 3)
    line.fail(fmt::format("an edge is two names and perhaps a weight, but this line has {} fields",
                          fields.size()));
  if (std::ranges::any_of(fields, &std::string::empty)) line.fail("a name is empty");
  if (fields.size() == 3) fields[2] = table::with_decimal_point(fields[2]).value_or(fields[2]);
  return fields;
}

char edge_separator(std::span<const Line> lines) {
  for (const char separator : {'\t', ';', ','}) {
    const auto uses = [&](const Line& line) {
      return table::split(trimmed(line.text), separator).size() > 1;
    };
    if (2 * std::ranges::count_if(lines, uses) >= std::ssize(lines)) return separator;
  }
  return table::spaces;
}

/// By its usual names, or by text above numbers in both names or in the weight.
bool is_edge_header(std::span<const Line> sample, char separator) {
  const std::vector<std::string> fields = edge_fields(sample[0], separator);
  if (fields.size() < 2) return false;
  const std::string names = lower_case(fields[0] + " " + fields[1]);
  if (names == "source target" || names == "from to" || names == "src dst") return true;
  const auto is_over_numbers = [&](std::size_t column) {
    return column < fields.size() && sample.size() > 1 && table::is_text(fields[column]) &&
           std::ranges::all_of(sample.subspan(1), [&](const Line& line) {
             const std::vector<std::string> below = edge_fields(line, separator);
             return column < below.size() && !table::is_text(below[column]);
           });
  };
  return is_over_numbers(2) || (is_over_numbers(0) && is_over_numbers(1));
}

/// Whole numbers by value, and then other names by their bytes.
std::vector<Symbol> in_name_order(const Symbols& names) {
  std::vector<std::size_t> numbers(names.size());
  for (Symbol name = 0; name < names.size(); ++name)
    numbers[name] = parse_count(names[name]).value_or(~std::size_t{0});
  std::vector<Symbol> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](Symbol name) { return std::pair(numbers[name], names[name]); });
  return order;
}

}  // namespace

GridReading read_edge_list(std::string_view text, bool directed, std::optional<bool> header) {
  const std::vector<Line> lines = content_lines(text, "#%");
  if (lines.empty()) throw InputError("the file has no edges in it", line_place(1));
  const auto sample = std::span(lines).first(std::min<std::size_t>(lines.size(), 100));
  const char separator = edge_separator(sample);
  const bool has_header = header ? *header : is_edge_header(sample, separator);
  Symbols names;
  Symbols weights;
  std::vector<NamedEdge> edges;
  for (const Line& line : std::span(lines).subspan(has_header ? 1 : 0)) {
    const std::vector<std::string> fields = edge_fields(line, separator);
    if (fields.size() == 1)
      names.add(fields[0]);
    else if (!fields.empty())
      edges.push_back({names.add(fields[0]), names.add(fields[1]),
                       weights.add(fields.size() == 3 ? fields[2] : "1")});
  }

  SparseBuilder builder(names.size(), names.size());
  std::vector<std::string> labels;
  std::vector<std::size_t> index_of(names.size());
  for (const Symbol name : in_name_order(names)) {
    index_of[name] = labels.size();
    labels.emplace_back(names[name]);
  }
  for (const NamedEdge& edge : edges) {
    const Symbol symbol = builder.symbol(weights[edge.weight]);
    builder.add(index_of[edge.from], index_of[edge.to], symbol);
    if (!directed) builder.add(index_of[edge.to], index_of[edge.from], symbol);
  }
  GridReading reading{
      grid_of(builder.finish()).with_labels(labels, labels),
      {directed ? "directed edge list" : "undirected edge list", "vertices in name order"}};
  if (has_header) reading.remarks.emplace_back("header row");
  return reading;
}

}  // namespace fewest
