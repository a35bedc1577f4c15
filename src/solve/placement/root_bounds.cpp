#include "solve/placement/root_bounds.hpp"

#include <algorithm>

#include "algo/assignment.hpp"
#include "core/grid_data.hpp"

namespace fewest {
namespace {

using Successors = std::vector<std::vector<Point>>;

/// For each vertex, a name for those that it both reaches and is reached from, by Tarjan's method.
std::vector<Point> strong_components(const Successors& next) {
  constexpr Point unknown = ~Point{0};
  std::vector<Point> component(next.size(), unknown);
  std::vector<Point> lowest(next.size(), unknown);
  std::vector<Point> open;
  const auto visit = [&](const auto& self, Point vertex) -> void {
    const auto depth = static_cast<Point>(open.size());
    lowest[vertex] = depth;
    open.push_back(vertex);
    for (const Point other : next[vertex]) {
      if (lowest[other] == unknown) self(self, other);
      if (component[other] == unknown) lowest[vertex] = std::min(lowest[vertex], lowest[other]);
    }
    for (; lowest[vertex] == depth && open.size() > depth; open.pop_back())
      component[open.back()] = vertex;
  };
  for (Point vertex = 0; vertex < next.size(); ++vertex)
    if (lowest[vertex] == unknown) visit(visit, vertex);
  return component;
}

/// The shortest cycle through `start`, which lies on one.
template <class Leads>
std::size_t shortest_cycle(const Successors& next, Point start, Leads leads) {
  if (leads(start, start)) return 1;
  std::vector<std::size_t> steps(next.size());
  std::vector<Point> queue{start};
  for (std::size_t index = 0; index < queue.size(); ++index)
    for (const Point other : next[queue[index]]) {
      if (steps[other] > 0) continue;
      steps[other] = steps[queue[index]] + 1;
      if (leads(other, start)) return steps[other] + 1;
      queue.push_back(other);
    }
  return next.size();
}

struct RareCell {
  std::array<std::size_t, 2> line;
  std::string_view value;
};

std::vector<RareCell> rare_cells(const Cells& cells, std::string_view commonest) {
  std::vector<RareCell> rare;
  const Symbol skipped = cells.values.find(commonest).value();
  for (std::size_t row = 0; row < cells.rows; ++row)
    cells.for_each_in_row(row, skipped, [&](std::size_t column, Symbol symbol) {
      rare.push_back({{row, column}, cells.values[symbol]});
    });
  return rare;
}

}  // namespace

/// A cycle of k lines takes k - 1 swaps, so a line saves at most 1 over its shortest cycle.
std::size_t least_swaps_by_cycles(Domains& domains, std::size_t axis, const math::Permutation& to,
                                  const math::Stop& stop) {
  const math::Permutation line_at = math::inverse(to);
  Successors next(to.size());
  for (Point line = 0; line < to.size(); ++line)
    domains.for_each_choice(
        axis, line, [&](std::size_t place, std::size_t) { next[line].push_back(line_at[place]); });
  // A line can take another's place only if a chain of such takings frees its own.
  const std::vector<Point> component = strong_components(next);
  for (Point line = 0; line < to.size(); ++line) {
    std::erase_if(next[line], [&](Point other) {
      const bool is_useless = component[other] != component[line];
      for (std::size_t sign = 0; is_useless && sign < domains.signs(axis); ++sign)
        domains.strike(axis, line, to[other], sign);
      return is_useless;
    });
    for (Point& other : next[line]) other = to[other];
  }
  constexpr std::uint64_t whole = 1 << 24;
  std::uint64_t saved = 0;
  const auto leads = [&](Point line, Point place) { return domains.allows(axis, line, place); };
  for (Point line = 0; line < to.size(); ++line) {
    const std::size_t length = stop() ? 1 : shortest_cycle(next, line, leads);
    saved += (whole + length - 1) / length;
  }
  return to.size() - static_cast<std::size_t>(saved / whole);
}

/// A swap moves two lines by one step each. Each line's steps are shared among its rare cells, and
/// those are matched with the target's as cheaply as can be.
std::size_t least_swaps_by_rare_cells(const SwapTask& task, const MayGo& may_go,
                                      const math::Stop& stop) {
  constexpr std::uint64_t most_cells = 400;
  constexpr std::size_t parts_of_a_step = 840;
  const Cells& source = cells_of(task.source);
  const std::vector<std::uint64_t> counts = source.counts();
  const auto commonest = std::ranges::max_element(counts);
  if (!task.target.grid() || source.area() - *commonest > most_cells) return 0;
  const std::string_view blank = source.values[static_cast<Symbol>(commonest - counts.begin())];
  const std::vector<RareCell> have = rare_cells(source, blank);
  const std::vector<RareCell> want = rare_cells(cells_of(*task.target.grid()), blank);
  std::array sharers{std::vector<std::size_t>(source.rows),
                     std::vector<std::size_t>(source.columns)};
  for (const RareCell& cell : have)
    for (const std::size_t axis : {0, 1}) ++sharers[axis][cell.line[axis]];
  math::Assignment assignment;
  assignment.reset(have.size());
  for (std::size_t i = 0; i < have.size(); ++i)
    for (std::size_t j = 0; j < want.size(); ++j) {
      bool fits = have[i].value == want[j].value;
      std::size_t cost = 0;
      for (const std::size_t axis : {0, 1}) {
        const auto [from, to] = std::pair(have[i].line[axis], want[j].line[axis]);
        fits = fits && may_go(axis % task.axes(), from, to, false);
        cost += (std::max(from, to) - std::min(from, to)) * parts_of_a_step / sharers[axis][from];
      }
      if (fits) assignment.cost(i, j) = static_cast<math::Assignment::Cost>(cost);
    }
  if (assignment.solve(stop) != math::Assignment::Result::solved) return 0;
  const std::size_t parts_of_a_swap = (task.rules.symmetric ? 4 : 2) * parts_of_a_step;
  return (static_cast<std::size_t>(assignment.total()) + parts_of_a_swap - 1) / parts_of_a_swap;
}

}  // namespace fewest
