#include "solve/swaps/errands.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace fewest {
namespace {

std::uint64_t pair_key(Point from, Point to) { return std::uint64_t{from} << 32 | to; }

}  // namespace

/// While the line at hand must go to a class with one open position, it is swapped there.
void Settler::follow(std::vector<Errand>& open, Errand& errand, PositionSwaps* log) {
  while (only_errand_[errand.to] < several) {
    Errand& next = open[std::exchange(only_errand_[errand.to], none)];
    if (log) log->emplace_back(errand.position, next.position);
    errand.to = next.to;
    next.from = none;
  }
}

void Settler::settle(Errands& errands, std::span<const std::uint8_t> fixed, PositionSwaps* log) {
  std::vector<Errand>& open = errands.open;
  for (Point i = 0; i < open.size(); ++i) {
    Errand& errand = open[i];
    if (fixed[errand.from] == 0) continue;
    if (errand.from == errand.to) {
      errand.from = none;
      ++errands.closed;
    } else {
      only_errand_[errand.from] = only_errand_[errand.from] == none ? i : several;
    }
  }
  for (Errand& errand : open)
    if (errand.from != none && only_errand_[errand.from] >= several) follow(open, errand, log);
  // What is still marked lies on cycles of forced classes alone.
  std::size_t kept = 0;
  for (Errand& errand : open) {
    if (errand.from == none) continue;
    if (only_errand_[errand.from] < several) {
      only_errand_[errand.from] = none;
      follow(open, errand, log);
      ++errands.closed;
    } else {
      open[kept++] = errand;
    }
  }
  open.resize(kept);
  for (const Errand& errand : open) only_errand_[errand.from] = none;
}

math::Bundles bundles_of(const Errands& errands) {
  math::Bundles bundles(errands.open.size());
  std::ranges::transform(errands.open, bundles.begin(), [](const Errand& errand) {
    return math::Bundle{errand.from, errand.to, 1};
  });
  return bundles;
}

void run_joins(const Errands& errands, const std::vector<math::Join>& joins, PositionSwaps& log) {
  std::unordered_map<std::uint64_t, std::vector<Point>> positions;
  for (const Errand& errand : errands.open)
    positions[pair_key(errand.from, errand.to)].push_back(errand.position);
  for (const math::Join& join : joins) {
    std::vector<Point>& first = positions[pair_key(join.from, join.via)];
    std::vector<Point>& second = positions[pair_key(join.via, join.to)];
    std::vector<Point>& joined = positions[pair_key(join.from, join.to)];
    for (std::size_t i = 0; i < join.count; ++i) {
      log.emplace_back(first.at(first.size() - 1), second.at(second.size() - 1));
      joined.push_back(first.back());
      first.pop_back();
      second.pop_back();
    }
  }
}

}  // namespace fewest
