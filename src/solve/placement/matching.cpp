#include "solve/placement/searches.hpp"

namespace fewest {
namespace {

class Matcher {
 public:
  Matcher(const Domains& domains, std::size_t axis)
      : domains_(domains),
        axis_(axis),
        to_(domains.lines(axis), Domains::open),
        line_at_(to_),
        reached_from_(to_.size()) {}

  std::variant<math::Permutation, CrowdedLines> run() {
    const auto lines = static_cast<Point>(to_.size());
    for (Point line = 0; line < lines; ++line)
      if (domains_.choices(axis_, line) == 0) return CrowdedLines{{line}};
    // Lines that stay cost nothing, and pairs that exchange places cost least of the rest.
    for (Point line = 0; line < lines; ++line)
      if (domains_.allows(axis_, line, line)) to_[line] = line_at_[line] = line;
    for (Point a = 0; a < lines; ++a)
      for (Point b = a + 1; b < lines && to_[a] == Domains::open; ++b)
        if (to_[b] == Domains::open && domains_.allows(axis_, a, b) &&
            domains_.allows(axis_, b, a)) {
          to_[a] = line_at_[a] = b;
          to_[b] = line_at_[b] = a;
        }
    for (Point line = 0; line < lines; ++line)
      if (to_[line] == Domains::open && !augment(line)) {
        std::ranges::sort(queue_);
        return CrowdedLines{queue_};
      }
    return to_;
  }

 private:
  bool augment(Point first) {
    std::vector<Word> unseen(domains_.free_places(axis_).begin(),
                             domains_.free_places(axis_).end());
    queue_ = {first};
    for (std::size_t next = 0; next < queue_.size(); ++next)
      for (std::size_t sign = 0; sign < domains_.signs(axis_); ++sign)
        for (std::size_t w = 0; w < unseen.size(); ++w) {
          Word rest = domains_.places(axis_, queue_[next], sign)[w] & unseen[w];
          for (unseen[w] &= ~rest; rest != 0; rest &= rest - 1) {
            const auto place = static_cast<Point>(w * word_bits + std::countr_zero(rest));
            reached_from_[place] = static_cast<Point>(queue_[next]);
            if (line_at_[place] == Domains::open) return shift_into(place), true;
            queue_.push_back(line_at_[place]);
          }
        }
    return false;
  }

  void shift_into(Point place) {
    while (place != Domains::open) {
      line_at_[place] = reached_from_[place];
      place = std::exchange(to_[reached_from_[place]], place);
    }
  }

  const Domains& domains_;
  std::size_t axis_;
  math::Permutation to_;
  math::Permutation line_at_;
  std::vector<Point> reached_from_;
  std::vector<std::size_t> queue_;
};

}  // namespace

std::variant<math::Permutation, CrowdedLines> match_lines(const Domains& domains,
                                                          std::size_t axis) {
  return Matcher(domains, axis).run();
}

AxisPlacement polished(const Domains& domains, std::size_t axis, math::Permutation to,
                       bool adjacent, const math::Stop& stop) {
  AxisPlacement placement = domains.placement()[axis];
  const auto is_open = [&](Point line) { return placement.to[line] == Domains::open; };
  const auto flips = [&](Point line, Point place) {
    return domains.allows(axis, line, place, 0) ? 0 : 1;
  };
  const auto exchange = [&](Point a, Point b) {
    if (!is_open(b) || !domains.allows(axis, a, to[b]) || !domains.allows(axis, b, to[a]) ||
        flips(a, to[b]) + flips(b, to[a]) > flips(a, to[a]) + flips(b, to[b]))
      return false;
    std::swap(to[a], to[b]);
    return true;
  };
  // An exchange saves moves if the two cross, or if they lie on one cycle, which it splits. Near
  // ones go first, since short cycles leave room for more.
  constexpr std::size_t reach_worth_a_stop = 64;
  for (std::size_t reach = 1; reach < 4 * to.size() && (reach < reach_worth_a_stop || !stop());
       reach *= 2)
    for (Point a = 0; a < to.size(); ++a) {
      Point b = a;
      for (std::size_t step = 0; step < reach && is_open(a); ++step) {
        b = adjacent ? b + 1 : to[b];
        if (b == a || b == to.size()) break;
        if ((!adjacent || to[a] > to[b]) && exchange(a, b) && !adjacent) b = a;
      }
    }
  for (Point line = 0; line < to.size(); ++line)
    if (is_open(line)) placement.flipped[line] = static_cast<std::uint8_t>(flips(line, to[line]));
  placement.to = std::move(to);
  return placement;
}

/// The strictest place takes the nearest line that fits. Were a farther one to take it, the two
/// would cross, and could exchange places, since each later place takes both.
std::optional<math::Permutation> down_a_staircase(const Domains& domains, std::size_t axis) {
  const std::size_t lines = domains.lines(axis);
  for (const bool backward : {false, true}) {
    const auto at = [&](std::size_t step) { return backward ? lines - 1 - step : step; };
    std::vector<std::size_t> first_fit;
    for (std::size_t line = 0; line == first_fit.size() && line < lines; ++line) {
      const std::size_t first = lines - domains.choices(axis, line);
      std::size_t step = first;
      while (step < lines && domains.allows(axis, line, at(step), 0)) ++step;
      if (step == lines) first_fit.push_back(first);
    }
    if (first_fit.size() < lines) continue;
    math::Permutation to(lines, Domains::open);
    for (std::size_t step = 0; step < lines; ++step) {
      std::size_t nearest = 0;
      while (to.at(at(nearest)) != Domains::open || first_fit[at(nearest)] > step) ++nearest;
      to[at(nearest)] = static_cast<Point>(at(step));
    }
    return to;
  }
  return std::nullopt;
}

}  // namespace fewest
