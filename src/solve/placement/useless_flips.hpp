#pragma once

#include "solve/swap_task.hpp"

namespace fewest {

/// Whether both grids are so nearly of one value that no shortest plan has a flip. It writes no
/// sparse grid out.
bool are_flips_useless(const SwapTask& task);

}  // namespace fewest
