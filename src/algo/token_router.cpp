#include "algo/token_router.hpp"

namespace fewest::math {
namespace {

constexpr Point nowhere = ~Point{0};
enum State : std::uint8_t { outside, inside, touched_inside, behind };

}  // namespace

TokenRouter::TokenRouter(const Network& network, std::uint64_t seed)
    : network_(network),
      random_(seed),
      bound_for_(identity(network.size())),
      index_(network.size(), nowhere),
      stamps_(network.size()),
      state_(network.size()),
      origin_(identity(network.size())) {}

void TokenRouter::set_token(Point from, Point to) {
  bound_for_[from] = to;
  if (from != to && index_[from] == nowhere) {
    index_[from] = static_cast<Point>(astray_.size());
    astray_.push_back(from);
    gains_.push_back(0);
    partners_.push_back(0);
  } else if (const Point index = index_[from]; from == to && index != nowhere) {
    index_[astray_[index] = astray_.back()] = index;
    gains_[index] = gains_.back();
    partners_[index] = partners_.back();
    astray_.pop_back();
    gains_.pop_back();
    partners_.pop_back();
    index_[from] = nowhere;
  }
}

/// A token at distance d weighs d (d + evenness), so a far one may push a near one aside.
void TokenRouter::rate(Point place) {
  const Point index = index_[place];
  if (index == nowhere) return;
  const Point goal = bound_for_[place];
  const std::int64_t own = network_.between(place, goal);
  std::int64_t best = 0;
  const auto noise = static_cast<std::int64_t>(random_.next() & noise_);
  network_.for_each_neighbour(place, [&](Point next) {
    ++steps_;
    if (network_.between(next, goal) >= own) return;
    const std::int64_t now = network_.between(next, bound_for_[next]);
    const std::int64_t then = network_.between(place, bound_for_[next]);
    const std::int64_t gain = (2 * own - 1 + evenness_) + (now - then) * (now + then + evenness_);
    const std::int64_t rating =
        gain <= 0 ? 0 : 256 * gain + ((noise * (next + 1)) & static_cast<std::int64_t>(noise_));
    if (rating < best) return;
    best = rating;
    partners_[index] = next;
  });
  gains_[index] = static_cast<std::int32_t>(std::min<std::int64_t>(best, INT32_MAX));
}

void TokenRouter::exchange(Point a, Point b) {
  const Link goals{bound_for_[a], bound_for_[b]};
  distance_ += network_.between(a, goals[1]) + network_.between(b, goals[0]);
  distance_ -= network_.between(a, goals[0]) + network_.between(b, goals[1]);
  set_token(a, goals[1]);
  set_token(b, goals[0]);
  swaps_.push_back({a, b});
  for (const Point place : {a, b})
    network_.for_each_neighbour(place, [&](Point next) { rate(next); });
}

/// A token whose swap gains nothing wants the place of another that is astray. Their wishes lead to
/// a swap that gains, or close a ring, and turning that takes each of its tokens a step nearer.
void TokenRouter::follow_wishes() {
  region_.clear();
  ++stamp_;
  Point at = astray_[random_.below(astray_.size())];
  for (; stamps_[at] != stamp_; at = partners_[index_[at]]) {
    if (gains_[index_[at]] > 0) return exchange(at, partners_[index_[at]]);
    stamps_[region_.emplace_back(at)] = stamp_;
  }
  for (; region_.back() != at; region_.pop_back())
    exchange(region_.back(), region_[region_.size() - 2]);
}

bool TokenRouter::route_tokens(std::size_t most_swaps, const Stop& stop) {
  swaps_.clear();
  distance_ = 0;
  for (const Point place : astray_) {
    distance_ += network_.between(place, bound_for_[place]);
    rate(place);
  }
  while (!astray_.empty() && swaps_.size() + (distance_ + 1) / 2 <= most_swaps) {
    constexpr std::size_t swaps_between_stops = 32768;
    if (stop && (swaps_.size() + 1) % swaps_between_stops == 0 && stop()) break;
    // Of a long list, the best in a part is nearly as good.
    constexpr std::size_t most_compared = 256;
    const std::size_t compared = std::min(astray_.size(), most_compared);
    const auto some = std::span(gains_).subspan(
        compared < astray_.size() ? random_.below(astray_.size() - compared + 1) : 0, compared);
    steps_ += 8 + compared / 4;
    const std::int32_t most = std::ranges::max(some);
    const auto best = static_cast<std::size_t>(&*std::ranges::find(some, most) - gains_.data());
    if (most > 0)
      exchange(astray_[best], partners_[best]);
    else
      follow_wishes();
  }
  const bool is_done = astray_.empty() && swaps_.size() <= most_swaps;
  while (!astray_.empty()) set_token(astray_.back(), astray_.back());
  return is_done;
}

std::optional<std::vector<Link>> TokenRouter::route(const Permutation& destination,
                                                    const Stop& stop) {
  for (Point place = 0; place < destination.size(); ++place) set_token(place, destination[place]);
  evenness_ = 16;
  noise_ = 255;
  return route_tokens(SIZE_MAX, stop) ? std::optional(swaps_) : std::nullopt;
}

void TokenRouter::pick_region(Point centre, std::size_t size) {
  ++stamp_;
  region_.assign(1, centre);
  stamps_[centre] = stamp_;
  for (std::size_t next = 0; next < region_.size() && region_.size() < size; ++next) {
    std::swap(region_[next], region_[next + random_.below(region_.size() - next)]);
    network_.for_each_neighbour(region_[next], [&](Point place) {
      if (stamps_[place] != stamp_) stamps_[region_.emplace_back(place)] = stamp_;
    });
  }
  for (const Point place : region_) state_[place] = inside;
}

void TokenRouter::shorten_a_piece(std::vector<Link>& plan) {
  // A plan read backwards is a plan too, and its pieces are cut differently.
  const bool is_backwards = random_.coin();
  const std::size_t start = random_.below(plan.size());
  const auto swap_at = [&](std::size_t i) -> Link& {
    return plan[is_backwards ? plan.size() - 1 - i : i];
  };
  // These sizes, and the weights below, did best on grids, heavy-hex lattices, trees and cubic
  // graphs.
  pick_region(swap_at(start)[0], 6 + random_.below(60));
  const std::size_t wanted = 6 + random_.below(120);
  auto& [before, piece, after] = parts_;
  for (auto& part : parts_) part.clear();
  const auto state_of = [&](Point place) {
    return stamps_[place] == stamp_ ? state_[place] : std::uint8_t{outside};
  };
  std::size_t open = region_.size();
  std::size_t end = start;
  // The piece takes the swaps in the region that wait for nothing after it. Others go before it if
  // they can.
  for (; end < plan.size() && piece.size() < wanted && open > 1; ++end) {
    const Link link = swap_at(end);
    const std::array states{state_of(link[0]), state_of(link[1])};
    const bool is_in = (states[0] == inside || states[0] == touched_inside) &&
                       (states[1] == inside || states[1] == touched_inside);
    const bool is_late = !is_in && std::max(states[0], states[1]) >= touched_inside;
    (is_in ? piece : is_late ? after : before).push_back(link);
    for (std::size_t k = 0; k < 2 && (is_in || is_late); ++k) {
      open -= is_late && (states[k] == inside || states[k] == touched_inside) ? 1 : 0;
      stamps_[link[k]] = stamp_;
      state_[link[k]] = is_in ? touched_inside : behind;
    }
  }
  steps_ += 32 + end - start;
  for (const auto& [a, b] : piece) std::swap(origin_[a], origin_[b]);
  const bool is_inverse = random_.coin();
  for (const Point place : region_) {
    const Point origin = std::exchange(origin_[place], place);
    set_token(is_inverse ? place : origin, is_inverse ? origin : place);
  }
  evenness_ = static_cast<std::int64_t>(8 + random_.below(40));
  noise_ = (std::uint64_t{256} << random_.below(6)) - 1;
  if (!route_tokens(piece.size())) return;
  if (is_inverse) std::ranges::reverse(swaps_);
  before.insert(before.end(), swaps_.begin(), swaps_.end());
  before.insert(before.end(), after.begin(), after.end());
  if (is_backwards) std::ranges::reverse(before);
  const auto first =
      plan.begin() + static_cast<std::ptrdiff_t>(is_backwards ? plan.size() - end : start);
  const auto length = static_cast<std::ptrdiff_t>(end - start);
  if (std::ssize(before) == length)
    std::ranges::copy(before, first);
  else
    plan.insert(plan.erase(first, first + length), before.begin(), before.end());
}

void TokenRouter::shorten(std::vector<Link>& plan, std::uint64_t steps) {
  for (steps_ = 0; steps_ < steps && plan.size() > 1;) shorten_a_piece(plan);
}

void drop_needless_swaps(std::vector<Link>& plan, const std::vector<std::uint32_t>& kinds) {
  for (std::size_t length = SIZE_MAX; plan.size() < length;) {
    length = plan.size();
    Permutation token_at = identity(kinds.size());
    std::unordered_map<std::uint64_t, std::size_t> met_at;
    // Dropping a pair of swaps exchanges its tokens in between, so their other meetings no longer
    // hold.
    std::vector<std::size_t> changed_at(kinds.size());
    for (std::size_t i = 0; i < plan.size(); ++i) {
      const auto [low, high] = std::minmax({token_at[plan[i][0]], token_at[plan[i][1]]});
      if (kinds[low] == kinds[high]) {
        plan[i][0] = nowhere;
        continue;
      }
      std::swap(token_at[plan[i][0]], token_at[plan[i][1]]);
      std::size_t& earlier = met_at[std::uint64_t{low} << 32 | high];
      if (earlier > std::max(changed_at[low], changed_at[high])) {
        plan[earlier - 1][0] = plan[i][0] = nowhere;
        changed_at[low] = changed_at[high] = i + 1;
      }
      earlier = i + 1;
    }
    std::erase_if(plan, [](const Link& link) { return link[0] == nowhere; });
  }
}

}  // namespace fewest::math
