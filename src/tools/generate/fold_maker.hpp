#pragma once

#include "tools/generate/maker.hpp"

namespace fewest {

/// It stands here since numbered sheets are made with the solver's help.
std::unique_ptr<Maker<FoldPuzzle>> fold_maker(const Request& request);

}  // namespace fewest
