// Local search over the symmetries and the cycles together, for groups with many small generators.
// A step applies a conjugate of a generator, or none, frees the cycles that it breaks, and looks
// for short new ones among the free arcs. So its cost follows the points moved, and not the size of
// the group.
#pragma once

#include "algo/automorphisms.hpp"
#include "algo/cycles/cycle_packing.hpp"
#include "core/random.hpp"
#include "solve/isomorphism/misplacements.hpp"

namespace fewest {

class SymmetryWalk {
 public:
  /// The misplacements' classes are numbered below `nodes`, as the generators' points are.
  SymmetryWalk(const Misplacements& start, std::size_t nodes,
               std::vector<math::SparsePermutation> generators, std::uint64_t seed);

  struct Result {
    /// The start, after one symmetry.
    Misplacements misplacements;
    math::Packing packing;
  };

  /// Warms the state at hand and cools it again, for about `work` arcs looked at.
  Result run(std::uint64_t work, const math::Stop& stop);

 private:
  static constexpr Point none = ~Point{0};
  using Arcs = std::vector<Point>;

  void step(double temperature);
  void vary(math::SparsePermutation& generator);
  void apply(const math::SparsePermutation& generator, bool backward);
  void release(Point arc);
  Point take(Arcs cycle);
  bool find_cycle(Point arc, Arcs& cycle);
  [[nodiscard]] double worth(const Arcs& cycle) const {
    return 1 - rent_ * static_cast<double>(cycle.size());
  }

  Misplacements now_;
  std::vector<math::SparsePermutation> generators_;
  /// Places among those. One that has many conjugates stands here many times.
  std::vector<Point> draws_;
  std::vector<Arcs> leaving_;
  std::vector<Arcs> entering_;
  /// The cycle that holds each arc, or `none`.
  std::vector<Point> owner_;
  std::vector<Arcs> cycles_;
  std::vector<Point> unused_;
  /// What an arc is worth to other cycles, which keeps the search to short ones.
  double rent_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t runs_;
  Random random_;
  std::vector<math::Permutation> mixers_;

  // Scratch for one step.
  std::vector<Arcs> released_;
  Arcs freed_;
  Arcs made_;
  std::vector<Arcs> moved_;

  std::vector<Point> reached_by_;
  std::vector<std::pair<Point, Point>> queue_;
};

}  // namespace fewest
