#pragma once

#include <fewest/grid.hpp>

namespace fewest {

/// `grid` may be an edited copy of `typed`. Each value that is there gets its text from there.
Grid typed_like(const Grid& grid, const Grid& typed);

}  // namespace fewest
