// No cycle of a best packing meets a node twice, or it could be split. So the first bundle's arcs
// are shared out among simple cycles, and what is left is a smaller problem of the same kind. The
// solver's packer says which choices still lead to a best packing.
#include "tools/count/packings.hpp"

#include "algo/cycles/cycle_packing.hpp"

namespace fewest::count {
namespace {

using math::Bundle;
using math::Bundles;
using math::Point;

/// A flip of class c is a node of its own, c after this.
constexpr Point first_flip = Point{1} << 30;

bool is_flip_node(Point node) { return node >= first_flip && node != Positions::anything; }

std::string key_of_bundles(const Bundles& bundles) {
  std::vector<Point> numbers;
  for (const auto& [from, to, arcs] : bundles)
    numbers.insert(numbers.end(), {from, to, static_cast<Point>(arcs)});
  return key_of(numbers);
}

/// A loop is a cycle of its own, and takes no swap.
std::vector<Bundles> parts_of(Bundles bundles) {
  math::sort_and_merge(bundles);
  return math::connected_parts(bundles);
}

/// One way on from each node.
bool is_ring(const Bundles& part) {
  return std::ranges::adjacent_find(part, {}, &Bundle::from) == part.end();
}

/// Takes `times` arcs from each bundle of a cycle, in every way, and joins them up in every way.
/// The arcs of a detour are all alike, and take no swap.
template <class Places>
void take_cycles(const Bundles& bundles, const Places& route, std::size_t times, Parts& parts) {
  std::size_t positions = 0;
  for (const std::size_t place : route) {
    const auto& [from, to, arcs] = bundles[place];
    if (is_flip_node(from)) {
      parts.add_single_moves(times);
    } else if (to < first_flip) {
      parts.choose(arcs, 1);
      parts.choose(arcs - times, -1);
      ++positions;
    }
  }
  parts.choose(times, -1);
  parts.add_cycles(positions, times);
}

Bundles without(Bundles bundles, std::span<const std::size_t> route, std::size_t times) {
  for (const std::size_t place : route) bundles[place].count -= times;
  return bundles;
}

/// Steps through every sequence of choices that a procedure can make, which is run again for each.
class Odometer {
 public:
  std::size_t choose(std::size_t options) {
    if (options == 1) return 0;
    if (made_ == wheels_.size()) wheels_.emplace_back(0, options);
    return wheels_[made_++].first;
  }
  bool advance() {
    made_ = 0;
    while (!wheels_.empty() && ++wheels_.back().first == wheels_.back().second) wheels_.pop_back();
    return !wheels_.empty();
  }

