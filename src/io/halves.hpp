#pragma once

#include <variant>

#include "io/grid_file.hpp"

namespace fewest {

/// One text that holds a source and then its target; or else a JSON puzzle, which has its own.
std::variant<Agreement, OpenedGrid> read_halves(const Input& input, const Terms& terms);

}  // namespace fewest
