// While the other axis stands still, a line never changes. So equal lines get one symbol, and the
// grid is a single row of those.
#include "solve/placement/one_axis.hpp"

#include "solve/explain/reasons.hpp"
#include "solve/isomorphism/point_swaps.hpp"
#include "solve/placement/placement.hpp"

namespace fewest {
namespace {

std::vector<Point> numbered_lines(const GridGraph& graph, std::size_t first, std::size_t lines,
                                  Symbols& contents) {
  std::vector<Point> numbers(lines);
  std::string bytes;
  for (std::size_t line = 0; line < lines; ++line) {
    const auto point = static_cast<Point>(first + line);
    bytes.assign(bytes_of(std::array{graph.kinds[point]}))
        .append(bytes_of(graph.sides[0].of(point)));
    numbers[line] = contents.add(bytes);
  }
  return numbers;
}

std::optional<Impossible> surplus_of_lines(const SwapTask& task, std::size_t axis,
                                           const std::array<std::vector<Point>, 2>& numbers,
                                           std::size_t kinds) {
  std::vector<std::array<Point, 2>> counts(kinds);
  for (std::size_t grid = 0; grid < 2; ++grid)
    for (const Point number : numbers[grid]) ++counts[number][grid];
  auto odd = find_if(counts, [](auto count) { return count[1] == 0; });
  if (odd == counts.end()) odd = find_if(counts, [](auto count) { return count[0] > count[1]; });
  if (odd == counts.end()) return std::nullopt;
  std::vector<std::size_t> lines;
  for (std::size_t line = 0; line < numbers[0].size(); ++line)
    if (&counts[numbers[0][line]] == &*odd) lines.push_back(line);
  return too_few_places(task, axis, lines, (*odd)[1]);
}

}  // namespace

Finding<Swap> solve_one_axis(const SwapTask& task, const GraphPair& graphs,
                             const Control& control) {
  const std::size_t axis = task.swaps(0) ? 0 : 1;
  if (!task.swaps(axis)) return Finding<Swap>::none(no_placement(task));
  Symbols contents;
  std::array<std::vector<Point>, 2> numbers;
  for (std::size_t grid = 0; grid < 2; ++grid)
    numbers[grid] = numbered_lines(graphs[grid], axis * task.lines(0), task.lines(axis), contents);
  if (auto why = surplus_of_lines(task, axis, numbers, contents.size()))
    return Finding<Swap>::none(std::move(*why));

  if (task.rules.adjacent) {
    Placement placement = unmoved(task);
    placement[axis].to = math::paired_in_order(numbers[0], numbers[1], contents.size());
    return shortest_plan(placement, Bound::Kind::crossings, task.rules, control);
  }
  const Lines lines = axis == 0 ? Lines::rows : Lines::columns;
  const PointPlan plan =
      fewest_sequence_swaps(std::move(numbers[0]), std::move(numbers[1]), contents.size(),
                            control.converting(acting_on(lines)));
  return {swaps_of(plan.moves.value(), lines), plan.bound};
}

}  // namespace fewest
