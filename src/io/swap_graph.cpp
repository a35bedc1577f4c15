// The graph whose edges cells may swap along, with its vertices matched to the puzzle's places.
#include <fewest/error.hpp>
#include <fewest/read.hpp>
#include <map>

#include "core/grid_data.hpp"
#include "core/text.hpp"
#include "io/grid_file.hpp"
#include "io/stream.hpp"

namespace fewest {
namespace {

std::vector<Edge> edges_in_pairs(
    const Grid& pairs, const std::function<std::size_t(const std::string&)>& place_called) {
  std::vector<Edge> edges;
  for (std::size_t row = 0; row < pairs.rows(); ++row)
    edges.push_back({place_called(pairs.cell(row, 0)), place_called(pairs.cell(row, 1))});
  return edges;
}

}  // namespace

std::vector<Edge> read_edges(const Input& input, const Grid& grid) {
  const std::size_t places = grid.rows() * grid.columns();
  const std::size_t first = shown(grid, 0);
  std::map<std::string, std::size_t> named;
  for (std::size_t place = 0; place < places; ++place)
    if (std::string name = place_name(grid, place); !name.empty())
      named.emplace(std::move(name), place);
  // An edge is one whatever it weighs, and whichever way it points.
  ReadOptions options;
  options.weight = options.colour = "none";
  options.directed = true;
  options.add_repeats = false;
  const Agreement read = judge_alone(open_grid(input, options).file, "", {});
  return with_file_name(input, [&] {
    const Grid& matrix = read.source;
    const bool is_matrix = matrix.rows() == matrix.columns() &&
                           (read.reading.cutting == Cutting::graph || matrix.columns() > 2);
    if (!is_matrix && matrix.columns() != 2)
      throw InputError(
          "this is not a graph, a square matrix, or a list of pairs; if it is a list of edges, end "
          "its name in .edges");
    std::vector<std::string> vertices = matrix.row_labels();
    for (std::size_t i = 0; !is_matrix && i < 2 * matrix.rows(); ++i)
      vertices.push_back(matrix.cell(i / 2, i % 2));
    const bool goes_by_name = std::ranges::all_of(
        vertices, [&](const std::string& name) { return named.contains(name); });
    const auto place_called = [&](const std::string& name) {
      if (goes_by_name && named.contains(name)) return named.at(name);
      const auto number = parse_count(name);
      if (!number || *number < first || *number - first >= places)
        throw InputError(
            "the vertex " + in_quotes(name) + " is not the name of a place, nor a number from " +
            std::to_string(first) + " to " + std::to_string(first + places - 1) +
            (number == places ? "; if they count from 1, give `from_one`"
                              : "; places are named by a `header` or by row `labels`"));
      return *number - first;
    };
    if (!is_matrix) return edges_in_pairs(matrix, place_called);
    const auto vertex = [&](const std::vector<std::string>& labels, std::size_t line) {
      if (labels.empty() && line >= places)
        throw InputError("the graph has more vertices than the grid has places");
      return labels.empty() ? line : place_called(labels[line]);
    };
    const Cells& cells = cells_of(matrix);
    const auto blank = cells.values.find("NA");
    std::vector<Edge> edges;
    for (std::size_t row = 0; row < cells.rows; ++row)
      cells.for_each_in_row(
          row, cells.values.find("0").value_or(Symbols::absent),
          [&](std::size_t column, Symbol symbol) {
            if (symbol != blank &&
                (column > row || (column < row && cells.at(column, row) != symbol)))
              edges.push_back(
                  {vertex(matrix.row_labels(), row), vertex(matrix.column_labels(), column)});
          });
    return edges;
  });
}

}  // namespace fewest
