#include "solve/placement/axis_bound.hpp"

namespace fewest {
namespace {

bool is_among(std::span<const Word> places, std::size_t place) {
  return ((places[place / word_bits] >> (place % word_bits)) & 1) != 0;
}

}  // namespace

math::Assignment::Result AxisBound::work_out(const Domains& domains, std::size_t axis,
                                             bool adjacent, const math::Stop& stop) {
  const AxisPlacement& placed = domains.placement()[axis];
  open_lines_.clear();
  for (Point line = 0; line < placed.to.size(); ++line)
    if (placed.to[line] == Domains::open) open_lines_.push_back(line);
  assignment_.reset(open_lines_.size());
  place_of_column_.resize(open_lines_.size());
  column_of_place_.resize(placed.to.size());
  const std::size_t swaps = adjacent ? price_crossings(domains, axis) : price_cycles(domains, axis);
  const auto result = assignment_.solve(stop);
  if (result == math::Assignment::Result::solved)
    sixths_ = whole * (static_cast<std::int64_t>(swaps) + std::ranges::count(placed.flipped, 1)) +
              assignment_.total();
  return result;
}

template <class Price>
void AxisBound::price_choices(const Domains& domains, std::size_t axis, std::size_t index,
                              Price price) {
  domains.for_each_choice(axis, open_lines_[index], [&](std::size_t place, std::size_t sign) {
    math::Assignment::Cost& cost = assignment_.cost(index, column_of_place_[place]);
    cost = std::min(cost, price(column_of_place_[place]) + (sign == 0 ? 0 : whole));
  });
}

/// The placed lines form cycles, and paths from a free place to an open line. Each line on a path
/// costs a swap, and the paths then join into cycles: each of k paths in a cycle costs 1 - 1/k.
std::size_t AxisBound::price_cycles(const Domains& domains, std::size_t axis) {
  const math::Permutation& to = domains.placement()[axis].to;
  std::vector<Point>& seen = scratch_;
  seen.assign(to.size(), 0);
  std::size_t swaps = 0;
  for (Point place = 0; place < to.size(); ++place) {
    if (!is_among(domains.free_places(axis), place)) continue;
    Point end = place;
    for (seen[end] = 1; to[end] != Domains::open; ++swaps) seen[end = to[end]] = 1;
    const auto column =
        static_cast<Point>(std::ranges::lower_bound(open_lines_, end) - open_lines_.begin());
    column_of_place_[place] = column;
    place_of_column_[column] = place;
  }
  for (Point first = 0; first < to.size(); ++first)
    if (seen[first] == 0)
      for (Point line = to[first]; line != first; line = to[line], ++swaps) seen[line] = 1;
  for (std::size_t index = 0; index < open_lines_.size(); ++index)
    price_choices(domains, axis, index, [&](std::size_t column) {
      if (column == index) return 0;
      return domains.allows(axis, open_lines_[column], place_of_column_[index]) ? whole / 2
                                                                                : 2 * whole / 3;
    });
  return swaps;
}

/// An open line crosses some placed lines for certain. Among the open ones it moves by some ranks,
/// and a swap moves two lines by one each.
std::size_t AxisBound::price_crossings(const Domains& domains, std::size_t axis) {
  const math::Permutation& to = domains.placement()[axis].to;
  // A taken place gets the column of the next free one.
  for (Point place = 0, column = 0; place < to.size(); ++place) {
    column_of_place_[place] = column;
    if (is_among(domains.free_places(axis), place)) place_of_column_[column++] = place;
  }
  // For each column, the placed lines so far that end before its place.
  std::vector<Point>& ending_before = scratch_;
  ending_before.assign(open_lines_.size(), 0);
  math::Permutation among_placed;
  for (Point line = 0; line < to.size(); ++line) {
    if (to[line] != Domains::open) {
      among_placed.push_back(to[line] - column_of_place_[to[line]]);
      for (std::size_t column = column_of_place_[to[line]]; column < ending_before.size(); ++column)
        ++ending_before[column];
      continue;
    }
    const auto before = static_cast<Point>(among_placed.size());
    const Point index = line - before;
    price_choices(domains, axis, index, [&](Point column) {
      const Point crossed =
          before + (place_of_column_[column] - column) - 2 * ending_before[column];
      const Point ranks = std::max(index, column) - std::min(index, column);
      return static_cast<math::Assignment::Cost>(whole * crossed + whole / 2 * ranks);
    });
  }
  return static_cast<std::size_t>(math::inversions_in(among_placed));
}

math::Permutation AxisBound::completed(math::Permutation to) const {
  for (std::size_t index = 0; index < open_lines_.size(); ++index)
    to[open_lines_[index]] = place_of_column_[assignment_.column_of(index)];
  return to;
}

}  // namespace fewest
