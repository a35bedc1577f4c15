#pragma once

#include <cstdint>

#include "core/cells.hpp"

namespace fewest {

/// A hash that is equal for pictures that are turns or mirror images of each other; and, if the
/// symbols are colours, for pictures that differ only in which colour is which. O(cells).
std::uint64_t likeness_of(std::size_t rows, std::size_t columns, const DenseCells& cells,
                          bool are_colours);

}  // namespace fewest
