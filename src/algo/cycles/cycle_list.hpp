// With its cycles listed, a packing is a choice among sets: as many as the bundles' counts allow.
// Arcs that no chosen cycle takes stay balanced, so they can always be packed afterwards.
#pragma once

#include "algo/permutation.hpp"

namespace fewest::math {

/// Cycles, each as the places of its bundles, in order.
class CycleList {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  [[nodiscard]] std::size_t arcs() const { return bundles_.size(); }
  [[nodiscard]] std::span<const Point> operator[](std::size_t cycle) const {
    return {bundles_.data() + ends_[cycle], bundles_.data() + ends_[cycle + 1]};
  }
  void add(std::span<const Point> cycle) {
    bundles_.insert(bundles_.end(), cycle.begin(), cycle.end());
    ends_.push_back(bundles_.size());
  }

 private:
  std::vector<Point> bundles_;
  std::vector<std::size_t> ends_{0};
};

/// The arcs of each bundle.
using Counts = std::vector<std::size_t>;
/// Places in a list. A cycle stands here as often as it is taken.
using Choice = std::vector<Point>;

template <class Number>
Number cost_of(std::span<const Point> cycle, const std::vector<Number>& prices) {
  Number cost = 0;
  for (const Point bundle : cycle) cost += prices[bundle];
  return cost;
}

/// Takes one arc from each of its bundles, unless one has none.
inline bool take_if_it_fits(std::span<const Point> cycle, Counts& counts) {
  for (const Point bundle : cycle)
    if (counts[bundle] == 0) return false;
  for (const Point bundle : cycle) --counts[bundle];
  return true;
}

}  // namespace fewest::math
