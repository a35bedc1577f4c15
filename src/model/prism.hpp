#pragma once

#include <algorithm>
#include <cstddef>

namespace fewest {

/// The definition of the target `prism`, for n vertices.
inline bool is_prism_edge(std::size_t a, std::size_t b, std::size_t n) {
  const auto [i, j] = std::minmax(a, b);
  return j - i == 1 || i + j == n - 1 || (i == 0 && j == n / 2 - 1) || (i == n / 2 && j == n - 1);
}

}  // namespace fewest
