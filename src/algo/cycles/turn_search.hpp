// Branch and bound among listed cycles. A turn is a bundle and the one that follows it on a cycle.
// See "Large packings" in docs/methods/any-target.md.
#pragma once

#include "algo/cycles/fractional_packing.hpp"
#include "algo/cycles/multigraph.hpp"

namespace fewest::math {

class TurnSearch {
 public:
  static constexpr std::size_t lanes = 2;

  /// Looks for `goal` of the cycles, from these prices. The bundles must be sorted.
  TurnSearch(const Bundles& bundles, CycleList cycles, std::vector<double> prices,
             std::size_t goal);

  /// Goes on with a lane's nodes for about `work` arcs looked at. Lanes may run side by side.
  /// Returns nothing unless it meets the goal.
  Choice run(std::size_t lane, std::uint64_t work, const Stop& stop);
  /// Shares the open nodes out again, between runs.
  void deal();

  [[nodiscard]] std::size_t goal() const { return goal_; }
  [[nodiscard]] const CycleList& cycles() const { return cycles_; }
  /// No packing of `goal` or more of the listed cycles takes every arc.
  [[nodiscard]] bool is_refuted() const;

 private:
  class Worker;

  /// The program's amounts are those of the cycles `held`.
  struct Guess {
    std::vector<Point> held;
    FractionalPacking program;
    /// With the cycles taken so far.
    double estimate = 0;
  };

  struct Node {
    Choice taken;
    /// The arcs that those leave, and the cycles that may still be taken.
    Counts counts;
    std::vector<Point> alive;
    Guess guess;
  };

  /// How far branching at a node of the graph has lowered the program.
  struct Experience {
    double drops = 0.5;
    double tries = 1;
  };

  struct Lane {
    /// The last is the next.
    std::vector<Node> open;
    std::vector<Experience> experience;
    /// Cleared once a node is left unrefuted.
    bool is_complete = true;
  };

  Digraph graph_;
  CycleList cycles_;
  std::size_t goal_;
  std::array<Lane, lanes> lanes_;
};

}  // namespace fewest::math
