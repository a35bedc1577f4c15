#include "solve/folding/leaf_order.hpp"

namespace fewest {

LeafOrder::LeafOrder(const SheetData& sheet, WantedStack wanted)
    : wanted_(std::move(wanted)),
      columns_(sheet.bands(vertical)),
      equal_(sheet.has_equal_bands(vertical) && sheet.has_equal_bands(horizontal)),
      wanted_below_(wanted_.size() + 2) {
  for (const WantedLeaf& panel : wanted_)
    if (panel.leaf != 0) ++wanted_below_[panel.leaf + 1];
  std::partial_sum(wanted_below_.begin(), wanted_below_.end(), wanted_below_.begin());
}

bool LeafOrder::allows(std::span<const std::uint16_t> pile, const Places& places) const {
  if (is_free() || none_of(pile, [&](std::uint16_t panel) { return wanted_[panel].leaf != 0; }))
    return true;
  std::vector<std::uint16_t> read(pile.begin(), pile.end());
  for (const bool from_above : {false, true}) {
    const bool faces_fit = all_of(read, [&](std::uint16_t panel) {
      const auto forward = [&](Axis axis, std::size_t band) {
        return places[axis][band] < places[axis][band + 1];
      };
      return wanted_[panel].allows_face((forward(vertical, panel % columns_) ==
                                         forward(horizontal, panel / columns_)) == from_above);
    });
    if (faces_fit && (equal_ ? are_consecutive(read) : can_be_numbered(read, places))) return true;
    std::ranges::reverse(read);
  }
  return false;
}

/// Equal panels all cover each other, so the pile takes a run of leaves that nothing else wants.
bool LeafOrder::are_consecutive(std::span<const std::uint16_t> pile) const {
  std::size_t first = 0;
  std::size_t own = 0;
  for (std::size_t i = 0; i < pile.size(); ++i) {
    const std::size_t leaf = wanted_[pile[i]].leaf;
    if (leaf == 0) continue;
    if (leaf <= i || (own++ > 0 && leaf - i != first)) return false;
    first = leaf - i;
  }
  return first + pile.size() < wanted_below_.size() &&
         wanted_below_[first + pile.size()] - wanted_below_[first] == own;
}

/// Unit jobs with an order, fixed times and deadlines: the earliest deadline first finds a schedule
/// if there is one. A leaf that it passes over is left for a panel of another pile.
bool LeafOrder::can_be_numbered(std::span<const std::uint16_t> pile, const Places& places) const {
  const auto overlap = [&](Axis axis, std::size_t a, std::size_t b) {
    const auto [a_low, a_high] = std::minmax(places[axis][a], places[axis][a + 1]);
    const auto [b_low, b_high] = std::minmax(places[axis][b], places[axis][b + 1]);
    return a_low < b_high && b_low < a_high;
  };
  const auto covers = [&](std::size_t i, std::size_t later) {
    return overlap(vertical, pile[i] % columns_, pile[later] % columns_) &&
           overlap(horizontal, pile[i] / columns_, pile[later] / columns_);
  };
  std::vector<std::ptrdiff_t> deadline(pile.size());
  std::vector<std::size_t> waits_for(pile.size());
  for (std::size_t i = pile.size(); i-- > 0;) {
    const std::size_t leaf = wanted_[pile[i]].leaf;
    deadline[i] = static_cast<std::ptrdiff_t>(leaf == 0 ? wanted_.size() : leaf);
    for (std::size_t later = i + 1; later < pile.size(); ++later)
      if (covers(i, later)) {
        deadline[i] = std::min(deadline[i], deadline[later] - 1);
        ++waits_for[later];
      }
  }
  std::size_t left = pile.size();
  for (std::uint32_t leaf = 1; left > 0 && leaf <= wanted_.size(); ++leaf) {
    std::size_t next = pile.size();
    for (std::size_t i = 0; i < pile.size(); ++i)
      if (waits_for[i] == 0 && wanted_[pile[i]].leaf <= leaf &&
          (next == pile.size() || deadline[i] < deadline[next]))
        next = i;
    if (next == pile.size()) continue;
    if (deadline[next] < static_cast<std::ptrdiff_t>(leaf)) return false;
    --left;
    waits_for[next] = pile.size();
    for (std::size_t later = next + 1; later < pile.size(); ++later)
      waits_for[later] -= covers(next, later) ? 1 : 0;
  }
  return left == 0;
}

}  // namespace fewest
