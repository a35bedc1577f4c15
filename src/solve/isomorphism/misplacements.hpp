// What is left to do: for each unsettled position, the class it belongs to and the class that the
// line now lying there must reach. These arcs form a balanced multigraph, and the swaps needed are
// its arcs less the cycles that they are split into.
#pragma once

#include "algo/cycles/multigraph.hpp"

namespace fewest {

using math::Point;

struct Misplacement {
  Point position;
  Point from;
  Point to;
};

struct Misplacements {
  std::vector<Misplacement> open;
  /// Cycles closed so far.
  std::size_t closed = 0;
};

using PositionSwaps = std::vector<std::pair<Point, Point>>;

/// Each with its lower position first. Until positions are known as lines, they are cells of a row.
inline std::vector<Swap> swaps_of(const PositionSwaps& swaps, Lines lines = Lines::cells) {
  std::vector<Swap> moves;
  moves.reserve(swaps.size());
  for (const auto& [a, b] : swaps) moves.push_back({lines, std::min(a, b), std::max(a, b)});
  return moves;
}

/// Makes the swaps that are forced at classes which no symmetry still moves.
class Settler {
 public:
  explicit Settler(std::size_t classes) : only_misplaced_(classes, none) {}

  /// Appends the swaps to `log`, if there is one.
  void settle(Misplacements& misplacements, std::span<const std::uint8_t> fixed,
              PositionSwaps* log);

 private:
  static constexpr Point none = ~Point{0};
  static constexpr Point several = none - 1;

  void follow(std::vector<Misplacement>& open, Misplacement& misplacement, PositionSwaps* log);

  std::vector<Point> only_misplaced_;
};

math::Bundles bundles_of(const Misplacements& misplacements);

/// Carries a packing's joins out on the positions.
void run_joins(const Misplacements& misplacements, const std::vector<math::Join>& joins,
               PositionSwaps& log);

}  // namespace fewest
