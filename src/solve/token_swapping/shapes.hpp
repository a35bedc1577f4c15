// Token swapping on the graphs where it is easy: paths, rings and stars.
#pragma once

#include <optional>

#include "algo/network.hpp"
#include "core/cells.hpp"
#include "solve/control.hpp"

namespace fewest {

/// Empty unless the graph, which is connected, has such a shape. The goal has no wild place, and
/// holds the same cells. On a ring, no two cells may be equal.
std::optional<Finding<Swap>> swap_on_a_shape(const std::vector<math::Link>& links,
                                             const DenseCells& cells, const DenseCells& goal);

}  // namespace fewest
