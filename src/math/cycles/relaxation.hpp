// The packing's linear program, solved roughly, for graphs that are too large for a simplex.
//
// Give each arc a price p, and let m be the cost of the cheapest cycle through it. Along any cycle
// the shares p / m add up to 1 or more, so their sum over all arcs bounds every packing. That holds
// for any prices, and is worked out in whole numbers: floating point only suggests them.
#pragma once

#include <span>
#include <unordered_set>

#include "math/cycles/multigraph.hpp"

namespace fewest::math {

/// Cycles, each as the places of its bundles, in order.
class CycleList {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  [[nodiscard]] std::size_t arcs() const { return bundles_.size(); }
  [[nodiscard]] std::span<const Point> operator[](std::size_t cycle) const {
    return std::span(bundles_).subspan(ends_[cycle], ends_[cycle + 1] - ends_[cycle]);
  }
  void add(std::span<const Point> cycle) {
    bundles_.insert(bundles_.end(), cycle.begin(), cycle.end());
    ends_.push_back(bundles_.size());
  }

 private:
  std::vector<Point> bundles_;
  std::vector<std::size_t> ends_{0};
};

class Relaxation {
 public:
  /// The bundles must be sorted, and outlive this. A graph of over `most_nodes` gets one round, of
  /// shallow searches.
  explicit Relaxation(const Bundles& bundles, std::size_t most_nodes = 3000);

  /// One round: the cheapest cycles at the prices so far, then better prices for all cycles seen.
  void improve(const Stop& stop);

  /// Proven.
  [[nodiscard]] std::size_t most_cycles() const { return most_cycles_; }
  /// About what the program has packed so far, in fractions of cycles.
  [[nodiscard]] double taken() const;
  /// Whether more rounds would hardly lower that.
  [[nodiscard]] bool has_settled() const { return settled_; }
  /// The shares behind that bound: every cycle costs 1 or more.
  [[nodiscard]] const std::vector<double>& shares() const { return shares_; }
  /// About `most` of the cycles that cost least over 1, which a good packing is made of.
  [[nodiscard]] CycleList cheap_cycles(std::size_t most, const Stop& stop) const;

 private:
  [[nodiscard]] bool is_too_large() const;
  void price(const Stop& stop);
  void balance(const Stop& stop);
  void forget_dear_cycles();

  const Bundles& bundles_;
  std::size_t most_nodes_;
  Digraph graph_;
  std::vector<std::vector<Point>> entering_;
  std::vector<double> prices_;
  std::vector<double> shares_;
  CycleList cycles_;
  std::vector<double> amounts_;
  std::unordered_set<std::uint64_t> known_;
  double bound_;
  std::size_t most_cycles_;
  std::size_t idle_rounds_ = 0;
  bool settled_ = false;
};

}  // namespace fewest::math
