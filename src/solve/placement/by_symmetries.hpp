// Adjacent swaps and flips towards a target with no wild cells.
#pragma once

#include "rules/board.hpp"
#include "solve/isomorphism/point_swaps.hpp"
#include "solve/placement/domains.hpp"

namespace fewest {

/// The graphs' points must lie as `point_ranges` says.
Finding<Swap> solve_by_symmetries(const SwapTask& task, GraphPair graphs,
                                  std::array<Signatures, 2> signatures, const Control& control);

/// A line can end only where some symmetry takes it.
MayGo within_orbits(const SwapTask& task, const Matched& matched);

Finding<Swap> solve_with_flips(const SwapTask& task, const Board& board, const Control& control);

}  // namespace fewest
