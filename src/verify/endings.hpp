// Splits all endings into cases by where some points go, and bounds each case.
#pragma once

#include "verify/refinement.hpp"

namespace fewest::proof {

/// Every cycle of misplaced points costs at least `cycle`. A place that is not listed is free.
struct Prices {
  Count cycle = 1;
  std::vector<std::pair<Point, Count>> of_places = {};
};
inline constexpr Count price_limit = Count{1} << 40;
inline constexpr std::size_t most_nested_cases = 256;

/// What to do with a case. Any answer is safe, so it may come from a file or from a search.
class Guide {
 public:
  Guide() = default;
  Guide(const Guide&) = delete;
  Guide& operator=(const Guide&) = delete;
  virtual ~Guide() = default;

  /// A point of the source, for a case for each place that it could take; or the prices that bound
  /// this case as it stands.
  virtual std::variant<Point, Prices> step(const Colouring& colouring, std::size_t depth) = 0;
};

/// Whether a move takes a point just one place along its axis.
bool moves_by_steps(const Goal& goal);
/// The pairs on each axis that must change their order.
std::array<Count, 2> pairs_to_cross(const Refiner& refiner, const Colouring& colouring, Work& work);
/// The misplaced points, less the most cycles that these prices allow.
Count swaps_by_prices(const Refiner& refiner, const Colouring& colouring, const Prices& prices,
                      Work& work);

Count least_over_cases(const Goal& goal, const Refiner& refiner, Guide& guide, Work& work);
Count by_endings(const Goal& goal, const Proof& proof, Work& work);

}  // namespace fewest::proof
