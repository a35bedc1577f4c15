#pragma once

#include "core/common.hpp"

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

/// The fewest swaps that make it: one for each point, less one for each cycle.
inline std::size_t swaps_in(std::span<const Point> p) {
  std::vector<bool> seen(p.size());
  std::size_t swaps = 0;
  for (Point first = 0; first < p.size(); ++first)
    if (!seen[first])
      for (Point x = p[first]; x != first; x = p[x], ++swaps) seen[x] = true;
  return swaps;
}

/// The pairs that it puts out of order, which is the fewest swaps of neighbours that make it.
/// O(n log n), by a Fenwick tree of the images so far.
inline std::uint64_t inversions_in(std::span<const Point> p) {
  std::vector<Point> seen(p.size() + 1);
  std::uint64_t pairs = 0;
  for (std::size_t x = 0; x < p.size(); ++x) {
    pairs += x;
    for (std::size_t node = p[x]; node > 0; node &= node - 1) pairs -= seen[node];
    for (std::size_t node = p[x] + 1; node < seen.size(); node += node & (0 - node)) ++seen[node];
  }
  return pairs;
}

/// Takes the k-th point of each class in `from` to the k-th of that class in `to`. Classes are
/// numbered below `classes`, and each has as many points in both.
inline Permutation paired_in_order(std::span<const Point> from, std::span<const Point> to,
                                   std::size_t classes) {
  std::vector<Point> first(classes);
  std::vector<Point> next(to.size());
  for (auto x = static_cast<Point>(to.size()); x-- > 0;) next[x] = std::exchange(first[to[x]], x);
  Permutation p(from.size());
  for (Point x = 0; x < from.size(); ++x)
    p[x] = std::exchange(first[from[x]], next[first[from[x]]]);
  return p;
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
