// How far the cells have to go, if each value's are matched with its places as cheaply as
// can be.
#pragma once

#include "algo/assignment.hpp"
#include "algo/network.hpp"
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
  Distances(const math::Network& network, const DenseCells& goal);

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

  const math::Network& network_;
  const DenseCells& goal_;
  /// Empty where no place is wild.
  std::vector<Point> steps_to_wild_;
  math::Assignment assignment_;
  std::vector<Point> travellers_;
  std::vector<Point> vacancies_;
};

}  // namespace fewest
