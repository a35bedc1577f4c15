// Local search among the cheapest cycles: one is taken, and those in its way are turned out.
#pragma once

#include "algo/budget.hpp"
#include "algo/cycles/cycle_list.hpp"
#include "core/random.hpp"

namespace fewest::math {

class Annealing {
 public:
  enum class Manner : std::uint8_t {
    /// Warm, for where many arcs must be left over.
    plain,
    /// For where nearly every arc can be used, and the last few must wander until they meet. Left
    /// alone they would stay where cycles are scarce, so an arc gets cheaper while it is left over.
    insistent,
  };

  /// `shares` are a relaxation's, in cycles. The cycles must outlive this.
  Annealing(const CycleList& cycles, const Counts& counts, const std::vector<double>& shares,
            Manner manner, std::uint64_t seed);

  /// Warms the choice at hand and cools it again, and returns the best that it held. It ends early
  /// with `enough` cycles.
  Choice run(std::uint64_t steps, std::size_t enough, const Stop& stop);

 private:
  void step(double temperature);
  void take(Point cycle);
  void release(Point cycle);
  void adjust_rents();
  [[nodiscard]] float gain(Point cycle) const { return 1 - cost_of(cycles_[cycle], rents_); }

  const CycleList& cycles_;
  Manner manner_;
  std::vector<std::vector<Point>> through_;
  /// What an arc might be worth to other cycles, at first and by now.
  std::vector<float> first_rents_;
  std::vector<float> rents_;
  Counts free_;
  /// For each bundle, the cycle on each arc that is taken.
  std::vector<std::vector<Point>> owners_;
  std::size_t taken_ = 0;
  /// The bundles that have a free arc and a cycle on offer, and the place of each in that list.
  std::vector<Point> open_;
  std::vector<Point> place_;
  Random random_;
};

}  // namespace fewest::math
