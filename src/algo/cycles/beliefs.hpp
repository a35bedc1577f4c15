// Belief propagation tells how likely each listed cycle is to be in a random good packing. The
// likeliest are taken, a few at a time, and the beliefs are brought up to date in between. It looks
// ahead where local search does not, so it leaves few arcs without a short cycle.
#pragma once

#include "algo/budget.hpp"
#include "algo/cycles/cycle_list.hpp"

namespace fewest::math {

/// `shares` are a relaxation's, in cycles. It looks at about `work` arcs.
Choice choose_by_beliefs(const CycleList& cycles, Counts counts, const std::vector<double>& shares,
                         std::uint64_t work, std::uint64_t seed, const Stop& stop);

}  // namespace fewest::math
