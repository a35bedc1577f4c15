// The cheapest way to give each of n rows a column of its own, with prices that prove it.
#pragma once

#include "algo/budget.hpp"
#include "algo/permutation.hpp"

namespace fewest::math {

/// By shortest augmenting paths, O(n^3) at worst. A search solves one at each node, so this keeps
/// its memory from call to call.
class Assignment {
 public:
  using Cost = std::int32_t;
  static constexpr Cost forbidden = std::numeric_limits<Cost>::max();
  enum class Result : std::uint8_t { solved, impossible, stopped };

  /// Makes every pair forbidden.
  void reset(std::size_t size);
  Cost& cost(std::size_t row, std::size_t column) { return costs_[row * size_ + column]; }

  Result solve(const Stop& stop);

  [[nodiscard]] std::int64_t total() const;
  [[nodiscard]] Point column_of(std::size_t row) const { return column_of_[row]; }
  /// An assignment with this pair costs at least that much more than `total`.
  [[nodiscard]] std::int64_t extra(std::size_t row, std::size_t column) const {
    return costs_[row * size_ + column] - row_prices_[row] - column_prices_[column];
  }

 private:
  static constexpr Point nobody = ~Point{0};

  bool take_cheapest(Point row);
  bool augment(Point row);

  std::size_t size_ = 0;
  std::vector<Cost> costs_;
  std::vector<std::int64_t> row_prices_;
  std::vector<std::int64_t> column_prices_;
  std::vector<Point> column_of_;
  std::vector<Point> row_of_;
  std::vector<std::int64_t> distances_;
  std::vector<Point> reached_from_;
  std::vector<Point> columns_;
};

}  // namespace fewest::math
