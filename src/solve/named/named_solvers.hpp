#pragma once

#include "solve/swap_task.hpp"

namespace fewest {

using NamedSolver = Finding<Swap> (*)(const SwapTask&, const Control&);

/// The method that is made for a target under the task's rules. Null for the rest, which are solved
/// as any grid is.
NamedSolver solver_for(const SwapTask& task);

}  // namespace fewest
