#pragma once

#include "algo/permutation.hpp"

namespace fewest::math {

/// Disjoint sets, each named by its smallest point.
class Partition {
 public:
  explicit Partition(std::size_t points) : parent_(identity(points)) {}

  Point find(Point point) {
    while (parent_[point] != point) point = parent_[point] = parent_[parent_[point]];
    return point;
  }

  void unite(Point a, Point b) {
    a = find(a);
    b = find(b);
    parent_[std::max(a, b)] = std::min(a, b);
  }

  void unite_cycles(const Permutation& permutation) {
    for (Point point = 0; point < permutation.size(); ++point)
      if (permutation[point] != point) unite(point, permutation[point]);
  }

  /// The size of each set under its name, and 0 elsewhere.
  std::vector<Point> sizes() {
    std::vector<Point> sizes(parent_.size());
    for (Point point = 0; point < parent_.size(); ++point) ++sizes[find(point)];
    return sizes;
  }

 private:
  std::vector<Point> parent_;
};

}  // namespace fewest::math
