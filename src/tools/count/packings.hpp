// The shortest ways to give each position a thing of the class that it wants, by any swaps.
//
// A position is an arc from the class that it wants to the class that it has. An ending is a way to
// split the arcs into cycles, and it is shortest when the cycles are most.
#pragma once

#include "algo/automorphisms.hpp"
#include "algo/cycles/multigraph.hpp"
#include "tools/count/tally.hpp"

namespace fewest::count {

struct Positions {
  /// A position that wants this takes any class.
  static constexpr math::Point anything = ~math::Point{0} - 1;

  std::size_t classes = 0;
  std::vector<math::Point> have;
  std::vector<math::Point> want;
  /// What a flip makes of each class; empty where there are no flips.
  std::vector<math::Point> flipped = {};
};

/// An arc for each position, and a detour for each thing that no position wants as it is: through a
/// flip, or to the positions that take anything.
struct Arcs {
  explicit Arcs(const Positions& positions);

  math::Bundles bundles;
  /// Positions and flips. A plan has that many moves, less one for each cycle.
  std::size_t steps;
};

class Packings {
 public:
  explicit Packings(Effort& effort) : effort_(effort) {}

  /// Exact, unless it is below `wanted`.
  std::size_t most_cycles(math::Bundles bundles, std::size_t wanted = 0);
  /// Adds each connected part.
  void add(math::Bundles bundles, Parts& parts);
  /// Calls `visit` with where each position's thing goes, for each ending. There must be no
  /// detours.
  void list(const Positions& positions, const std::function<void(math::Permutation)>& visit);

 private:
  /// A cycle, as the places of its bundles in a connected part.
  using Route = std::vector<std::size_t>;

  Tally of_part(const math::Bundles& part);
  std::vector<Route> routes_from_first(const math::Bundles& part);
  void share_first(const math::Bundles& rest, std::size_t cycles, std::span<const Route> routes,
                   const Parts& taken, Tally& sum);

  Effort& effort_;
  std::unordered_map<std::string, std::size_t> most_cycles_;
  std::unordered_map<std::string, Tally> tallies_;
};

// Counts endings in whole families: equal lines or cells form classes, and every ending sends the
// source's classes to the target's in a way that one of the target's symmetries gives.

/// Positions that hold and want classes, and the symmetries of those classes.
struct ClassPuzzle {
  Positions positions;
  std::vector<math::SparsePermutation> generators = {};
  long double log_order = 0;
};

/// Is handed where each position's thing goes.
using TakePermutation = std::function<void(math::Permutation)>;

/// The plans of `moves` moves. None may be shorter. With `take` they are listed instead. Neither
/// that nor `adjacent` goes with flips, or with positions that take anything.
Tally count_by_classes(const ClassPuzzle& puzzle, bool adjacent, std::size_t moves, Effort& effort,
                       const TakePermutation& take);

}  // namespace fewest::count
