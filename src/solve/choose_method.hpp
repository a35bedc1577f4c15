#pragma once

#include "solve/swap_task.hpp"

namespace fewest {

/// The puzzle must have been through `as_compared`, and must outlive the task.
SwapTask task_for(const SwapPuzzle& puzzle, std::size_t target,
                  const std::optional<Arrangement>& start);

/// By the method that is made for the task's target and rules. docs/methods/rules.md has the table.
Finding<Swap> solve_task(const SwapTask& task, const Control& control);

}  // namespace fewest
