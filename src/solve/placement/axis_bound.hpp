// A lower bound on the moves of one axis, however its open lines are placed: what the placed lines
// cost already, and a cheapest assignment of the others. docs/methods/rules.md argues the costs.
#pragma once

#include "algo/assignment.hpp"
#include "solve/placement/domains.hpp"

namespace fewest {

class AxisBound {
 public:
  /// The rest may be called only after this has given `solved`, and until a line is placed.
  math::Assignment::Result work_out(const Domains& domains, std::size_t axis, bool adjacent,
                                    const math::Stop& stop);

  [[nodiscard]] std::size_t moves() const { return in_moves(sixths_); }
  [[nodiscard]] const std::vector<Point>& open_lines() const { return open_lines_; }
  /// The bound, in sixths of a move, if `open_lines()[index]` goes there.
  [[nodiscard]] std::int64_t sixths_with(std::size_t index, std::size_t place,
                                         bool with_a_needless_flip) const {
    return sixths_ + assignment_.extra(index, column_of_place_[place]) +
           (with_a_needless_flip ? whole : 0);
  }
  static std::size_t in_moves(std::int64_t sixths) {
    return static_cast<std::size_t>((sixths + whole - 1) / whole);
  }
  /// The placed lines where they are, and the open ones as they were assigned.
  [[nodiscard]] math::Permutation completed(math::Permutation to) const;

 private:
  /// Halves and thirds of a move both occur.
  static constexpr math::Assignment::Cost whole = 6;

  std::size_t price_cycles(const Domains& domains, std::size_t axis);
  std::size_t price_crossings(const Domains& domains, std::size_t axis);
  template <class Price>
  void price_choices(const Domains& domains, std::size_t axis, std::size_t index, Price price);

  math::Assignment assignment_;
  std::vector<Point> open_lines_;
  std::vector<Point> place_of_column_;
  std::vector<Point> column_of_place_;
  std::vector<Point> scratch_;
  std::int64_t sixths_ = 0;
};

}  // namespace fewest
