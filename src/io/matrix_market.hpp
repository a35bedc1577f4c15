#pragma once

#include <fewest/grid.hpp>
#include <string_view>

namespace fewest {

bool looks_like_matrix_market(std::string_view text);

/// All of the format but complex values. A coordinate file stays sparse.
Grid read_matrix_market(std::string_view text);

}  // namespace fewest
