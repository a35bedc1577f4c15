#include "algo/cycles/fractional_packing.hpp"

namespace fewest::math {

std::vector<Cost> whole_prices(const std::vector<double>& prices) {
  std::vector<Cost> whole(prices.size());
  std::ranges::transform(prices, whole.begin(), [](double price) {
    return 1 + static_cast<Cost>((price > 0 ? std::min(price, 2.0) : 0) * one_cycle);
  });
  return whole;
}

std::vector<double> in_cycles(const std::vector<Cost>& prices) {
  std::vector<double> rough(prices.size());
  std::ranges::transform(prices, rough.begin(),
                         [](Cost price) { return static_cast<double>(price) / one_cycle; });
  return rough;
}

Cost total_of(const std::vector<Cost>& shares, const Counts& counts) {
  return std::inner_product(shares.begin(), shares.end(), counts.begin(), Cost{0});
}

/// Chambolle and Pock's primal-dual steps. Each is taken twice as far and then drawn back towards
/// the start, ever less, as in Halpern's iteration.
void FractionalPacking::balance(const CycleList& cycles, const Counts& counts, int steps,
                                const Stop& stop) {
  const std::vector<double> capacities(counts.begin(), counts.end());
  const double scale =
      8 * std::max(1.0, std::accumulate(capacities.begin(), capacities.end(), 0.0) /
                            static_cast<double>(counts.size()));
  std::vector<double> amount_steps(cycles.size());
  std::vector<double> price_steps(prices.size());
  for (std::size_t cycle = 0; cycle < cycles.size(); ++cycle) {
    amount_steps[cycle] = scale / static_cast<double>(cycles[cycle].size());
    for (const Point bundle : cycles[cycle]) ++price_steps[bundle];
  }
  for (double& step : price_steps) step = 1 / (scale * std::max(step, 1.0));
  const FractionalPacking start = *this;
  FractionalPacking now = *this;
  std::vector<double> loads(prices.size());
  for (int step = 0; step < steps && (step % 16 != 15 || !stop()); ++step) {
    const double pull = 1.0 / (step + 2);
    for (std::size_t cycle = 0; cycle < cycles.size(); ++cycle) {
      const std::span<const Point> bundles = cycles[cycle];
      const double before = now.amounts[cycle];
      amounts[cycle] =
          std::max(0.0, before + amount_steps[cycle] * (1 - cost_of(bundles, now.prices)));
      const double beyond = 2 * amounts[cycle] - before;
      now.amounts[cycle] = beyond + pull * (start.amounts[cycle] - beyond);
      if (beyond == 0) continue;
      for (const Point bundle : bundles) loads[bundle] += beyond;
    }
    for (std::size_t i = 0; i < prices.size(); ++i) {
      prices[i] = std::max(
          0.0, now.prices[i] + price_steps[i] * (std::exchange(loads[i], 0) - capacities[i]));
      const double beyond = 2 * prices[i] - now.prices[i];
      now.prices[i] = beyond + pull * (start.prices[i] - beyond);
    }
  }
}

double FractionalPacking::estimate(const CycleList& cycles, const Counts& counts) const {
  double value = 0;
  for (std::size_t i = 0; i < counts.size(); ++i)
    value += prices[i] * static_cast<double>(counts[i]);
  for (std::size_t cycle = 0; cycle < cycles.size(); ++cycle)
    value += amounts[cycle] * (1 - cost_of(cycles[cycle], prices));
  return value;
}

double FractionalPacking::fitting(const CycleList& cycles, const Counts& counts) const {
  std::vector<double> loads(counts.size());
  for (std::size_t cycle = 0; cycle < cycles.size(); ++cycle)
    for (const Point bundle : cycles[cycle]) loads[bundle] += amounts[cycle];
  double value = 0;
  for (std::size_t cycle = 0; cycle < cycles.size(); ++cycle) {
    double part = 1;
    for (const Point bundle : cycles[cycle])
      if (const auto count = static_cast<double>(counts[bundle]); loads[bundle] > count)
        part = std::min(part, count / loads[bundle]);
    value += part * amounts[cycle];
  }
  return value;
}

}  // namespace fewest::math
