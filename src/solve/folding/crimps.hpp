// Arkin, Bender, Demaine, Demaine, Mitchell, Sethia and Skiena, "When can you fold a map?": a strip
// can be folded exactly when end folds and crimps finish it, taken in any order.
#pragma once

#include <variant>
#include <vector>

#include "solve/folding/band_fold.hpp"

namespace fewest {

/// The strip is the bands of `axis` along band `along` of the other. Returns the bands that each
/// fold moves, one crease a fold. O(n).
std::variant<std::vector<Span>, Impossible> fold_by_crimps(const SheetData& sheet, Axis axis,
                                                           std::size_t along);

}  // namespace fewest
