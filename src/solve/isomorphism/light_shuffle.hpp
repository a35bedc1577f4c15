#pragma once

#include "solve/isomorphism/point_swaps.hpp"

namespace fewest {

/// For graphs that differ at few points, as a sparse graph does after a light shuffle: a plan
/// among those points alone, if there is one, and a lower bound that holds for every plan. The
/// symmetries of the rest, however many, cost nothing. It gives nothing for other graphs.
PointPlan plan_light_shuffle(const GraphPair& graphs, const Control& control);

}  // namespace fewest
