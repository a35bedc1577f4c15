#include "solve/isomorphism/misplacements.hpp"

#include "core/symbols.hpp"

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
void Settler::follow(std::vector<Misplacement>& open, Misplacement& misplacement,
                     PositionSwaps* log) {
  while (only_misplaced_[misplacement.to] < several) {
    Misplacement& next = open[std::exchange(only_misplaced_[misplacement.to], none)];
    if (log) log->emplace_back(misplacement.position, next.position);
    misplacement.to = next.to;
    next.from = none;
  }
}

void Settler::settle(Misplacements& misplacements, std::span<const std::uint8_t> fixed,
                     PositionSwaps* log) {
  std::vector<Misplacement>& open = misplacements.open;
  for (Point i = 0; i < open.size(); ++i) {
    Misplacement& misplacement = open[i];
    if (fixed[misplacement.from] == 0) continue;
    if (misplacement.from == misplacement.to) {
      misplacement.from = none;
      ++misplacements.closed;
    } else {
      only_misplaced_[misplacement.from] = only_misplaced_[misplacement.from] == none ? i : several;
    }
  }
  for (Misplacement& misplacement : open)
    if (misplacement.from != none && only_misplaced_[misplacement.from] >= several)
      follow(open, misplacement, log);
  // What is still marked lies on cycles of forced classes alone.
  std::size_t kept = 0;
  for (Misplacement& misplacement : open) {
    if (misplacement.from == none) continue;
    if (only_misplaced_[misplacement.from] < several) {
      only_misplaced_[misplacement.from] = none;
      follow(open, misplacement, log);
      ++misplacements.closed;
    } else {
      open[kept++] = misplacement;
    }
  }
  open.resize(kept);
  for (const Misplacement& misplacement : open) only_misplaced_[misplacement.from] = none;
}

math::Bundles bundles_of(const Misplacements& misplacements) {
  math::Bundles bundles(misplacements.open.size());
  std::ranges::transform(misplacements.open, bundles.begin(), [](const Misplacement& misplacement) {
    return math::Bundle{misplacement.from, misplacement.to, 1};
  });
  return bundles;
}

void run_joins(const Misplacements& misplacements, const std::vector<math::Join>& joins,
               PositionSwaps& log) {
  Waiting waiting;
  for (const Misplacement& misplacement : misplacements.open)
    waiting.push(misplacement.from, misplacement.to, misplacement.position);
  for (const math::Join& join : joins)
    for (std::size_t i = 0; i < join.count; ++i) {
      const Point first = waiting.pop(join.from, join.via);
      log.emplace_back(first, waiting.pop(join.via, join.to));
      waiting.push(join.from, join.to, first);
    }
}

}  // namespace fewest
