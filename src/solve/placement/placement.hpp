// Under every rule for lines, a plan comes down to where each line ends and whether it is flipped.
// Flips commute with swaps, so its length is the flips plus the cost of each axis's permutation.
#pragma once

#include "algo/permutation.hpp"
#include "solve/methods.hpp"

namespace fewest {

using math::Point;

/// Both by the line's place in the source.
struct AxisPlacement {
  math::Permutation to;
  std::vector<std::uint8_t> flipped;

  static AxisPlacement unmoved(std::size_t lines) {
    return {math::identity(lines), std::vector<std::uint8_t>(lines)};
  }
  [[nodiscard]] std::size_t moves(bool adjacent) const;
};

/// The rows, then the columns. With symmetric moves the columns are not looked at.
using Placement = std::array<AxisPlacement, 2>;

inline Placement unmoved(const SwapTask& task) {
  return {AxisPlacement::unmoved(task.lines(0)), AxisPlacement::unmoved(task.lines(1))};
}

std::size_t moves_for(const Placement& placement, const SwapRules& rules);

/// The flips, then the swaps. Too many adjacent swaps are left unlisted.
Finding<Swap> plan_for(const Placement& placement, Bound bound, const SwapRules& rules,
                       const Control& control);
/// The same, where `proof` shows that no placement costs less.
Finding<Swap> shortest_plan(const Placement& placement, Bound::Kind proof, const SwapRules& rules,
                            const Control& control);

}  // namespace fewest
