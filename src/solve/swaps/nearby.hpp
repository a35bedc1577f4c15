#pragma once

#include "solve/swaps/planner.hpp"

namespace fewest {

/// For networks that differ at few points, as a sparse graph does after a light shuffle: a plan
/// among those points alone, if there is one, and a lower bound that holds for every plan. The
/// symmetries of the rest, however many, cost nothing. It gives nothing for other networks.
PointPlan plan_nearby(const NetworkPair& networks, const Control& control);

}  // namespace fewest
