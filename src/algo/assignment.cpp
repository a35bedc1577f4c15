#include "algo/assignment.hpp"

namespace fewest::math {

void Assignment::reset(std::size_t size) {
  size_ = size;
  costs_.assign(size * size, forbidden);
}

Assignment::Result Assignment::solve(const Stop& stop) {
  row_prices_.assign(size_, 0);
  column_prices_.assign(size_, 0);
  column_of_.assign(size_, nobody);
  row_of_.assign(size_, nobody);
  for (Point row = 0; row < size_; ++row)
    if (!take_cheapest(row)) return Result::impossible;
  constexpr std::size_t size_worth_a_stop = 100;
  for (Point row = 0; row < size_; ++row) {
    if (column_of_[row] != nobody) continue;
    if (size_ > size_worth_a_stop && stop()) return Result::stopped;
    if (!augment(row)) return Result::impossible;
  }
  return Result::solved;
}

std::int64_t Assignment::total() const {
  std::int64_t sum = 0;
  for (std::size_t row = 0; row < size_; ++row) sum += costs_[row * size_ + column_of_[row]];
  return sum;
}

/// Prices the row, and gives it a column of that price if one is free.
bool Assignment::take_cheapest(Point row) {
  const auto costs = std::span(costs_).subspan(row * size_, size_);
  const Cost least = std::ranges::min(costs);
  row_prices_[row] = least;
  for (Point column = 0; column < size_ && column_of_[row] == nobody; ++column)
    if (costs[column] == least && row_of_[column] == nobody) {
      column_of_[row] = column;
      row_of_[column] = row;
    }
  return least != forbidden;
}

/// Dijkstra's search for a free column. `columns_` holds the unsettled ones first.
bool Assignment::augment(Point row) {
  constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();
  distances_.assign(size_, unreached);
  reached_from_.resize(size_);
  columns_.resize(size_);
  std::iota(columns_.begin(), columns_.end(), Point{0});
  std::size_t unsettled = size_;
  std::int64_t distance = 0;
  for (Point from = row; from != nobody; from = row_of_[columns_[unsettled]]) {
    const std::int64_t before = distance - row_prices_[from];
    const Cost* costs = &costs_[from * size_];
    std::size_t nearest = 0;
    distance = unreached;
    for (std::size_t k = 0; k < unsettled; ++k) {
      const Point column = columns_[k];
      if (const std::int64_t way = before + costs[column] - column_prices_[column];
          costs[column] != forbidden && way < distances_[column]) {
        distances_[column] = way;
        reached_from_[column] = from;
      }
      if (distances_[column] < distance ||
          (distances_[column] == distance && row_of_[column] == nobody)) {
        distance = distances_[column];
        nearest = k;
      }
    }
    if (distance == unreached) return false;
    std::swap(columns_[nearest], columns_[--unsettled]);
  }
  row_prices_[row] += distance;
  for (const Point column : std::span(columns_).subspan(unsettled + 1)) {
    row_prices_[row_of_[column]] += distance - distances_[column];
    column_prices_[column] -= distance - distances_[column];
  }
  for (Point column = columns_[unsettled]; column != nobody;) {
    row_of_[column] = reached_from_[column];
    column = std::exchange(column_of_[reached_from_[column]], column);
  }
  return true;
}

}  // namespace fewest::math
