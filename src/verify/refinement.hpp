// Colour refinement. A point is a row, a column, a vertex or a cell: whatever a move swaps.
#pragma once

#include "verify/proof.hpp"

namespace fewest::proof {

using Point = std::uint32_t;

/// For the source and the target, a colour for each point. A point of the source can end only at a
/// place whose colour in the target is the same.
struct Colouring {
  std::array<std::vector<Point>, 2> of;
  /// They are numbered from 0.
  std::size_t colours = 0;
  /// Each colour is as common in the source as in the target. If not, there is no ending.
  bool is_even = true;
};

class Refiner {
 public:
  /// A cell that is not 0. Its value is known by a hash, as colours are while they are split: two
  /// that collide stay together, which can only weaken a bound.
  struct Entry {
    Point row;
    Point column;
    std::uint64_t value;
  };

  Refiner(const Goal& goal, Work& work);

  [[nodiscard]] Colouring start() const { return refined(first_hashes_); }
  /// Given that this point of the source ends at that place.
  [[nodiscard]] Colouring given(const Colouring& before, Point point, Point place) const;

  [[nodiscard]] std::size_t points() const { return first_hashes_[0].size(); }
  /// The points of the second axis, the columns, start here.
  [[nodiscard]] std::size_t second_axis() const { return second_axis_; }
  [[nodiscard]] const std::vector<Entry>& entries(std::size_t side) const { return entries_[side]; }

 private:
  using Hashes = std::array<std::vector<std::uint64_t>, 2>;

  void add_grid(const Goal& goal, std::size_t side, const Grid& grid);
  void add_prism();
  [[nodiscard]] Colouring refined(Hashes hashes) const;

  Work& work_;
  std::size_t second_axis_ = 0;
  std::array<std::vector<Entry>, 2> entries_;
  Hashes first_hashes_;
};

}  // namespace fewest::proof
