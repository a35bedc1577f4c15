// Where to draw the places of a puzzle whose cells swap along a graph.
#pragma once

#include "core/common.hpp"

namespace fewest::picture {

struct GraphLayout {
  /// For each place, its x and y, from 0. A disc of diameter 1 around each leaves the others clear.
  std::vector<std::array<double, 2>> spots;
  std::vector<std::array<std::uint32_t, 2>> links;
  /// The greatest x and y.
  std::array<double, 2> extent = {};
};

inline constexpr std::size_t most_drawn_vertices = 150;

/// Empty for a puzzle with no `along`, or with too many places to tell apart.
std::optional<GraphLayout> layout_of(const SwapPuzzle& puzzle);

}  // namespace fewest::picture
