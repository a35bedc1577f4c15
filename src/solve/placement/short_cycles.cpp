#include "solve/placement/searches.hpp"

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

class ShortCycles {
 public:
  ShortCycles(Domains& domains, std::size_t axis, math::Permutation& to)
      : domains_(domains),
        axis_(axis),
        to_(to),
        line_at_(math::inverse(to)),
        places_(to.size()),
        is_kept_(to.size()) {
    for (Point line = 0; line < to.size(); ++line)
      domains.for_each_choice(axis, line, [&](std::size_t place, std::size_t) {
        places_[line].push_back(line_at_[place]);
      });
    // A line can take another's place only if a chain of such takings frees its own.
    const std::vector<Point> component = strong_components(places_);
    for (Point line = 0; line < to.size(); ++line) {
      std::erase_if(places_[line], [&](Point other) {
        const bool is_useless = component[other] != component[line];
        for (std::size_t sign = 0; is_useless && sign < domains.signs(axis); ++sign)
          domains.strike(axis, line, to[other], sign);
        return is_useless;
      });
      for (Point& other : places_[line]) other = to[other];
    }
  }

  /// Among the lines that are in no kept cycle. Each goes to the place of the one before it.
  [[nodiscard]] std::vector<Point> shortest_through(Point start) const {
    return path_from(
        start, [](Point place) { return place; },
        [&](Point line) { return domains_.allows(axis_, line, start); });
  }

  /// Leaves all as it was if the lines that the cycle puts out find no other places.
  void try_to_keep(const std::vector<Point>& cycle) {
    const std::array before{to_, line_at_};
    std::vector<Point> homeless;
    std::vector<Point> empty;
    for (const Point line : cycle) is_kept_[line] = true;
    for (const Point line : cycle) {
      if (!is_kept_[line_at_[line]]) homeless.push_back(line_at_[line]);
      if (!is_kept_[to_[line]]) empty.push_back(to_[line]);
    }
    for (std::size_t k = 0; k < cycle.size(); ++k) put(cycle[(k + 1) % cycle.size()], cycle[k]);
    for (const Point first : homeless) {
      auto free = empty.begin();
      const auto chain = path_from(
          first, [&](Point place) { return line_at_[place]; },
          [&](Point line) {
            free = find_if(empty, [&](Point place) { return domains_.allows(axis_, line, place); });
            return free != empty.end();
          });
      if (chain.empty()) {
        to_ = before[0];
        line_at_ = before[1];
        for (const Point line : cycle) is_kept_[line] = false;
        return;
      }
      Point place = *free;
      empty.erase(free);
      for (const Point line : chain) place = put(line, place);
    }
  }

  [[nodiscard]] bool is_kept(Point line) const { return is_kept_[line]; }

 private:
  /// Returns the place that it leaves.
  Point put(Point line, Point place) {
    line_at_[place] = line;
    return std::exchange(to_[line], place);
  }

  /// Breadth first, from each line to the `line_of` each of its places. The last line comes first.
  template <class LineOf, class IsLast>
  [[nodiscard]] std::vector<Point> path_from(Point first, LineOf line_of, IsLast is_last) const {
    std::vector<Point> before(to_.size(), Domains::open);
    std::vector<Point> queue{before[first] = first};
    bool is_found = is_last(first);
    for (std::size_t index = 0; index < queue.size() && !is_found; ++index)
      for (const Point place : places_[queue[index]]) {
        const Point line = line_of(place);
        if (is_kept_[place] || before[line] != Domains::open) continue;
        before[queue.emplace_back(line)] = queue[index];
        if ((is_found = is_last(line))) break;
      }
    if (!is_found) return {};
    std::vector<Point> path{queue.back()};
    while (path.back() != first) path.push_back(before[path.back()]);
    return path;
  }

  const Domains& domains_;
  std::size_t axis_;
  math::Permutation& to_;
  math::Permutation line_at_;
  Successors places_;
  std::vector<bool> is_kept_;
};

}  // namespace

std::size_t pack_short_cycles(Domains& domains, std::size_t axis, math::Permutation& to,
                              const math::Stop& stop) {
  ShortCycles cycles(domains, axis, to);
  // A line saves at most 1 over the length of its shortest cycle.
  constexpr std::uint64_t whole = 1 << 24;
  std::uint64_t saved = 0;
  std::set<std::pair<std::size_t, Point>> by_length;
  for (Point line = 0; line < to.size(); ++line) {
    const std::size_t length = stop() ? 1 : cycles.shortest_through(line).size();
    saved += (whole + length - 1) / length;
    by_length.emplace(length, line);
  }
  while (!by_length.empty() && !stop()) {
    const auto [length, line] = by_length.extract(by_length.begin()).value();
    const std::vector<Point> cycle =
        cycles.is_kept(line) ? std::vector<Point>() : cycles.shortest_through(line);
    if (cycle.size() > length)
      by_length.emplace(cycle.size(), line);
    else if (!cycle.empty())
      cycles.try_to_keep(cycle);
  }
  return to.size() - static_cast<std::size_t>(saved / whole);
}

}  // namespace fewest
