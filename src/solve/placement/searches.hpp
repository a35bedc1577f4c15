// The searches for where each line goes, and their bounds.
#pragma once

#include "algo/budget.hpp"
#include "rules/board.hpp"
#include "solve/isomorphism/grid_graph.hpp"
#include "solve/isomorphism/point_swaps.hpp"
#include "solve/methods.hpp"
#include "solve/placement/domains.hpp"

namespace fewest {

// The one general search for swaps and flips of lines: it takes every mix of rules, and any target.

/// What another method has found out already.
struct HeadStart {
  std::optional<Placement> plan = {};
  std::size_t bound = 0;
  MayGo may_go = {};
};

/// Whether the task is within the limits of this search.
bool is_searchable(const SwapTask& task);

/// NP-hard, so it may be stopped. Throws InputError unless the task is searchable.
Finding<Swap> search_lines(const SwapTask& task, const Board& board, const HeadStart& start,
                           const Control& control);

/// Calls `visit` with every placement of `moves` moves, where none has fewer. False if stopped.
bool for_each_placement(const SwapTask& task, const Board& board, const MayGo& may_go,
                        std::size_t moves, const Control& control,
                        const std::function<void(const Placement&)>& visit);

/// Some lines fit too few of the target's, whatever the other axis does.
std::optional<Impossible> lines_without_places(const SwapTask& task, const Board& board);

// Adjacent swaps and flips towards a target with no wild cells.

/// The graphs' points must lie as `point_ranges` says.
Finding<Swap> solve_by_symmetries(const SwapTask& task, GraphPair graphs,
                                  std::array<Signatures, 2> signatures, const Control& control);

/// A line can end only where some symmetry takes it.
MayGo within_orbits(const SwapTask& task, const Matched& matched);

Finding<Swap> solve_with_flips(const SwapTask& task, const Board& board, const Control& control);

// With flips, a line has two points: one as it is, and the next as it would be flipped. A
// relabelling of that graph then says both where each line goes and whether it is flipped.

/// For any task on lines, with flips or without.
std::array<PointRange, 2> point_ranges(const SwapTask& task);

/// Of the board's cells and its goal. Throws InputError past `limits::signed_cells`.
/// An arc joins the two points of each line, unless `tied` is false; only then are equal lines
/// twins.
GraphPair signed_graphs(const SwapTask& task, const Board& board, bool tied = true);

/// A bound for adjacent swaps towards a grid, with no flips. It is 0 unless few cells differ from
/// the commonest.
std::size_t least_swaps_by_rare_cells(const SwapTask& task, const MayGo& may_go,
                                      const math::Stop& stop);

// Free swaps on one axis: a cycle of k lines takes k - 1 swaps, so short cycles make short plans.

/// `to` is any placement within the domains, and becomes one with many short cycles. Returns a
/// bound, and strikes out the choices that no whole placement makes.
std::size_t pack_short_cycles(Domains& domains, std::size_t axis, math::Permutation& to,
                              const math::Stop& stop);

// Quick ways to give the open lines of one axis their places. They hold for the whole grid once no
// other axis has open lines.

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
