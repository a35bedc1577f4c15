#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace fewest::math {

using Point = std::uint32_t;
/// `p[x]` is the image of x.
using Permutation = std::vector<Point>;

inline Permutation identity(std::size_t points) {
  Permutation p(points);
  std::iota(p.begin(), p.end(), Point{0});
  return p;
}

inline Permutation inverse(std::span<const Point> p) {
  Permutation result(p.size());
  for (Point x = 0; x < p.size(); ++x) result[p[x]] = x;
  return result;
}

/// Counts the cycles of the permutation `next`, whose inverse is `previous`, and spoils both.
///
/// Walking a cycle waits for each load in turn. Instead the first point is spliced out, again and
/// again: reads are in order, nothing branches, and a cycle closes when a point is its own image.
template <class Index>
std::size_t count_cycles_by_splicing(std::span<Index> next, std::span<Index> previous) {
  std::size_t cycles = 0;
  const std::size_t points = next.size();
#pragma GCC unroll 4
  for (std::size_t point = 0; point < points; ++point) {
    const Index after = next[point];
    const Index before = previous[point];
    next[before] = after;
    previous[after] = before;
    cycles += after == point ? 1 : 0;
  }
  return cycles;
}

}  // namespace fewest::math
