#include "algo/subgroup_table.hpp"

#include <cstring>

namespace fewest::math {
namespace {

constexpr std::size_t lane_count = 32;
constexpr std::size_t most_lane_points = 256;
using Swaps = std::array<std::uint8_t, lane_count>;
using Narrow = std::uint8_t __attribute__((vector_size(16)));
/// Half as many lanes at a time lose sooner.
constexpr std::size_t most_narrow_points = 200;

/// AVX2 picks between two vectors in one step, but WebAssembly in three, so there a sum is quicker.
template <class Vector>
[[gnu::always_inline]] inline void replace(Vector& row, const Vector& point, const Vector& image) {
  if constexpr (sizeof(Vector) == sizeof(Narrow))
    row += reinterpret_cast<Vector>(row == point) & (image - point);
  else
    row = row == point ? image : row;
}

/// Counts the swaps of a vector of permutations at once. Point k is spliced out by replacing every
/// later image k with k's own image. That is quadratic, but with no memory access that depends on
/// the data, which for few points beats following cycles.
template <class Vector>
[[gnu::always_inline]] inline void count_swaps(const std::uint8_t* images, const Permutation& t,
                                               std::uint8_t* out) {
  constexpr std::size_t together = 8;
  // As an argument of std::array, the type would lose its vector attribute.
  Vector spliced[most_lane_points];  // NOLINT(modernize-avoid-c-arrays)
  Vector swaps{};
  for (std::size_t first = 0; first < t.size(); first += together) {
    Vector rows[together];  // NOLINT(modernize-avoid-c-arrays)
#pragma GCC unroll 8
    for (std::size_t i = 0; i < together; ++i)
      std::memcpy(&rows[i], images + t[std::min(first + i, t.size() - 1)] * lane_count,
                  sizeof(Vector));
    Vector point{};
    for (std::size_t k = 0; k < first; ++k, point += 1) {
#pragma GCC unroll 8
      for (Vector& row : rows) replace(row, point, spliced[k]);
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < together; ++i) {
      spliced[first + i] = rows[i];
      if (first + i < t.size()) swaps += (rows[i] != point) & 1;
#pragma GCC unroll 8
      for (std::size_t later = i + 1; later < together; ++later)
        replace(rows[later], point, rows[i]);
      point += 1;
    }
  }
  std::memcpy(out, &swaps, sizeof swaps);
}

/// As `count_cycles_by_splicing`, with the lanes in turns, so that none waits for its own stores.
void count_swaps_by_splicing(const std::uint8_t* images, const Permutation& t, Swaps& swaps) {
  std::array<Swaps, most_lane_points> next;
  std::array<Swaps, most_lane_points> previous;
  const std::size_t points = t.size();
  for (std::size_t k = 0; k < points; ++k) {
    std::memcpy(next[k].data(), images + t[k] * lane_count, lane_count);
#pragma GCC unroll 32
    for (std::size_t lane = 0; lane < lane_count; ++lane)
      previous[next[k][lane]][lane] = static_cast<std::uint8_t>(k);
  }
  for (std::size_t k = 0; k < points; ++k) {
#pragma GCC unroll 32
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      const std::uint8_t after = next[k][lane];
      const std::uint8_t before = previous[k][lane];
      next[before][lane] = after;
      previous[after][lane] = before;
    }
  }
  Narrow moved[2]{};  // NOLINT(modernize-avoid-c-arrays)
  Narrow point{};
  for (std::size_t k = 0; k < points; ++k, point += 1)
    for (std::size_t half = 0; half < 2; ++half) {
      Narrow row;
      std::memcpy(&row, &next[k][half * sizeof row], sizeof row);
      moved[half] += (row != point) & 1;
    }
  std::memcpy(swaps.data(), moved, lane_count);
}

void count_swaps_portable(const std::uint8_t* images, const Permutation& t, Swaps& swaps) {
  if (t.size() > most_narrow_points) return count_swaps_by_splicing(images, t, swaps);
  for (std::size_t lane = 0; lane < lane_count; lane += sizeof(Narrow))
    count_swaps<Narrow>(images + lane, t, &swaps[lane]);
}

#ifdef FEWEST_HAS_AVX2_PATH
__attribute__((target("avx2"))) void count_swaps_avx2(const std::uint8_t* images,
                                                      const Permutation& t, Swaps& swaps) {
  using Wide = std::uint8_t __attribute__((vector_size(lane_count)));
  count_swaps<Wide>(images, t, swaps.data());
}
#else
constexpr auto count_swaps_avx2 = count_swaps_portable;
#endif

}  // namespace

SubgroupTable::SubgroupTable(std::vector<Permutation> elements, Instructions instructions)
    : elements_(std::move(elements)), instructions_(instructions) {
  const std::size_t points = elements_[0].size();
  if (points > most_lane_points) {
    for (const Permutation& element : elements_) inverses_.push_back(inverse(element));
    return;
  }
  // The last block is filled up with the last element, which cannot then be the first best.
  for (std::size_t first = 0; first < elements_.size(); first += lane_count)
    for (std::size_t point = 0; point < points; ++point)
      for (std::size_t lane = 0; lane < lane_count; ++lane)
        lanes_.push_back(static_cast<std::uint8_t>(
            elements_[std::min(first + lane, elements_.size() - 1)][point]));
}

SubgroupTable::Best SubgroupTable::best_after(const Permutation& t) const {
  if (lanes_.empty()) return best_one_by_one(t);
  Best best;
  Swaps swaps{};
  for (std::size_t first = 0; first < elements_.size(); first += lane_count) {
    (instructions_ == Instructions::avx2 ? count_swaps_avx2 : count_swaps_portable)(
        &lanes_[first * t.size()], t, swaps);
    std::uint8_t fewest = swaps[0];
    for (const std::uint8_t count : swaps) fewest = std::min(fewest, count);
    if (t.size() - fewest > best.cycles)
      best = {t.size() - fewest, first + (std::ranges::find(swaps, fewest) - swaps.begin())};
  }
  return best;
}

SubgroupTable::Best SubgroupTable::best_one_by_one(const Permutation& t) const {
  const Permutation back = inverse(t);
  Permutation next(t.size());
  Permutation previous(t.size());
  Best best;
  for (std::size_t index = 0; index < elements_.size(); ++index) {
    std::ranges::transform(t, next.begin(), [&](Point point) { return elements_[index][point]; });
    std::ranges::transform(inverses_[index], previous.begin(),
                           [&](Point point) { return back[point]; });
    if (const std::size_t cycles = count_cycles_by_splicing<Point>(next, previous);
        cycles > best.cycles)
      best = {cycles, index};
  }
  return best;
}

}  // namespace fewest::math
