// How far the cells of a grid have to go, if each value's are matched with its places as cheaply as
// can be.
#pragma once

#include "algo/assignment.hpp"
#include "rules/board.hpp"

namespace fewest {

using math::Point;

/// The places that hold one value, and those that ask for it.
struct Whereabouts {
  std::vector<Point> held;
  std::vector<Point> wanted;
};

class Distances {
 public:
  Distances(const Board& board, const DenseCells& goal);

  [[nodiscard]] Point row(Point place) const { return place / columns_; }
  [[nodiscard]] Point column(Point place) const { return place % columns_; }
  [[nodiscard]] Point between(Point a, Point b) const {
    const auto apart = [](Point x, Point y) { return std::max(x, y) - std::min(x, y); };
    return apart(row(a), row(b)) + apart(column(a), column(b));
  }
  /// Calls `visit` for each place that shares a side with this one.
  template <class Visit>
  void for_each_neighbour(Point place, Visit visit) const {
    if (column(place) > 0) visit(place - 1);
    if (column(place) + 1 < columns_) visit(place + 1);
    if (place >= columns_) visit(place - columns_);
    if (place + columns_ < goal_.size()) visit(place + columns_);
  }

  /// The least steps in all for the cells of one value; empty if stopped. Both lists may leave out
  /// places that are right already. A cell that the goal does not need counts its steps to the
  /// nearest wild place. Those that it needs get theirs in `destination`, if that is given. Throws
  /// InputError for too many to match.
  std::optional<std::uint64_t> steps_for(Symbol symbol, const Whereabouts& places,
                                         const DenseCells& cells, const math::Stop& stop,
                                         math::Permutation* destination = nullptr);

  /// Gives wild places to the cells whose destination is still `unsettled`. False if stopped.
  bool settle_spare_cells(math::Permutation& destination, const math::Stop& stop);
  static constexpr Point unsettled = ~Point{0};

 private:
  std::optional<std::uint64_t> match(const math::Stop& stop, math::Permutation* destination);

  Point columns_;
  const DenseCells& goal_;
  /// Empty where no place is wild.
  std::vector<Point> steps_to_wild_;
  math::Assignment assignment_;
  std::vector<Point> travellers_;
  std::vector<Point> vacancies_;
};

}  // namespace fewest
