#include "solve/token_swapping/graph_swaps.hpp"

namespace fewest {
namespace {

using math::Point;
using LinkedPlaces = std::vector<std::vector<Point>>;

Swap swap_of(Point a, Point b) { return {Lines::cells, std::min(a, b), std::max(a, b)}; }

/// The vertices of a path from one end, or of a ring.
std::vector<Point> walk_along(const LinkedPlaces& neighbours) {
  std::vector<Point> walk{static_cast<Point>(
      std::ranges::min_element(neighbours, {}, &std::vector<Point>::size) - neighbours.begin())};
  while (walk.size() < neighbours.size()) {
    const std::vector<Point>& next = neighbours[walk.back()];
    walk.push_back(walk.size() > 1 && next[0] == walk[walk.size() - 2] ? next[1] : next[0]);
  }
  return walk;
}

/// Equal cells never need to pass each other, so each goes to its value's next free place.
std::vector<std::int64_t> steps_along(const std::vector<Point>& walk, const DenseCells& cells,
                                      const DenseCells& goal) {
  std::array order{numbers_below(walk.size()), numbers_below(walk.size())};
  std::ranges::stable_sort(order[0], {}, [&](std::size_t k) { return cells[walk[k]]; });
  std::ranges::stable_sort(order[1], {}, [&](std::size_t k) { return goal[walk[k]]; });
  std::vector<std::int64_t> steps(walk.size());
  for (std::size_t i = 0; i < walk.size(); ++i)
    steps[order[0][i]] =
        static_cast<std::int64_t>(order[1][i]) - static_cast<std::int64_t>(order[0][i]);
  return steps;
}

/// Jerrum, "The complexity of finding minimum-length generator sequences": the steps sum to 0, and
/// are best once no two differ by more than the ring's length.
void take_the_best_way_round(std::vector<std::int64_t>& steps) {
  const auto n = static_cast<std::int64_t>(steps.size());
  std::size_t turns = 0;
  for (std::int64_t& own : steps)
    if (own < 0) {
      own += n;
      ++turns;
    }
  std::vector<std::size_t> farthest = numbers_below(steps.size());
  std::ranges::stable_sort(farthest, std::greater{}, [&](std::size_t k) { return steps[k]; });
  for (std::size_t i = 0; i < turns; ++i) steps[farthest[i]] -= n;
}

/// Swaps neighbours that must pass each other, until none must. No pair passes twice.
Finding<Swap> sort_along(const std::vector<Point>& walk, std::vector<std::int64_t> steps,
                         bool is_ring) {
  const std::size_t n = walk.size();
  std::vector<Swap> moves;
  for (std::vector<std::size_t> open = numbers_below(n); !open.empty();) {
    const std::size_t k = open.back();
    const std::size_t next = (k + 1) % n;
    open.pop_back();
    if ((next == 0 && !is_ring) || steps[k] <= steps[next] + 1) continue;
    if (moves.size() == limits::cell_steps) return {{}, {moves.size() + 1, Bound::Kind::crossings}};
    steps[k] = std::exchange(steps[next], steps[k] - 1) + 1;
    moves.push_back(swap_of(walk[k], walk[next]));
    open.insert(open.end(), {(k + n - 1) % n, next});
  }
  const std::size_t count = moves.size();
  return {std::move(moves), {count, Bound::Kind::crossings}};
}

/// Each wrong leaf takes a swap with the centre. Leaves that share no value with the centre, not
/// even through others, take one more between them. Euler's trails do with no more than that.
Finding<Swap> swap_on_a_star(Point centre, const DenseCells& cells, const DenseCells& goal) {
  std::map<Symbol, std::vector<Point>> wanting;
  for (Point leaf = 0; leaf < cells.size(); ++leaf)
    if (leaf != centre && cells[leaf] != goal[leaf]) wanting[goal[leaf]].push_back(leaf);
  std::vector<Swap> moves;
  const auto follow_trail = [&](Point start) {
    const std::size_t first = moves.size();
    for (std::vector<Point> trail{start}; !trail.empty();) {
      if (std::vector<Point>& leaves = wanting[cells[trail.back()]]; !leaves.empty()) {
        trail.push_back(leaves.back());
        leaves.pop_back();
        continue;
      }
      if (trail.back() != centre) moves.push_back(swap_of(centre, trail.back()));
      trail.pop_back();
    }
    std::reverse(moves.begin() + static_cast<std::ptrdiff_t>(first), moves.end());
  };
  follow_trail(centre);
  for (auto& [value, leaves] : wanting)
    if (!leaves.empty()) {
      const Point leaf = leaves.back();
      leaves.pop_back();
      follow_trail(leaf);
      moves.push_back(swap_of(centre, leaf));
    }
  const std::size_t count = moves.size();
  return {std::move(moves), {count, Bound::Kind::through_the_centre}};
}

}  // namespace

std::optional<Finding<Swap>> swap_on_a_shape(const std::vector<math::Link>& links,
                                             const DenseCells& cells, const DenseCells& goal) {
  LinkedPlaces neighbours(cells.size());
  for (const auto& [a, b] : links) {
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }
  const auto busiest = std::ranges::max_element(neighbours, {}, &std::vector<Point>::size);
  const bool is_tree = links.size() + 1 == cells.size();
  if (busiest->size() > 2)
    return is_tree && busiest->size() == links.size()
               ? std::optional(
                     swap_on_a_star(static_cast<Point>(busiest - neighbours.begin()), cells, goal))
               : std::nullopt;
  DenseCells sorted = cells;
  std::ranges::sort(sorted);
  if (!is_tree && std::ranges::adjacent_find(sorted) != sorted.end()) return std::nullopt;
  const std::vector<Point> walk = walk_along(neighbours);
  std::vector<std::int64_t> steps = steps_along(walk, cells, goal);
  if (!is_tree) take_the_best_way_round(steps);
  return sort_along(walk, std::move(steps), !is_tree);
}

}  // namespace fewest
