// Free swaps on one axis: a cycle of k lines takes k - 1 swaps, so short cycles make short plans.
#pragma once

#include "algo/stop.hpp"
#include "solve/placement/domains.hpp"

namespace fewest {

/// `to` is any placement within the domains, and becomes one with many short cycles. Returns a
/// bound, and strikes out the choices that no whole placement makes.
std::size_t pack_short_cycles(Domains& domains, std::size_t axis, math::Permutation& to,
                              const math::Stop& stop);

}  // namespace fewest
