#include "solve/placement/placement.hpp"

#include "solve/named/shapes.hpp"

namespace fewest {
namespace {

/// An insertion sort makes one swap for each pair that is out of order.
void append_adjacent_swaps(math::Permutation to, Lines lines, std::size_t most,
                           std::vector<Swap>& moves) {
  for (std::size_t next = 1; next < to.size(); ++next)
    for (std::size_t i = next; i > 0 && to[i - 1] > to[i] && moves.size() < most; --i) {
      std::swap(to[i - 1], to[i]);
      moves.push_back({lines, i - 1, i});
    }
}

/// Of adjacent swaps, no more are listed once there are `most` moves.
std::vector<Swap> listed_moves(const Placement& placement, const SwapRules& rules,
                               std::size_t most) {
  std::vector<Swap> moves;
  moves.reserve(most);
  for (std::size_t axis = 0; axis < 2; ++axis)
    for (std::size_t line = 0; line < placement[axis].flipped.size(); ++line)
      if (placement[axis].flipped[line] != 0)
        moves.push_back({axis == 0 ? Lines::row_flip : Lines::column_flip, line, line});
  for (std::size_t axis = 0; axis < (rules.symmetric ? 1U : 2U); ++axis) {
    const Lines lines = rules.symmetric ? Lines::both : (axis == 0 ? Lines::rows : Lines::columns);
    if (rules.adjacent)
      append_adjacent_swaps(placement[axis].to, lines, most, moves);
    else
      append_swaps(placement[axis].to, lines, moves);
  }
  return moves;
}

Arrangement arrangement_of(const Placement& placement, const SwapRules& rules) {
  const auto order = [](const AxisPlacement& axis) {
    const math::Permutation lines = math::inverse(axis.to);
    return std::vector<std::size_t>(lines.begin(), lines.end());
  };
  const auto flipped = [](const AxisPlacement& axis) {
    return std::ranges::count(axis.flipped, 1) == 0
               ? std::vector<bool>()
               : std::vector<bool>(axis.flipped.begin(), axis.flipped.end());
  };
  return {{order(placement[0]), order(placement[rules.symmetric ? 0 : 1])},
          {},
          flipped(placement[0]),
          flipped(placement[1])};
}

}  // namespace

std::size_t AxisPlacement::moves(bool adjacent) const {
  return static_cast<std::size_t>(std::ranges::count(flipped, 1)) +
         (adjacent ? static_cast<std::size_t>(math::inversions_in(to)) : math::swaps_in(to));
}

std::size_t moves_for(const Placement& placement, const SwapRules& rules) {
  return placement[0].moves(rules.adjacent) +
         (rules.symmetric ? 0 : placement[1].moves(rules.adjacent));
}

Finding<Swap> plan_for(const Placement& placement, Bound bound, const SwapRules& rules,
                       const Control& control) {
  const std::size_t count = moves_for(placement, rules);
  if (count == 0) return {std::vector<Swap>(), {0, Bound::Kind::already_done}};
  if (!rules.adjacent || count <= control.most_listed_moves())
    return {listed_moves(placement, rules, count), bound};
  return {.bound = bound,
          .unlisted = UnlistedPlan{count, listed_moves(placement, rules, 1).front(),
                                   arrangement_of(placement, rules)}};
}

Finding<Swap> shortest_plan(const Placement& placement, Bound::Kind proof, const SwapRules& rules,
                            const Control& control) {
  Finding<Swap> finding = plan_for(placement, {0, proof}, rules, control);
  finding.bound.moves = finding.length().value();
  return finding;
}

}  // namespace fewest
