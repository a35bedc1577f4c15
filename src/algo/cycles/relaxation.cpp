#include "algo/cycles/relaxation.hpp"

#include "core/random.hpp"

namespace fewest::math {
namespace {

/// Nodes settled in one round, over all its searches. A larger graph gets only shallow ones.
constexpr std::size_t most_settled = 9'000'000;

std::uint64_t hash_of(std::span<const Point> cycle) {
  return std::accumulate(cycle.begin(), cycle.end(), std::uint64_t{0},
                         [](std::uint64_t sum, Point bundle) { return sum + mix(bundle + 1); });
}

/// Dijkstra's search, which costs only as much as it reaches.
class Ball {
 public:
  explicit Ball(std::size_t nodes) : costs(nodes, endless_cost), last(nodes) {}

  /// `for_each_arc(node, visit)` gives each bundle and where it leads. Returns a radius: every cost
  /// below it is exact, and no other node is nearer than it.
  template <class ForEachArc>
  Cost grow(Point centre, Cost radius, std::size_t most_nodes, const std::vector<Cost>& prices,
            ForEachArc for_each_arc) {
    for (const Point node : touched_) costs[node] = endless_cost;
    touched_.assign(1, centre);
    open_.assign(1, {costs[centre] = 0, centre});
    while (!open_.empty()) {
      std::ranges::pop_heap(open_, std::greater{});
      const Cost cost = open_.back().first;
      const Point node = open_.back().second;
      open_.pop_back();
      if (cost != costs[node]) continue;
      if (most_nodes-- == 0) return cost;
      for_each_arc(node, [&](Point bundle, Point next) {
        if (cost + prices[bundle] >= std::min(costs[next], radius)) return;
        if (costs[next] == endless_cost) touched_.push_back(next);
        last[next] = bundle;
        open_.emplace_back(costs[next] = cost + prices[bundle], next);
        std::ranges::push_heap(open_, std::greater{});
      });
    }
    return radius;
  }

  /// The cheapest way from this ball's centre to that of `other`, which grew backward, through a
  /// node that both have reached. It is the true one if it is below the two radii together.
  [[nodiscard]] Cost meeting(const Ball& other) const {
    Cost cheapest = endless_cost;
    for (const Point node : other.touched_)
      cheapest = std::min(cheapest, costs[node] + other.costs[node]);
    return cheapest;
  }

  std::vector<Cost> costs;
  std::vector<Point> last;

