// An undirected graph, with the distance between any two of its vertices.
#pragma once

#include "algo/permutation.hpp"

namespace fewest::math {

using Link = std::array<Point, 2>;

class Network {
 public:
  /// A connected graph, whose distances are put in a table.
  Network(std::size_t vertices, const std::vector<Link>& links);
  /// A full grid, numbered row after row. It needs no table, and so may be of any size.
  Network(std::size_t rows, std::size_t columns);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Point between(Point a, Point b) const {
    if (!table_.empty()) return table_[b * size_ + a];
    const auto apart = [](Point x, Point y) { return x > y ? x - y : y - x; };
    return apart(a / columns_, b / columns_) + apart(a % columns_, b % columns_);
  }

  template <class Visit>
  void for_each_neighbour(Point place, Visit visit) const {
    if (!table_.empty()) {
      for (std::size_t i = starts_[place]; i < starts_[place + 1]; ++i) visit(neighbours_[i]);
      return;
    }
    if (place >= columns_) visit(place - columns_);
    if (place % columns_ > 0) visit(place - 1);
    if (place % columns_ + 1 < columns_) visit(place + 1);
    if (place + columns_ < size_) visit(place + columns_);
  }

 private:
  std::size_t size_;
  Point columns_ = 1;
  std::vector<std::size_t> starts_;
  std::vector<Point> neighbours_;
  std::vector<std::uint16_t> table_;
};

}  // namespace fewest::math