 private:
  std::vector<std::pair<std::size_t, std::size_t>> wheels_;
  std::size_t made_ = 0;
};

}  // namespace

Arcs::Arcs(const Positions& positions) : steps(positions.have.size()) {
  const auto& [classes, have, want, flipped] = positions;
  std::vector<std::ptrdiff_t> surplus(classes);
  for (std::size_t position = 0; position < have.size(); ++position) {
    bundles.push_back({want[position], have[position], 1});
    ++surplus[have[position]];
    if (want[position] != Positions::anything) --surplus[want[position]];
  }
  // Two opposite flips never pay: one swap of the two lines would do as well.
  for (Point own = 0; own < classes; ++own) {
    if (surplus[own] <= 0) continue;
    const auto spare = static_cast<std::size_t>(surplus[own]);
    bundles.push_back({own, flipped.empty() ? Positions::anything : first_flip + own, spare});
    if (flipped.empty()) continue;
    bundles.push_back({first_flip + own, flipped[own], spare});
    steps += spare;
  }
}

std::size_t Packings::most_cycles(Bundles bundles, std::size_t wanted) {
  effort_.go_on();
  std::vector<math::Join> unused;
  const std::size_t closed = math::reduce(bundles, unused);
  if (const std::size_t most = closed + math::arc_count(bundles) / 3;
      bundles.empty() || most < wanted)
    return most;
  std::string key = key_of_bundles(bundles);
  if (const auto known = most_cycles_.find(key); known != most_cycles_.end())
    return closed + known->second;
  const math::Packing packing =
      math::pack_cycles(std::move(bundles), {wanted - std::min(wanted, closed)},
                        [&] { return effort_.control().stopped(); });
  if (closed + packing.most_cycles >= wanted) {
    effort_.require(packing.cycles == packing.most_cycles);
    effort_.remember(key.size());
    most_cycles_[std::move(key)] = packing.cycles;
  }
  return closed + packing.most_cycles;
}

void Packings::add(Bundles bundles, Parts& parts) {
  for (const Bundles& part : parts_of(std::move(bundles)))
    if (is_ring(part))
      take_cycles(part, math::identity(part.size()), part[0].count, parts);
    else
      parts.add(of_part(part));
}

Tally Packings::of_part(const Bundles& part) {
  std::string key = key_of_bundles(part);
  if (const auto known = tallies_.find(key); known != tallies_.end()) return known->second;
  effort_.remember(key.size());
  Tally sum;
  share_first(part, most_cycles(part), routes_from_first(part), {}, sum);
  effort_.remember(sum.bytes());
  return tallies_[std::move(key)] = sum;
}

/// The cycles through the first bundle that some best packing has. A path begins one exactly if
/// nothing is lost by making it a single arc.
std::vector<Packings::Route> Packings::routes_from_first(const Bundles& part) {
  const math::Digraph graph(part);
  const std::size_t cycles = is_ring(part) ? part[0].count : most_cycles(part);
  std::vector<Route> routes;
  for (std::vector<Route> paths{{0}}; !paths.empty();) {
    Route path = std::move(paths.back());
    paths.pop_back();
    Point node = graph.heads[path.back()];
    for (; node != graph.tails[0] && graph.starts[node] + 1 == graph.starts[node + 1];
         node = graph.heads[path.back()])
      path.push_back(graph.starts[node]);
    if (node == graph.tails[0]) {
      // They are soon freed, so only a great many matter.
      if (routes.size() > 8) effort_.remember(path.size() * sizeof(path[0]));
      routes.push_back(std::move(path));
      continue;
    }
    for (std::size_t next = graph.starts[node]; next < graph.starts[node + 1]; ++next) {
      if (any_of(path, [&](std::size_t i) { return part[i].to == part[next].to; })) continue;
      Route longer = path;
      longer.push_back(next);
      Bundles joined = without(part, longer, 1);
      joined.push_back({part[0].from, part[next].to, 1});
      if (most_cycles(std::move(joined), cycles) >= cycles) paths.push_back(std::move(longer));
    }
  }
  return routes;
}

/// Adds to `sum` the packings of `rest` into `cycles` cycles that use only `routes` for its first
/// bundle.
void Packings::share_first(const Bundles& rest, std::size_t cycles, std::span<const Route> routes,
                           const Parts& taken, Tally& sum) {
  const Effort::Level level(effort_);
  for (; !routes.empty(); routes = routes.subspan(1)) {
    const Route& route = routes.front();
    std::size_t room = rest[0].count;
    for (const std::size_t place : route) room = std::min(room, rest[place].count);
    for (std::size_t times = routes.size() == 1 ? rest[0].count : 1; times <= room; ++times) {
      Bundles after = without(rest, route, times);
      if (most_cycles(after, cycles - times) < cycles - times) break;
      Parts parts = taken;
      take_cycles(rest, route, times, parts);
      if (after[0].count > 0) {
        share_first(after, cycles - times, routes.subspan(1), parts, sum);
      } else {
        add(std::move(after), parts);
        sum += std::move(parts).total(effort_);
      }
    }
  }
}

void Packings::list(const Positions& positions,
                    const std::function<void(math::Permutation)>& visit) {
  std::map<std::pair<Point, Point>, std::vector<Point>> of_bundle;
  for (Point position = 0; position < positions.have.size(); ++position)
    of_bundle[{positions.want[position], positions.have[position]}].push_back(position);
  const std::vector<Bundles> whole = parts_of(Arcs(positions).bundles);
  Odometer odometer;
  for (bool more = true; more; more = odometer.advance()) {
    math::Permutation to = math::identity(positions.have.size());
    auto unused = of_bundle;
    for (std::vector<Bundles> parts = whole; !parts.empty();) {
      effort_.go_on();
      const Bundles part = std::move(parts.back());
      parts.pop_back();
      const std::vector<Route> routes = routes_from_first(part);
      const Route& route = routes[odometer.choose(routes.size())];
      std::vector<Point> cycle;
      for (const std::size_t place : route) {
        std::vector<Point>& free = unused[{part[place].from, part[place].to}];
        // Every ending has just one cycle through a given first position.
        if (place != 0) std::swap(free[odometer.choose(free.size())], free.back());
        cycle.push_back(free.back());
        free.pop_back();
      }
      for (std::size_t i = 0; i < cycle.size(); ++i) to[cycle[i]] = cycle[(i + 1) % cycle.size()];
      std::ranges::move(parts_of(without(part, route, 1)), std::back_inserter(parts));
    }
    visit(std::move(to));
  }
}

}  // namespace fewest::count
