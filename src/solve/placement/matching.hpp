// Quick ways to give the open lines of one axis their places. They hold for the whole grid once no
// other axis has open lines.
#pragma once

#include <variant>

#include "algo/stop.hpp"
#include "solve/placement/domains.hpp"

namespace fewest {

/// Lines that fit one place fewer than there are of them.
struct CrowdedLines {
  std::vector<std::size_t> lines;
};

/// A place for each line of an axis that has none placed, by augmenting paths on sets of bits.
std::variant<math::Permutation, CrowdedLines> match_lines(const Domains& domains, std::size_t axis);

/// Exchanges the places of two open lines wherever that saves moves, and flips only those that
/// need it. `to` must keep to the domains.
AxisPlacement polished(const Domains& domains, std::size_t axis, math::Permutation to,
                       bool adjacent, const math::Stop& stop);

/// Where each place takes all that the one before it takes, or all that the one after it takes, as
/// in a triangular pattern: the placement with fewest adjacent swaps. The lines must have a
/// matching, and no flips.
std::optional<math::Permutation> down_a_staircase(const Domains& domains, std::size_t axis);

}  // namespace fewest
