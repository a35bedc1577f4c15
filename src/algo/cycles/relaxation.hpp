// The packing's linear program over all cycles, for graphs that are too large for a simplex.
// Shortest paths find the cycles that it lacks, and the cheapest through each arc, which makes the
// bound exact: see fractional_packing.hpp.
#pragma once

#include "algo/cycles/fractional_packing.hpp"
#include "algo/cycles/multigraph.hpp"

namespace fewest::math {

class Relaxation {
 public:
  static constexpr int usual_steps = 120;

  /// The bundles must be sorted. A graph of over `most_nodes` gets one round, of shallow searches.
  explicit Relaxation(const Bundles& bundles, std::size_t most_nodes = 3000);

  /// One round: the cheapest cycles at the prices so far, then better prices for all cycles seen.
  void improve(const Stop& stop, int steps = usual_steps);

  /// Proven.
  [[nodiscard]] std::size_t most_cycles() const {
    return static_cast<std::size_t>(total_ / one_cycle);
  }
  /// About what the cycles seen so far can pack, in fractions.
  [[nodiscard]] double estimate() const { return estimate_; }
  /// Whether more rounds would hardly lower the bound.
  [[nodiscard]] bool has_settled() const { return settled_; }
  /// Whether they would not lower it at all.
  [[nodiscard]] bool is_final() const;
  /// The shares behind the bound: every cycle costs 1 or more.
  [[nodiscard]] std::vector<double> shares() const { return in_cycles(shares_); }
  /// Up to about `most` of the cycles that cost least, which a packing of `goal` is made of.
  [[nodiscard]] CycleList cheap_cycles(std::size_t most, std::size_t goal, const Stop& stop) const;
  /// Every cycle that can be in a packing of `goal` or more, unless those are over `most`.
  [[nodiscard]] std::optional<CycleList> all_cycles_for(std::size_t goal, std::size_t most,
                                                        const Stop& stop) const;

 private:
  [[nodiscard]] bool is_too_large() const;
  [[nodiscard]] double bound() const { return static_cast<double>(total_) / one_cycle; }
  [[nodiscard]] Cost slack_for(std::size_t goal) const;
  void price(const Stop& stop);
  void forget_dear_cycles();
  [[nodiscard]] std::optional<CycleList> cycles_within(Cost limit, std::size_t most,
                                                       const Stop& stop) const;

  Counts counts_;
  std::size_t most_nodes_;
  Digraph graph_;
  std::vector<std::vector<Point>> entering_;
  CycleList cycles_;
  FractionalPacking program_;
  std::unordered_set<std::uint64_t> known_;
  std::vector<Cost> shares_;
  Cost total_;
  /// The program's value is at least this.
  double fitting_ = 0;
  double estimate_ = 0;
  std::size_t idle_rounds_ = 0;
  bool settled_ = false;
};

}  // namespace fewest::math
