#include "algo/cycles/multigraph.hpp"

#include "algo/partition.hpp"

namespace fewest::math {
namespace {

std::uint64_t key_of(const Bundle& bundle) { return std::uint64_t{bundle.from} << 32 | bundle.to; }

std::size_t take_opposite_pairs(Bundles& bundles, std::vector<Join>& joins) {
  std::size_t pairs = 0;
  for (const Bundle& bundle : bundles)
    if (bundle.from < bundle.to && find_bundle(bundles, bundle.to, bundle.from))
      pairs += take_cycle(bundles, {bundle.from, bundle.to}, bundle.count, joins);
  std::erase_if(bundles, [](const Bundle& bundle) { return bundle.count == 0; });
  return pairs;
}

/// Bypasses nodes that have one way on, but never two neighbours in one pass.
bool bypass_forced_nodes(Bundles& bundles, std::vector<Join>& joins) {
  enum Role : std::uint8_t { free, bypassed, kept };
  const Digraph graph(bundles);
  std::vector<Role> roles(graph.nodes(), free);
  for (Point node = 0; node < graph.nodes(); ++node) {
    const Point next = graph.heads[graph.starts[node]];
    if (graph.starts[node + 1] - graph.starts[node] != 1 || roles[node] != free ||
        roles[next] == bypassed)
      continue;
    roles[node] = bypassed;
    roles[next] = kept;
  }
  bool changed = false;
  for (std::size_t i = 0; i < bundles.size(); ++i) {
    Bundle& bundle = bundles[i];
    if (roles[graph.tails[i]] == bypassed) bundle.count = 0;
    if (roles[graph.heads[i]] != bypassed) continue;
    joins.push_back({bundle.from, bundle.to, graph.names[graph.heads[graph.starts[graph.heads[i]]]],
                     bundle.count});
    bundle.to = joins.back().to;
    changed = true;
  }
  return changed;
}

/// One sweep over the paths of two arcs. In a dense graph, a search for each cycle would make that
/// sweep over again for each.
std::size_t take_triangles(Bundles& bundles, std::vector<Join>& joins, const Stop& stop) {
  const Digraph graph(bundles);
  std::vector<std::vector<std::size_t>> entering(graph.nodes());
  for (std::size_t i = 0; i < bundles.size(); ++i) entering[graph.heads[i]].push_back(i);
  std::vector<std::uint8_t> leads_back(graph.nodes());
  std::size_t triangles = 0;
  // A hub lies on as many of those paths as the square of its arcs.
  constexpr std::uint64_t most_steps = 200'000'000;
  std::uint64_t steps = 0;
  for (Point start = 0; start < graph.nodes() && steps < most_steps; ++start) {
    if (start % 64 == 63 && stop()) break;
    for (const std::size_t last : entering[start]) leads_back[graph.tails[last]] = 1;
    for (std::size_t first = graph.starts[start]; first < graph.starts[start + 1]; ++first) {
      const Point via = graph.heads[first];
      for (std::size_t second = graph.starts[via];
           second < graph.starts[via + 1] && bundles[first].count > 0; ++second, ++steps) {
        if (leads_back[graph.heads[second]] == 0 || bundles[second].count == 0) continue;
        triangles += take_cycle(bundles, {graph.names[start], graph.names[via], bundles[second].to},
                                bundles[first].count, joins);
        if (bundles[first].count > 0 && bundles[second].count > 0)
          leads_back[graph.heads[second]] = 0;
      }
    }
    for (const std::size_t last : entering[start]) leads_back[graph.tails[last]] = 0;
  }
  std::erase_if(bundles, [](const Bundle& bundle) { return bundle.count == 0; });
  return triangles;
}

class GreedyPacker {
 public:
  GreedyPacker(Bundles bundles, std::vector<Join>& joins)
      : bundles_(std::move(bundles)),
        graph_(bundles_),
        joins_(joins),
        reached_by_(graph_.nodes(), none) {}

  std::size_t run(const Stop& stop) {
    constexpr std::size_t most_steps = 30'000'000;
    for (std::size_t longest = 3; longest < 2 * graph_.nodes() && steps_ < most_steps;
         longest += longest / 3)
      for (Point node = 0; node < graph_.nodes() && steps_ < most_steps; ++node) {
        while (steps_ < most_steps && take_shortest_cycle(node, longest)) {
        }
        if (node % 64 == 0 && stop()) steps_ = most_steps;
      }
    take_all_by_walking();
    return cycles_;
  }

 private:
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  bool take_shortest_cycle(Point start, std::size_t longest) {
    std::vector<std::pair<Point, std::size_t>> queue{{start, 1}};
    for (std::size_t next = 0; next < queue.size() && reached_by_[start] == none; ++next) {
      const auto [node, length] = queue[next];
      for (std::size_t i = graph_.starts[node]; i < graph_.starts[node + 1]; ++i, ++steps_) {
        const Point head = graph_.heads[i];
        if (bundles_[i].count == 0 || reached_by_[head] != none ||
            (length == longest && head != start))
          continue;
        reached_by_[head] = i;
        queue.emplace_back(head, length + 1);
      }
    }
    Cycle cycle;
    for (Point node = start; reached_by_[start] != none && (cycle.empty() || node != start);
         node = graph_.tails[reached_by_[node]])
      cycle.push_back(graph_.names[node]);
    for (const auto& [node, length] : queue) reached_by_[node] = none;
    std::ranges::reverse(cycle);
    if (!cycle.empty()) cycles_ += take_cycle(bundles_, cycle, none, joins_);
    return !cycle.empty();
  }

