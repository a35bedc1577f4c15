#include "algo/cycles/cycle_prices.hpp"

#include <ClpSimplex.hpp>
#include <queue>

namespace fewest::math {
namespace {

constexpr std::uint64_t unit_price = std::uint64_t{1} << 32;

/// Maximise the cycles taken, with each bundle's count as a capacity. There are too many cycles to
/// list, so those that look too cheap at the current prices are added round by round.
class PackingProgram {
 public:
  explicit PackingProgram(const Bundles& bundles) : bundles_(bundles), graph_(bundles) {
    model_.setLogLevel(0);
    model_.resize(static_cast<int>(bundles.size()), 0);
    for (std::size_t i = 0; i < bundles.size(); ++i)
      model_.setRowBounds(static_cast<int>(i), -COIN_DBL_MAX,
                          static_cast<double>(bundles[i].count));
    model_.setPerturbation(50);
  }

  void offer(Cycle cycle) {
    std::ranges::rotate(cycle, std::ranges::min_element(cycle));
    std::vector<int> rows;
    for (std::size_t i = 0; i < cycle.size(); ++i) {
      const auto row = find_bundle(bundles_, cycle[i], cycle[(i + 1) % cycle.size()]);
      if (!row) return;
      rows.push_back(static_cast<int>(*row));
    }
    if (!known_.insert(cycle).second) return;
    cycles_.push_back(std::move(cycle));
    new_rows_.insert(new_rows_.end(), rows.begin(), rows.end());
    new_starts_.push_back(static_cast<CoinBigIndex>(new_rows_.size()));
  }

  CyclePrices solve(const Stop& stop) {
    CyclePrices best = equal_prices(bundles_);
    const auto has_opposite = [&](const Bundle& arc) {
      return find_bundle(bundles_, arc.to, arc.from).has_value();
    };
    if (any_of(bundles_, has_opposite)) best.cheapest = 2;
    CyclePrices current{std::vector<std::uint64_t>(bundles_.size(), 1), 1, arc_count(bundles_), {}};
    while (offer_cheap_cycles(current, stop)) {
      if (current.total * best.cheapest < best.total * current.cheapest) best = current;
      if (new_rows_.empty() || !optimise(stop)) break;
      read_prices(current);
    }
    for (int column = 0; column < model_.numberColumns(); ++column)
      if (const double share = model_.primalColumnSolution()[column]; share > 1e-6)
        best.fractional.push_back({cycles_[column], share});
    std::ranges::stable_sort(best.fractional, std::greater{}, &SharedCycle::share);
    return best;
  }

 private:
  /// Also sets `prices.cheapest`, exactly. False if stopped before that is known.
  bool offer_cheap_cycles(CyclePrices& prices, const Stop& stop) {
    constexpr std::uint64_t cheap = unit_price - unit_price / 1'000'000;
    prices.cheapest = CheapestPaths::unreached;
    std::vector<std::vector<std::size_t>> entering(graph_.nodes());
    for (std::size_t i = 0; i < bundles_.size(); ++i) entering[graph_.heads[i]].push_back(i);
    for (Point start = 0; start < graph_.nodes(); ++start) {
      if (start % 32 == 0 && stop()) return false;
      const CheapestPaths paths = cheapest_paths(graph_, prices.prices, start);
      for (const std::size_t closing : entering[start]) {
        const std::uint64_t cost = paths.costs[graph_.tails[closing]] + prices.prices[closing];
        prices.cheapest = std::min(prices.cheapest, cost);
        if (cost >= cheap) continue;
        Cycle cycle{graph_.names[start]};
        for (Point node = graph_.tails[closing]; node != start;
             node = graph_.tails[paths.last[node]])
          cycle.push_back(graph_.names[node]);
        std::ranges::reverse(cycle);
        offer(std::move(cycle));
      }
    }
    return true;
  }

  bool optimise(const Stop& stop) {
    const std::size_t count = new_starts_.size() - 1;
    const std::vector<double> ones(new_rows_.size(), 1);
    const std::vector<double> gains(count, -1);
    model_.addColumns(static_cast<int>(count), nullptr, nullptr, gains.data(), new_starts_.data(),
                      new_rows_.data(), ones.data());
    new_rows_.clear();
    new_starts_.resize(1);
    constexpr int iterations_between_checks = 1000;
    model_.setMaximumIterations(iterations_between_checks);
    while (!stop()) {
      model_.primal();
      if (!model_.isIterationLimitReached()) return true;
    }
    return false;
  }

  void read_prices(CyclePrices& prices) const {
    prices.total = 0;
    for (std::size_t i = 0; i < bundles_.size(); ++i) {
      const double dual = -model_.dualRowSolution()[i];
      // Never free, so that of equally cheap paths the shortest wins.
      prices.prices[i] =
          1 + (dual > 0 ? static_cast<std::uint64_t>(std::min(dual, 1.0) * unit_price) : 0);
      prices.total += Price{prices.prices[i]} * bundles_[i].count;
    }
  }

  const Bundles& bundles_;
  Digraph graph_;
  ClpSimplex model_;
  std::vector<Cycle> cycles_;
  std::set<Cycle> known_;
  std::vector<CoinBigIndex> new_starts_{0};
  std::vector<int> new_rows_;
};

}  // namespace

CyclePrices equal_prices(const Bundles& bundles) {
  return {std::vector<std::uint64_t>(bundles.size(), 1), 3, arc_count(bundles), {}};
}

CyclePrices optimal_prices(const Bundles& bundles, const std::vector<SharedCycle>& hints,
                           const Stop& stop) {
  PackingProgram program(bundles);
  for (const SharedCycle& hint : hints) program.offer(hint.cycle);
  return program.solve(stop);
}

CheapestPaths cheapest_paths(const Digraph& graph, const std::vector<std::uint64_t>& prices,
                             Point from) {
  CheapestPaths paths{std::vector(graph.nodes(), CheapestPaths::unreached),
                      std::vector<std::size_t>(graph.nodes())};
  using Reached = std::pair<std::uint64_t, Point>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
  open.emplace(paths.costs[from] = 0, from);
  while (!open.empty()) {
    const auto [cost, node] = open.top();
    open.pop();
    for (std::size_t i = graph.starts[node];
         cost == paths.costs[node] && i < graph.starts[node + 1]; ++i) {
      if (cost + prices[i] >= paths.costs[graph.heads[i]]) continue;
      paths.last[graph.heads[i]] = i;
      open.emplace(paths.costs[graph.heads[i]] = cost + prices[i], graph.heads[i]);
    }
  }
  return paths;
}

}  // namespace fewest::math
