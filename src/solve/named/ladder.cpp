#include "core/grid_data.hpp"
#include "solve/named/shapes.hpp"

namespace fewest {
namespace {

using math::Point;
using Neighbours = std::array<Point, 3>;
using CubicGraph = std::vector<Neighbours>;

bool has(const Neighbours& neighbours, Point vertex) {
  return std::ranges::find(neighbours, vertex) != neighbours.end();
}

std::optional<Impossible> read_row(const Grid& grid, std::size_t row, Neighbours& neighbours) {
  const Cells& cells = cells_of(grid);
  const Symbol one = cells.values.find("1").value_or(Symbols::absent);
  std::optional<Impossible> why;
  std::size_t degree = 0;
  cells.for_each_in_row(
      row, cells.values.find("0").value_or(Symbols::absent),
      [&](std::size_t column, Symbol symbol) {
        if (!why && (symbol != one || column == row))
          why = Impossible{
              fmt::format("Cell {} is {}, but the prism's matrix has only {}.",
                          cell_name(grid, row, column), in_quotes(cells.text(symbol)),
                          symbol != one
                              ? "0 and 1"
                              : "0 on its diagonal, and symmetric swaps keep a cell there"),
              {{Mark::Kind::cell, row, column}}};
        if (degree < neighbours.size()) neighbours[degree] = static_cast<Point>(column);
        ++degree;
      });
  if (!why && degree != neighbours.size())
    why =
        Impossible{fmt::format("The degree of {} is {}, but every vertex of a prism has degree 3.",
                               row_name(grid, row, "vertex"), degree),
                   {{Mark::Kind::row, row, 0}}};
  return why;
}

std::optional<Impossible> read_cubic_graph(const Grid& grid, CubicGraph& graph) {
  graph.resize(grid.rows());
  for (std::size_t row = 0; row < graph.size(); ++row)
    if (auto why = read_row(grid, row, graph[row])) return why;
  for (Point a = 0; a < graph.size(); ++a)
    for (const Point b : graph[a])
      if (!has(graph[b], a))
        return Impossible{fmt::format("Cells {} and {} differ. The prism's matrix is symmetric, "
                                      "and symmetric swaps keep such cells opposite each other.",
                                      cell_name(grid, a, b), cell_name(grid, b, a)),
                          {{Mark::Kind::cell, a, b}, {Mark::Kind::cell, b, a}}};
  return std::nullopt;
}

/// Two rungs fix the rest: each vertex has one neighbour left, which must be on the next rung.
/// Returns the rungs up to the first that is missing or not new.
Ladder climb(const CubicGraph& graph, Ladder ladder) {
  std::vector<bool> used(graph.size());
  for (const Point vertex : ladder) used[vertex] = true;
  const auto onward = [&](std::size_t place) {
    const Neighbours& neighbours = graph[ladder[place]];
    return neighbours[0] ^ neighbours[1] ^ neighbours[2] ^ ladder[place ^ 1] ^ ladder[place - 2];
  };
  while (true) {
    const Point a = onward(ladder.size() - 2);
    const Point b = onward(ladder.size() - 1);
    if (used[a] || used[b] || !has(graph[a], b)) return ladder;
    used[a] = used[b] = true;
    ladder.insert(ladder.end(), {a, b});
  }
}

Impossible not_a_prism(const Grid& grid, const Ladder& longest) {
  if (longest.empty())
    return {fmt::format("No cycle of four vertices passes through {}, but one passes through every "
                        "vertex of a prism.",
                        row_name(grid, 0, "vertex")),
            {{Mark::Kind::row, 0, 0}}};
  const Point a = longest[longest.size() - 2];
  const Point b = longest.back();
  const std::string fault =
      longest.size() == grid.rows()
          ? "closes with a twist"
          : fmt::format("ends after {} of {} rungs", longest.size() / 2, grid.rows() / 2);
  return {fmt::format("A prism is a ladder closed into a ring, but the longest ladder from vertex "
                      "{} {}, at the rung between vertices {} and {}.",
                      shown(grid, 0), fault, shown(grid, a), shown(grid, b)),
          {{Mark::Kind::cell, a, b}, {Mark::Kind::cell, b, a}}};
}

}  // namespace

std::variant<std::vector<Ladder>, Impossible> find_ladders(const Grid& grid) {
  const std::size_t n = grid.rows();
  if (n != grid.columns() || n % 2 != 0 || n < 6)
    return Impossible{fmt::format(
        "The grid is {} x {}, but a prism's matrix is square, of an even size from 6 up.", n,
        grid.columns())};
  CubicGraph graph;
  if (auto why = read_cubic_graph(grid, graph)) return std::move(*why);

  std::vector<Ladder> ladders;
  Ladder longest;
  for (std::size_t rung = 0; rung < 3; ++rung) {
    const Point across = graph[0][rung];
    const Point ahead = graph[0][(rung + 1) % 3];
    for (const Point diagonal : graph[across]) {
      if (diagonal == 0 || !has(graph[ahead], diagonal)) continue;
      Ladder ladder = climb(graph, {0, across, ahead, diagonal});
      if (ladder.size() == n && has(graph[0], ladder[n - 2]) && has(graph[across], ladder[n - 1]))
        ladders.push_back(std::move(ladder));
      else if (ladder.size() > longest.size())
        longest = std::move(ladder);
    }
  }
  if (ladders.empty()) return not_a_prism(grid, longest);
  return ladders;
}

}  // namespace fewest
