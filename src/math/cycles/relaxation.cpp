#include "math/cycles/relaxation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/random.hpp"
#include "math/cycles/cycle_prices.hpp"

namespace fewest::math {
namespace {

using Cost = std::uint64_t;
constexpr Cost one = Cost{1} << 30;
constexpr Cost unreached = Cost{1} << 62;
/// Nodes settled in one round, over all its searches. A larger graph gets only shallow ones.
constexpr std::size_t most_settled = 9'000'000;

/// Never free, so that of equally cheap paths the shortest wins.
std::vector<Cost> whole_prices(const std::vector<double>& prices) {
  std::vector<Cost> whole;
  for (const double price : prices)
    whole.push_back(1 + static_cast<Cost>(std::clamp(price, 0.0, 2.0) * one));
  return whole;
}

std::uint64_t hash_of(std::span<const Point> cycle) {
  return std::accumulate(cycle.begin(), cycle.end(), std::uint64_t{0},
                         [](std::uint64_t sum, Point bundle) { return sum + mix(bundle + 1); });
}

/// Dijkstra's search, which costs only as much as it reaches.
class Ball {
 public:
  explicit Ball(std::size_t nodes) : costs(nodes, unreached), last(nodes) {}

  /// `for_each_arc(node, visit)` gives each bundle and where it leads. Returns a radius: every cost
  /// below it is exact, and no other node is nearer than it.
  template <class ForEachArc>
  Cost grow(Point centre, Cost radius, std::size_t most_nodes, const std::vector<Cost>& prices,
            ForEachArc for_each_arc) {
    for (const Point node : touched_) costs[node] = unreached;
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
        if (costs[next] == unreached) touched_.push_back(next);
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
    Cost cheapest = unreached;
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
    : bundles_(bundles),
      most_nodes_(most_nodes),
      graph_(bundles),
      entering_(graph_.nodes()),
      prices_(bundles.size(), 0.02),
      shares_(bundles.size(), 1),
      bound_(static_cast<double>(arc_count(bundles))),
      most_cycles_(arc_count(bundles)) {
  for (Point i = 0; i < bundles.size(); ++i) entering_[graph_.heads[i]].push_back(i);
}

double Relaxation::taken() const { return std::accumulate(amounts_.begin(), amounts_.end(), 0.0); }

bool Relaxation::is_too_large() const { return graph_.nodes() > most_nodes_; }

void Relaxation::improve(const Stop& stop) {
  if (cycles_.size() > 0) balance(stop);
  const double before = bound_;
  price(stop);

  idle_rounds_ = bound_ < before - std::max(0.01, 1e-4 * bound_) ? 0 : idle_rounds_ + 1;
  constexpr std::size_t patience = 20;
  const bool is_close =
      std::abs(bound_ - taken()) < 2e-3 * bound_ + 0.05 &&
      (idle_rounds_ > 0 || taken() > static_cast<double>(most_cycles_) - 5e-4 * bound_);
  settled_ = is_too_large() || idle_rounds_ >= patience || is_close;
}

void Relaxation::price(const Stop& stop) {
  const std::vector<Cost> prices = whole_prices(prices_);
  std::vector<double> shares(prices.size());
  Price total = 0;
  Ball ball(graph_.nodes());
  Ball backward(is_too_large() ? graph_.nodes() : 0);
  // Two small balls that grow towards each other see twice as far as one.
  const std::size_t ball_nodes =
      is_too_large() ? std::min(most_nodes_, most_settled / (graph_.nodes() + prices.size()))
                     : graph_.nodes();
  constexpr Cost limit = one + one / 16;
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
      const Cost share = (prices[closing] * one + cheapest - 1) / cheapest;
      shares[closing] = static_cast<double>(share) / one;
      total += Price{share} * bundles_[closing].count;
      if (way >= radius || cheapest >= one) continue;
      cycle.assign(1, closing);
      for (Point node = graph_.tails[closing]; node != start; node = graph_.tails[ball.last[node]])
        cycle.push_back(ball.last[node]);
      std::ranges::reverse(cycle);
      if (known_.insert(hash_of(cycle)).second) cycles_.add(cycle);
    }
  }
  const bool is_first = amounts_.empty();
  amounts_.resize(cycles_.size());
  if (is_first) prices_ = shares;
  if (const double bound = static_cast<double>(total) / one; bound <= bound_ || is_first) {
    bound_ = bound;
    most_cycles_ = std::min(most_cycles_, static_cast<std::size_t>(total / one));
    shares_ = std::move(shares);
  }
}

/// Chambolle and Pock's primal-dual steps, restarted from their mean: a cycle is taken more while
/// it costs under 1, and an arc's price rises while it is overdrawn.
void Relaxation::balance(const Stop& stop) {
  constexpr int steps = 120;
  const double scale =
      8 * static_cast<double>(arc_count(bundles_)) / static_cast<double>(bundles_.size());
  std::vector<double> price_steps(prices_.size());
  for (std::size_t cycle = 0; cycle < cycles_.size(); ++cycle)
    for (const Point bundle : cycles_[cycle]) ++price_steps[bundle];
  for (double& step : price_steps) step = 1 / (scale * std::max(step, 1.0));
  std::vector<double> loads(prices_.size());
  std::vector<double> mean_prices(prices_.size());
  std::vector<double> mean_amounts(amounts_.size());
  for (int step = 0; step < steps; ++step) {
    if (step % 16 == 0 && stop()) return;
    for (std::size_t cycle = 0; cycle < cycles_.size(); ++cycle) {
      double gain = 1;
      for (const Point bundle : cycles_[cycle]) gain -= prices_[bundle];
      const double before = amounts_[cycle];
      if (before == 0 && gain <= 0) continue;
      amounts_[cycle] =
          std::max(0.0, before + scale * gain / static_cast<double>(cycles_[cycle].size()));
      mean_amounts[cycle] += amounts_[cycle] / steps;
      for (const Point bundle : cycles_[cycle]) loads[bundle] += 2 * amounts_[cycle] - before;
    }
    for (std::size_t i = 0; i < prices_.size(); ++i) {
      prices_[i] =
          std::max(0.0, prices_[i] + price_steps[i] * (std::exchange(loads[i], 0) -
                                                       static_cast<double>(bundles_[i].count)));
      mean_prices[i] += prices_[i] / steps;
    }
  }
  prices_ = std::move(mean_prices);
  amounts_ = std::move(mean_amounts);
  forget_dear_cycles();
}

void Relaxation::forget_dear_cycles() {
  CycleList kept;
  for (std::size_t cycle = 0; cycle < cycles_.size(); ++cycle) {
    double cost = 0;
    for (const Point bundle : cycles_[cycle]) cost += prices_[bundle];
    if (amounts_[cycle] == 0 && cost > 1.1) {
      known_.erase(hash_of(cycles_[cycle]));
      continue;
    }
    amounts_[kept.size()] = amounts_[cycle];
    kept.add(cycles_[cycle]);
  }
  amounts_.resize(kept.size());
  cycles_ = std::move(kept);
}

/// Each cycle is listed from its smallest node, depth first, where the way back allows it. The
/// limit on the cost rises for as long as the list stays short enough.
CycleList Relaxation::cheap_cycles(std::size_t most, const Stop& stop) const {
  std::vector<double> blended = shares_;
  // Arcs that cost nothing would make ever longer cycles look cheap.
  const double least = 0.15 * bound_ / static_cast<double>(arc_count(bundles_));
  for (double& price : blended) price = std::max(price, least);
  const std::vector<Cost> prices = whole_prices(blended);
  CycleList listed;
  Ball way_back(graph_.nodes());
  std::vector<bool> on_path(graph_.nodes());
  std::vector<Point> path;
  for (Cost limit = one + one / 32; limit < 2 * one; limit += (limit - one) / 2 + one / 32) {
    CycleList found;
    std::size_t steps_left = 300 * most;
    for (Point start = 0; start < graph_.nodes() && found.size() < most && steps_left > 0;
         ++start) {
      if (start % 64 == 0 && stop()) return listed;
      way_back.grow(start, limit, graph_.nodes(), prices, [&](Point node, auto visit) {
        for (const Point bundle : entering_[node])
          if (graph_.tails[bundle] > start) visit(bundle, graph_.tails[bundle]);
      });
      const auto go_on = [&](const auto& again, Point node, Cost cost) -> void {
        constexpr std::size_t longest = 64;
        for (std::size_t i = graph_.starts[node];
             i < graph_.starts[node + 1] && steps_left > 0 && found.size() < most;
             ++i, steps_left -= steps_left > 0 ? 1 : 0) {
          const Point head = graph_.heads[i];
          if (on_path[head] || cost + prices[i] + way_back.costs[head] > limit ||
              path.size() == longest)
            continue;
          path.push_back(static_cast<Point>(i));
          on_path[head] = head != start;
          if (head == start)
            found.add(path);
          else
            again(again, head, cost + prices[i]);
          on_path[head] = false;
          path.pop_back();
        }
      };
      go_on(go_on, start, 0);
    }
    if (found.size() == most || steps_left == 0) break;
    listed = std::move(found);
    if (2 * listed.size() > most) break;
  }
  std::unordered_set<std::uint64_t> seen;
  for (std::size_t cycle = 0; cycle < listed.size(); ++cycle) seen.insert(hash_of(listed[cycle]));
  for (std::size_t cycle = 0; cycle < cycles_.size(); ++cycle)
    if (!seen.contains(hash_of(cycles_[cycle]))) listed.add(cycles_[cycle]);
  return listed;
}

}  // namespace fewest::math
