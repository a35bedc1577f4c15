// The linear program of a choice, solved roughly, and the exact bound that rough prices give.
//
// Give each arc a price p, and let m be the cost of the cheapest cycle through it. Along any cycle
// the shares p / m add up to 1 or more, so their sum over all arcs bounds every packing. That holds
// for any prices, and is worked out in whole numbers: floating point only suggests them.
#pragma once

#include "algo/budget.hpp"
#include "algo/cycles/cycle_list.hpp"

namespace fewest::math {

using Cost = std::uint64_t;
/// What a cycle is worth.
inline constexpr Cost one_cycle = Cost{1} << 30;
inline constexpr Cost endless_cost = Cost{1} << 62;

/// Never free, so that of equally cheap paths the shortest wins.
std::vector<Cost> whole_prices(const std::vector<double>& prices);
std::vector<double> in_cycles(const std::vector<Cost>& prices);

/// Rounded up. No cycle through the arc may cost less than `cheapest`.
inline Cost share_of(Cost price, Cost cheapest) {
  return (price * one_cycle + cheapest - 1) / cheapest;
}

/// Shares are at most `one_cycle`, and there are under 2^32 arcs, so this cannot overflow.
Cost total_of(const std::vector<Cost>& shares, const Counts& counts);

struct FractionalPacking {
  /// How often each listed cycle is taken. Together they may overdraw a bundle.
  std::vector<double> amounts;
  /// One for each bundle.
  std::vector<double> prices;

  /// A cycle is taken more while it costs under 1, and a price rises while its arc is overdrawn.
  void balance(const CycleList& cycles, const Counts& counts, int steps, const Stop& stop);

  /// The program's value lies near this, on either side.
  [[nodiscard]] double estimate(const CycleList& cycles, const Counts& counts) const;
  /// The amounts, cut down until they fit. No prices can give a bound below this.
  [[nodiscard]] double fitting(const CycleList& cycles, const Counts& counts) const;
};

}  // namespace fewest::math
