// The one general search for swaps and flips of lines: it takes every mix of rules, and any target.
#pragma once

#include "solve/placement/domains.hpp"

namespace fewest {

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

}  // namespace fewest