 private:
  std::vector<Point> touched_;
  std::vector<std::pair<Cost, Point>> open_;
};

}  // namespace

Relaxation::Relaxation(const Bundles& bundles, std::size_t most_nodes)
    : counts_(counts_of(bundles)),
      most_nodes_(most_nodes),
      graph_(bundles),
      entering_(graph_.nodes()),
      program_{{}, std::vector(bundles.size(), 0.02)},
      shares_(bundles.size(), one_cycle),
      total_(total_of(shares_, counts_)) {
  for (Point i = 0; i < bundles.size(); ++i) entering_[graph_.heads[i]].push_back(i);
}

bool Relaxation::is_too_large() const { return graph_.nodes() > most_nodes_; }

bool Relaxation::is_final() const {
  return settled_ && (is_too_large() || fitting_ > static_cast<double>(most_cycles()) - 1e-3);
}

void Relaxation::improve(const Stop& stop, int steps) {
  if (cycles_.size() > 0) {
    program_.balance(cycles_, counts_, steps, stop);
    fitting_ = std::max(fitting_, program_.fitting(cycles_, counts_));
    estimate_ = program_.estimate(cycles_, counts_);
    forget_dear_cycles();
  }
  const double before = bound();
  price(stop);

  idle_rounds_ = bound() < before - std::max(0.01, 1e-4 * before) ? 0 : idle_rounds_ + 1;
  constexpr std::size_t patience = 20;
  settled_ =
      is_too_large() || idle_rounds_ >= patience || bound() - fitting_ < 5e-4 * bound() + 0.05;
}

void Relaxation::price(const Stop& stop) {
  const std::vector<Cost> prices = whole_prices(program_.prices);
  std::vector<Cost> shares(prices.size());
  Ball ball(graph_.nodes());
  Ball backward(is_too_large() ? graph_.nodes() : 0);
  // Two small balls that grow towards each other see twice as far as one.
  const std::size_t ball_nodes =
      is_too_large() ? std::min(most_nodes_, most_settled / (graph_.nodes() + prices.size()))
                     : graph_.nodes();
  constexpr Cost limit = one_cycle + one_cycle / 16;
  std::vector<Point> cycle;
  for (Point start = 0; start < graph_.nodes(); ++start) {
    if (start % 64 == 0 && stop()) return;
    const Cost radius = ball.grow(start, limit, ball_nodes, prices, [&](Point node, auto visit) {
      for (std::size_t i = graph_.starts[node]; i < graph_.starts[node + 1]; ++i)
        visit(static_cast<Point>(i), graph_.heads[i]);
    });
    for (const Point closing : entering_[start]) {
      const Cost way = ball.costs[graph_.tails[closing]];
      Cost least_way = std::min(way, radius);
      if (way >= radius && radius < limit) {
        const Cost back = backward.grow(graph_.tails[closing], limit, ball_nodes, prices,
                                        [&](Point node, auto visit) {
                                          for (const Point bundle : entering_[node])
                                            visit(bundle, graph_.tails[bundle]);
                                        });
        least_way = std::min({ball.meeting(backward), radius + back, limit});
      }
      const Cost cheapest = least_way + prices[closing];
      shares[closing] = share_of(prices[closing], cheapest);
      if (way >= radius || cheapest >= one_cycle) continue;
      cycle.assign(1, closing);
      for (Point node = graph_.tails[closing]; node != start; node = graph_.tails[ball.last[node]])
        cycle.push_back(ball.last[node]);
      std::ranges::reverse(cycle);
      if (known_.insert(hash_of(cycle)).second) cycles_.add(cycle);
    }
  }
  if (program_.amounts.empty()) program_.prices = in_cycles(shares);
  program_.amounts.resize(cycles_.size());
  if (const Cost total = total_of(shares, counts_); total <= total_) {
    total_ = total;
    shares_ = std::move(shares);
  }
}

void Relaxation::forget_dear_cycles() {
  std::vector<double>& amounts = program_.amounts;
  CycleList kept;
  for (std::size_t cycle = 0; cycle < cycles_.size(); ++cycle) {
    if (amounts[cycle] == 0 && cost_of(cycles_[cycle], program_.prices) > 1.1) {
      known_.erase(hash_of(cycles_[cycle]));
      continue;
    }
    amounts[kept.size()] = amounts[cycle];
    kept.add(cycles_[cycle]);
  }
  amounts.resize(kept.size());
  cycles_ = std::move(kept);
}

/// All of them, or nothing if they are too many or too long. Each is listed from its smallest node,
/// depth first, where the way back allows it.
std::optional<CycleList> Relaxation::cycles_within(Cost limit, std::size_t most,
                                                   const Stop& stop) const {
  CycleList found;
  Ball way_back(graph_.nodes());
  std::vector<bool> on_path(graph_.nodes());
  std::vector<Point> path;
  std::uint64_t steps = 0;
  for (Point start = 0; start < graph_.nodes(); ++start) {
    way_back.grow(start, limit + 1, graph_.nodes(), shares_, [&](Point node, auto visit) {
      for (const Point bundle : entering_[node])
        if (graph_.tails[bundle] > start) visit(bundle, graph_.tails[bundle]);
    });
    const auto go_on = [&](const auto& again, Point node, Cost cost) -> bool {
      constexpr std::size_t longest = 500;
      if (path.size() == longest) return false;
      for (std::size_t i = graph_.starts[node]; i < graph_.starts[node + 1]; ++i) {
        if (++steps % 65'536 == 0 && (steps > std::uint64_t{300} * most || stop())) return false;
        const Point head = graph_.heads[i];
        if (cost + shares_[i] + way_back.costs[head] > limit || on_path[head]) continue;
        path.push_back(static_cast<Point>(i));
        on_path[head] = head != start;
        if (head == start) found.add(path);
        if (head == start ? found.size() > most : !again(again, head, cost + shares_[i]))
          return false;
        on_path[head] = false;
        path.pop_back();
      }
      return true;
    };
    if ((start % 64 == 0 && stop()) || !go_on(go_on, start, 0)) return std::nullopt;
  }
  return found;
}

/// The cycles of a packing cost the total together, and each at least 1, which limits what any one
/// of them can cost over 1.
Cost Relaxation::slack_for(std::size_t goal) const {
  return total_ - std::min(total_, goal * one_cycle);
}

std::optional<CycleList> Relaxation::all_cycles_for(std::size_t goal, std::size_t most,
                                                    const Stop& stop) const {
  return cycles_within(one_cycle + slack_for(goal), most, stop);
}

/// The limit on the cost rises for as long as the list stays short enough.
CycleList Relaxation::cheap_cycles(std::size_t most, std::size_t goal, const Stop& stop) const {
  const Cost slack = slack_for(goal);
  CycleList listed;
  for (Cost over = one_cycle / 32; over < 4 * one_cycle; over += over / 4 + one_cycle / 32) {
    std::optional<CycleList> found = cycles_within(one_cycle + std::min(over, slack), most, stop);
    if (!found) break;
    listed = std::move(*found);
    if (over >= slack) return listed;
    if (2 * listed.size() > most) break;
  }
  std::unordered_set<std::uint64_t> missing = known_;
  for (std::size_t cycle = 0; cycle < listed.size(); ++cycle) missing.erase(hash_of(listed[cycle]));
  for (std::size_t cycle = 0; cycle < cycles_.size(); ++cycle)
    if (program_.amounts[cycle] > 0 && missing.contains(hash_of(cycles_[cycle])))
      listed.add(cycles_[cycle]);
  return listed;
}

}  // namespace fewest::math
