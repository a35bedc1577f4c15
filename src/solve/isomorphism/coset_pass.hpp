#pragma once

#include "algo/budget.hpp"
#include "solve/isomorphism/coset_tree.hpp"
#include "solve/isomorphism/rank_bound.hpp"

namespace fewest {

/// Branch and bound through the whole tree, depth first and best bound first, in rounds. What it
/// holds after each round is the same on any number of threads.
class CosetPass {
 public:
  struct Settings {
    /// At least 1. Leaves with fewer cycles are ignored.
    std::size_t wanted;
    unsigned threads;
    /// Bound each node by a linear program too. That pays only where a near-best leaf is known.
    bool with_prices = false;
  };

  CosetPass(const CosetTree& tree, const RankBound& rank, Settings settings, math::Stop stop);
  CosetPass(const CosetPass&) = delete;
  CosetPass& operator=(const CosetPass&) = delete;
  ~CosetPass();

  /// Returns the work done, which is a few milliseconds' for each lane. A leaf that alone takes
  /// `most` breaks the pass off, as a stop does.
  math::Work take_round(math::Work most);

  [[nodiscard]] bool can_go_on() const { return !is_complete_ && !is_broken_off_; }
  [[nodiscard]] bool is_complete() const { return is_complete_; }
  [[nodiscard]] const std::optional<Leaf>& best() const { return best_; }
  /// Once it is complete, no leaf has more.
  [[nodiscard]] std::size_t most_cycles() const { return std::max(needed_ - 1, unsettled_); }
  /// Whether some leaf has the cycles wanted, or could not be shown not to.
  [[nodiscard]] bool has_reached_wanted() const { return most_cycles() >= settings_.wanted; }

 private:
  class Lane;

  void deal();

  const CosetTree& tree_;
  const RankBound& rank_;
  Settings settings_;
  math::Stop stop_;
  std::vector<std::unique_ptr<Lane>> lanes_;
  math::Work spent_ = 0;
  std::optional<Leaf> best_;
  /// The cycles that a leaf needs to become the best.
  std::size_t needed_;
  /// The most cycles of any leaf whose packing was out of reach.
  std::size_t unsettled_ = 0;
  bool is_complete_ = false;
  bool is_broken_off_ = false;
};

}  // namespace fewest