  void take_all_by_walking() {
    std::vector<std::size_t> unused(graph_.starts);
    std::vector<bool> on_path(graph_.nodes());
    for (Point start = 0; start < graph_.nodes(); ++start) {
      on_path[start] = true;
      for (std::vector<Point> path{start}; !path.empty();) {
        const Point node = path.back();
        std::size_t& i = unused[node];
        while (i < graph_.starts[node + 1] && bundles_[i].count == 0) ++i;
        if (i == graph_.starts[node + 1]) break;
        const Point head = graph_.heads[i];
        if (!on_path[head]) {
          on_path[head] = true;
          path.push_back(head);
          continue;
        }
        Cycle cycle;
        for (; path.back() != head; path.pop_back()) {
          cycle.push_back(graph_.names[path.back()]);
          on_path[path.back()] = false;
        }
        cycle.push_back(graph_.names[head]);
        std::ranges::reverse(cycle);
        cycles_ += take_cycle(bundles_, cycle, none, joins_);
      }
    }
  }

  Bundles bundles_;
  Digraph graph_;
  std::vector<Join>& joins_;
  std::vector<std::size_t> reached_by_;
  std::size_t steps_ = 0;
  std::size_t cycles_ = 0;
};

}  // namespace

std::size_t sort_and_merge(Bundles& bundles) {
  std::ranges::sort(bundles, {}, key_of);
  std::size_t loops = 0;
  std::size_t kept = 0;
  for (const Bundle bundle : bundles) {
    if (bundle.from == bundle.to)
      loops += bundle.count;
    else if (kept > 0 && key_of(bundles[kept - 1]) == key_of(bundle))
      bundles[kept - 1].count += bundle.count;
    else if (bundle.count > 0)
      bundles[kept++] = bundle;
  }
  bundles.resize(kept);
  return loops;
}

std::size_t arc_count(const Bundles& bundles) {
  std::size_t arcs = 0;
  for (const Bundle& bundle : bundles) arcs += bundle.count;
  return arcs;
}

std::vector<std::size_t> counts_of(const Bundles& bundles) {
  std::vector<std::size_t> counts(bundles.size());
  std::ranges::transform(bundles, counts.begin(), &Bundle::count);
  return counts;
}

std::optional<std::size_t> find_bundle(const Bundles& bundles, Point from, Point to) {
  const auto found = std::ranges::lower_bound(bundles, key_of({from, to, 0}), {}, key_of);
  return found != bundles.end() && found->from == from && found->to == to
             ? std::optional<std::size_t>(found - bundles.begin())
             : std::nullopt;
}

std::size_t reduce(Bundles& bundles, std::vector<Join>& joins) {
  std::size_t cycles = 0;
  for (bool changed = true; changed; changed = bypass_forced_nodes(bundles, joins)) {
    cycles += sort_and_merge(bundles);
    cycles += take_opposite_pairs(bundles, joins);
  }
  return cycles;
}

std::size_t take_cycle(Bundles& bundles, const Cycle& cycle, std::size_t times,
                       std::vector<Join>& joins) {
  const auto count_at = [&](std::size_t i) -> std::size_t& {
    return bundles[find_bundle(bundles, cycle[i], cycle[(i + 1) % cycle.size()]).value()].count;
  };
  for (std::size_t i = 0; i < cycle.size(); ++i) times = std::min(times, count_at(i));
  for (std::size_t i = 0; i < cycle.size() && times > 0; ++i) {
    count_at(i) -= times;
    if (i > 0) joins.push_back({cycle[0], cycle[i], cycle[(i + 1) % cycle.size()], times});
  }
  return times;
}

std::vector<Bundles> connected_parts(const Bundles& bundles) {
  const Digraph graph(bundles);
  Partition partition(graph.nodes());
  for (std::size_t i = 0; i < bundles.size(); ++i) partition.unite(graph.tails[i], graph.heads[i]);
  std::vector<Bundles> parts(graph.nodes());
  for (std::size_t i = 0; i < bundles.size(); ++i)
    parts[partition.find(graph.tails[i])].push_back(bundles[i]);
  std::erase_if(parts, [](const Bundles& part) { return part.empty(); });
  return parts;
}

Digraph::Digraph(const Bundles& bundles) : tails(bundles.size()), heads(bundles.size()) {
  names.reserve(bundles.size());
  starts.reserve(bundles.size() + 1);
  for (std::size_t i = 0; i < bundles.size(); ++i) {
    if (names.empty() || names.back() != bundles[i].from) {
      names.push_back(bundles[i].from);
      starts.push_back(i);
    }
    tails[i] = static_cast<Point>(names.size() - 1);
  }
  starts.push_back(bundles.size());
  for (std::size_t i = 0; i < bundles.size(); ++i)
    heads[i] = static_cast<Point>(std::ranges::lower_bound(names, bundles[i].to) - names.begin());
}

std::size_t pack_greedily(Bundles bundles, std::vector<Join>& joins, const Stop& stop) {
  constexpr std::size_t bundles_worth_a_sweep = 10'000;
  const std::size_t triangles =
      bundles.size() >= bundles_worth_a_sweep ? take_triangles(bundles, joins, stop) : 0;
  return triangles + GreedyPacker(std::move(bundles), joins).run(stop);
}

}  // namespace fewest::math
