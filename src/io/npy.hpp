#pragma once

#include <string_view>

#include "io/grid_reading.hpp"

namespace fewest {

bool looks_like_npy(std::string_view bytes);

/// A NumPy array of one or two dimensions: booleans, integers, floats or strings. A float stands
/// for the shortest decimal that gives it back, so 0.1 equals the text 0.1.
GridReading read_npy(std::string_view bytes);

}  // namespace fewest
