#include "solve/swaps/errands.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "model/symbols.hpp"

namespace fewest {
namespace {

/// A stack of positions for each pair of classes, in flat arrays: there may be millions.
class Waiting {
 public:
  void push(Point from, Point to, Point position) {
    if (position >= below_.size()) below_.resize(position + 1);
    below_[position] = std::exchange(top(from, to), position);
  }

  Point pop(Point from, Point to) {
    Point& position = top(from, to);
    return std::exchange(position, below_.at(position));
  }

 private:
  Point& top(Point from, Point to) {
    const auto key = std::bit_cast<std::array<char, 2 * sizeof(Point)>>(std::array{from, to});
    const Symbol pair = pairs_.add({key.data(), key.size()});
    tops_.resize(pairs_.size(), Symbols::absent);
    return tops_[pair];
  }

  Symbols pairs_;
  std::vector<Point> tops_;
  std::vector<Point> below_;
};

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
  Waiting waiting;
  for (const Errand& errand : errands.open) waiting.push(errand.from, errand.to, errand.position);
  for (const math::Join& join : joins)
    for (std::size_t i = 0; i < join.count; ++i) {
      const Point first = waiting.pop(join.from, join.via);
      log.emplace_back(first, waiting.pop(join.via, join.to));
      waiting.push(join.from, join.to, first);
    }
}

}  // namespace fewest
