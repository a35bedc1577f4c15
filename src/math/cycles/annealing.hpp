// Local search for a packing. Arcs that no chosen cycle takes stay balanced, so it is enough to
// choose as many listed cycles as fit, and to pack the rest greedily.
#pragma once

#include "base/random.hpp"
#include "math/cycles/relaxation.hpp"

namespace fewest::math {

class Annealing {
 public:
  /// `shares` are a relaxation's. The bundles and the cycles must outlive this.
  Annealing(const Bundles& bundles, const CycleList& cycles, const std::vector<double>& shares,
            std::uint64_t seed);

  /// Warms the choice at hand and cools it again, and returns the most cycles that it held.
  /// Where nearly every arc can be used, warming `gently` does better. It ends early with `enough`
  /// of them.
  std::vector<Cycle> run(std::uint64_t steps, bool gently, std::size_t enough, const Stop& stop);

 private:
  static constexpr Point none = ~Point{0};

  /// One use of a listed cycle. A listed cycle may be taken several times where arcs are parallel.
  struct Taken {
    Point cycle = none;
    std::vector<Point> arcs;
  };

  void step(double temperature);
  void take(Point cycle);
  void release(Point taken);

  const Bundles& bundles_;
  const CycleList& cycles_;
  /// What a cycle is worth, less what its arcs might have been worth to others.
  std::vector<float> gains_;
  std::vector<std::vector<Point>> through_;
  /// The arcs of a bundle are numbered from `first_arc_`.
  std::vector<Point> first_arc_;
  std::vector<Point> owner_;
  std::vector<std::vector<Point>> free_arcs_;
  /// The bundles that have a free arc and a listed cycle, and the place of each in that list.
  std::vector<Point> open_;
  std::vector<Point> place_;
  std::vector<Taken> taken_;
  std::vector<Point> unused_;
  Random random_;
};

}  // namespace fewest::math
