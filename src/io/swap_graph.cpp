// The graph whose edges cells may swap along, with its vertices matched to the puzzle's places.
#include "io/pair/judge.hpp"

namespace fewest {

std::vector<Edge> read_edges(const Input& input, const Grid& grid) {
  const std::size_t places = grid.rows() * grid.columns();
  const std::size_t first = shown(grid, 0);
  std::map<std::string, std::size_t> named;
  for (std::size_t place = 0; place < places; ++place)
    named.emplace(place_name(grid, place), place);
  named.erase("");
  // An edge is one whatever it weighs, and whichever way it points.
  const ReadOptions options{
      .weight = "none", .colour = "none", .directed = true, .add_repeats = false};
  const Agreement read = judge_alone(open_grid(input, options), "", {});
  return with_file_name(input, [&] {
    const Grid& matrix = read.source;
    const Cells& cells = cells_of(matrix);
    const bool is_matrix =
        cells.rows == cells.columns && (read.reading.cutting == Cutting::graph || cells.rows > 2);
    if (!is_matrix && cells.columns != 2)
      refuse(
          "this is not a graph, a square matrix, or a list of pairs; if it is a list of edges, end "
          "its name in .edges");
    std::vector<std::string> vertices =
        is_matrix ? matrix.row_labels() : std::vector<std::string>();
    for (std::size_t i = 0; !is_matrix && i < 2 * cells.rows; ++i)
      vertices.push_back(matrix.cell(i / 2, i % 2));
    const bool goes_by_name = all_of(vertices, [&](auto& name) { return named.contains(name); });
    const auto vertex = [&](const std::vector<std::string>& names, std::size_t i) {
      if (names.empty() && i >= places)
        refuse("the graph has more vertices than the grid has places");
      if (names.empty()) return i;
      if (goes_by_name && named.contains(names[i])) return named.at(names[i]);
      const auto number = parse_count(names[i]);
      if (number && *number - first < places) return *number - first;
      refuse("the vertex {} is not the name of a place, nor a number from {} to {}; {}",
             in_quotes(names[i]), first, first + places - 1,
             number == places ? "if they count from 1, give `from_one`"
                              : "places are named by a `header` or by row `labels`");
    };
    std::vector<Edge> edges;
    for (std::size_t i = 0; !is_matrix && i < vertices.size(); i += 2)
      edges.push_back({vertex(vertices, i), vertex(vertices, i + 1)});
    if (is_matrix)
      cells.for_each_nonzero([&](std::size_t row, std::size_t column, Symbol symbol) {
        if (cells.values[symbol] != missing_value &&
            (column > row || cells.at(column, row) != symbol))
          edges.push_back({vertex(vertices, row), vertex(matrix.column_labels(), column)});
      });
    return edges;
  });
}

}  // namespace fewest
