// Lists as they are pasted from a judge, Python, NumPy or MATLAB.
#pragma once

#include <string_view>

#include "io/node.hpp"

namespace fewest {

/// True for `{"key": ...`, as against a judge's `{"row", "row"}`.
bool looks_like_json_object(std::string_view text);

/// True for a bracket at the start, or after words such as `Input: board =` or `np.array(`.
bool looks_like_literal(std::string_view text);

/// Always a list. MATLAB's rows become lists in it.
Node parse_literal(std::string_view text);

}  // namespace fewest
