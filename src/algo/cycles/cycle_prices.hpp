// Bounds a cycle packing by pricing its arcs: if every cycle costs at least `cheapest`, no packing
// has more cycles than the total price divided by that. The sums are in whole numbers, so the
// linear program only suggests prices, and its rounding errors cannot make a bound wrong.
#pragma once

#include "algo/cycles/multigraph.hpp"

namespace fewest::math {

__extension__ using Price = unsigned __int128;

struct SharedCycle {
  Cycle cycle;
  double share;
};

struct CyclePrices {
  /// One for each bundle.
  std::vector<std::uint64_t> prices;
  std::uint64_t cheapest = 1;
  Price total = 0;
  /// A fractional packing, largest share first.
  std::vector<SharedCycle> fractional;

  [[nodiscard]] std::size_t most_cycles() const {
    return static_cast<std::size_t>(total / cheapest);
  }
};

/// For reduced bundles, whose cycles have three arcs or more.
CyclePrices equal_prices(const Bundles& bundles);

/// From the packing's linear program, on Clp. `hints` are cycles that may be worth starting from.
CyclePrices optimal_prices(const Bundles& bundles, const std::vector<SharedCycle>& hints,
                           const Stop& stop);

struct CheapestPaths {
  static constexpr std::uint64_t unreached = std::uint64_t{1} << 62;
  std::vector<std::uint64_t> costs;
  /// The bundle by which each node is reached.
  std::vector<std::size_t> last;
};

CheapestPaths cheapest_paths(const Digraph& graph, const std::vector<std::uint64_t>& prices,
                             Point from);

}  // namespace fewest::math
