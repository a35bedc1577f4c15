#include "solve/named/shapes.hpp"

namespace fewest {
namespace {

/// A move changes the kind at one place, or at two where the kinds differ. Two wrong places hold
/// different kinds just when one is even and the other odd, so such pairs are swapped and the rest
/// flipped. Over a distance of two or more, adjacent swaps cost no less than two flips.
std::optional<AxisPlacement> mended(const Kinds& kinds, bool even_kind, const SwapTask& task,
                                    std::size_t axis) {
  AxisPlacement placement = AxisPlacement::unmoved(kinds.size());
  std::array<std::vector<Point>, 2> unpaired;
  for (Point place = 0; place < kinds.size(); ++place) {
    if ((kinds[place] != 0) == (even_kind == (place % 2 == 0))) continue;
    std::vector<Point>& partners = unpaired[1 - place % 2];
    if (task.swaps(axis) && !partners.empty() &&
        (!task.rules.adjacent || partners.back() + 1 == place)) {
      std::swap(placement.to[place], placement.to[partners.back()]);
      partners.pop_back();
    } else {
      unpaired[place % 2].push_back(place);
    }
  }
  for (const std::vector<Point>& places : unpaired)
    for (const Point place : places) {
      if (!task.flips(axis)) return std::nullopt;
      placement.flipped[place] = 1;
    }
  return placement;
}

/// Equal lines never cross, so each kind fills its places in order.
std::optional<AxisPlacement> in_turns(const Kinds& kinds, bool even_kind) {
  AxisPlacement placement = AxisPlacement::unmoved(kinds.size());
  std::array<Point, 2> next{0, 1};
  for (Point line = 0; line < kinds.size(); ++line) {
    Point& place = next[(kinds[line] != 0) == even_kind ? 0 : 1];
    if (place >= kinds.size()) return std::nullopt;
    placement.to[line] = std::exchange(place, place + 2);
  }
  return placement;
}

}  // namespace

std::optional<AxisPlacement> alternated(const Kinds& kinds, const SwapTask& task,
                                        std::size_t axis) {
  const bool adjacent = task.rules.adjacent;
  std::optional<AxisPlacement> best;
  for (const bool even_kind : {false, true}) {
    auto way = adjacent && task.swaps(axis) && !task.flips(axis)
                   ? in_turns(kinds, even_kind)
                   : mended(kinds, even_kind, task, axis);
    if (way && (!best || way->moves(adjacent) < best->moves(adjacent))) best = std::move(way);
  }
  return best;
}

}  // namespace fewest
