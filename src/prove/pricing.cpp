#include "algo/cycles/cycle_prices.hpp"
#include "prove/evidence.hpp"

namespace fewest::proof {
namespace {

/// A run of arcs through colours that have one misplaced point each. It is priced at its first
/// place.
struct Run {
  Point from;
  Point to;
  Point place;
};

std::vector<Run> runs_in(const Colouring& colouring) {
  const auto& [own, wanted] = colouring.of;
  std::vector<std::size_t> leaving(colouring.colours);
  std::vector<Point> way_on(colouring.colours);
  for (Point place = 0; place < own.size(); ++place)
    if (own[place] != wanted[place]) {
      ++leaving[wanted[place]];
      way_on[wanted[place]] = place;
    }
  std::vector<Run> runs;
  std::vector<bool> seen(own.size());
  for (const bool from_a_fork : {true, false})
    for (Point place = 0; place < own.size(); ++place) {
      if (own[place] == wanted[place] || seen[place] || (leaving[wanted[place]] > 1) != from_a_fork)
        continue;
      Point end = own[place];
      for (; leaving[end] == 1 && end != wanted[place]; end = own[way_on[end]])
        seen[way_on[end]] = true;
      runs.push_back({wanted[place], end, place});
    }
  return runs;
}

/// In sixths of a cycle: of two opposite bundles the thinner costs 4, and any other arc 2.
std::vector<Count> prices_by_pairs(const math::Bundles& bundles) {
  std::vector<Count> prices;
  for (const math::Bundle& bundle : bundles) {
    const auto back = math::find_bundle(bundles, bundle.to, bundle.from);
    const bool is_thinner =
        back && std::pair(bundle.count, bundle.from) < std::pair(bundles[*back].count, bundle.to);
    prices.push_back(is_thinner ? 4 : 2);
  }
  return prices;
}

}  // namespace

std::optional<Prices> prices_for(const Refiner& refiner, const Colouring& colouring, Count wanted,
                                 bool in_full, Work& work) {
  constexpr Count steps_for_a_point = 16;
  work.spend(steps_for_a_point * refiner.points());
  const std::vector<Run> runs = runs_in(colouring);
  math::Bundles bundles;
  for (const Run& run : runs) bundles.push_back({run.from, run.to, 1});
  math::sort_and_merge(bundles);
  const auto attempt = [&](Count cycle, const std::vector<Count>& of_bundles) {
    Prices prices{cycle};
    std::array<Count, 2> totals{};
    for (const Run& run : runs) {
      const Count price =
          run.from == run.to
              ? cycle
              : std::min(cycle, of_bundles[math::find_bundle(bundles, run.from, run.to).value()]);
      prices.of_places.emplace_back(run.place, price);
      totals[run.place < refiner.second_axis() ? 0 : 1] += price;
    }
    Count misplaced = 0;
    for (std::size_t place = 0; place < refiner.points(); ++place)
      misplaced += colouring.of[0][place] != colouring.of[1][place] ? 1 : 0;
    return misplaced - totals[0] / cycle - totals[1] / cycle >= wanted ? std::optional(prices)
                                                                       : std::nullopt;
  };
  if (bundles.empty()) return attempt(1, {});
  if (auto prices = attempt(6, prices_by_pairs(bundles)); prices || !in_full) return prices;
  // A simplex takes about the square of its rows, after a fixed cost to set up.
  work.spend(50'000 + 40 * Count{bundles.size()} * bundles.size());
  const math::CyclePrices best = math::optimal_prices(bundles, {}, [] { return false; });
  return attempt(std::min(best.cheapest, price_limit - 1), best.prices);
}

}  // namespace fewest::proof
