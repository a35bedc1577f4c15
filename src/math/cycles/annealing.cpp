#include "math/cycles/annealing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace fewest::math {

Annealing::Annealing(const Bundles& bundles, const CycleList& cycles,
                     const std::vector<double>& shares, std::uint64_t seed)
    : bundles_(bundles),
      cycles_(cycles),
      through_(bundles.size()),
      free_arcs_(bundles.size()),
      place_(bundles.size()),
      random_(seed) {
  constexpr double weight_of_prices = 0.8;
  for (Point cycle = 0; cycle < cycles.size(); ++cycle) {
    double cost = 0;
    for (const Point bundle : cycles[cycle]) {
      cost += shares[bundle];
      through_[bundle].push_back(cycle);
    }
    gains_.push_back(static_cast<float>(1 - weight_of_prices * cost));
  }
  for (Point bundle = 0; bundle < bundles.size(); ++bundle) {
    first_arc_.push_back(static_cast<Point>(owner_.size()));
    for (std::size_t i = 0; i < bundles[bundle].count; ++i) {
      free_arcs_[bundle].push_back(static_cast<Point>(owner_.size()));
      owner_.push_back(none);
    }
    place_[bundle] = static_cast<Point>(open_.size());
    if (!through_[bundle].empty()) open_.push_back(bundle);
  }
}

void Annealing::take(Point cycle) {
  if (unused_.empty()) {
    unused_.push_back(static_cast<Point>(taken_.size()));
    taken_.emplace_back();
  }
  Taken& taken = taken_[unused_.back()];
  taken.cycle = cycle;
  for (const Point bundle : cycles_[cycle]) {
    taken.arcs.push_back(free_arcs_[bundle].back());
    owner_[taken.arcs.back()] = unused_.back();
    free_arcs_[bundle].pop_back();
    if (!free_arcs_[bundle].empty()) continue;
    place_[open_[place_[bundle]] = open_.back()] = place_[bundle];
    open_.pop_back();
  }
  unused_.pop_back();
}

void Annealing::release(Point taken) {
  auto& [cycle, arcs] = taken_[taken];
  for (std::size_t i = 0; i < arcs.size(); ++i) {
    const Point bundle = cycles_[cycle][i];
    if (free_arcs_[bundle].empty()) {
      place_[bundle] = static_cast<Point>(open_.size());
      open_.push_back(bundle);
    }
    free_arcs_[bundle].push_back(arcs[i]);
  }
  cycle = none;
  arcs.clear();
  unused_.push_back(taken);
}

/// Offers a cycle through a free arc, which turns out at most two that are in its way.
void Annealing::step(double temperature) {
  const std::uint64_t bits = random_.next();
  const auto pick = [](std::uint64_t fraction, std::size_t count) {
    return static_cast<std::size_t>((fraction & 0xffff'ffff) * count >> 32);
  };
  const std::vector<Point>& choices = through_[open_[pick(bits, open_.size())]];
  const Point cycle = choices[pick(bits >> 32, choices.size())];
  std::array<Point, 2> in_the_way{none, none};
  double gain = gains_[cycle];
  for (const Point bundle : cycles_[cycle]) {
    if (!free_arcs_[bundle].empty()) continue;
    const std::size_t count = bundles_[bundle].count;
    const Point other = owner_[first_arc_[bundle] + (count == 1 ? 0 : pick(random_.next(), count))];
    if (other == in_the_way[0] || other == in_the_way[1]) continue;
    if (in_the_way[1] != none) return;
    in_the_way[in_the_way[0] == none ? 0 : 1] = other;
    gain -= gains_[taken_[other].cycle];
  }
  if (gain < 0 && (gain < -14 * temperature ||
                   static_cast<double>(random_.next()) * 0x1p-64 > std::exp(gain / temperature)))
    return;
  for (const Point other : in_the_way)
    if (other != none) release(other);
  take(cycle);
}

std::vector<Cycle> Annealing::run(std::uint64_t steps, bool gently, std::size_t enough,
                                  const Stop& stop) {
  const double warm = gently ? 0.025 : 0.055;
  const double cold = gently ? 0.012 : 0.02;
  constexpr std::uint64_t steps_between_checks = 1 << 12;
  std::vector<Point> best;
  const auto keep_if_best = [&] {
    if (taken_.size() - unused_.size() <= best.size()) return;
    best.clear();
    for (const Taken& taken : taken_)
      if (taken.cycle != none) best.push_back(taken.cycle);
  };
  for (std::uint64_t done = 0; done < steps && best.size() < enough && !open_.empty();
       done += steps_between_checks) {
    if (done % (16 * steps_between_checks) == 0 && stop()) break;
    const double temperature =
        warm + (cold - warm) * static_cast<double>(done) / static_cast<double>(steps);
    for (std::uint64_t i = 0;
         i < steps_between_checks && !open_.empty() && taken_.size() - unused_.size() < enough; ++i)
      step(temperature);
    keep_if_best();
  }
  keep_if_best();
  std::vector<Cycle> chosen;
  for (const Point cycle : best) {
    Cycle& nodes = chosen.emplace_back();
    for (const Point bundle : cycles_[cycle]) nodes.push_back(bundles_[bundle].from);
  }
  return chosen;
}

}  // namespace fewest::math
