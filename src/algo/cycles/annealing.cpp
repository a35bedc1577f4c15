#include "algo/cycles/annealing.hpp"

namespace fewest::math {
namespace {

/// From the low half of `bits`, without a division.
Point pick(std::uint64_t bits, const std::vector<Point>& items) {
  return items[static_cast<std::size_t>((bits & 0xffff'ffff) * items.size() >> 32)];
}

}  // namespace

Annealing::Annealing(const CycleList& cycles, const Counts& counts,
                     const std::vector<double>& shares, Manner manner, std::uint64_t seed)
    : cycles_(cycles),
      manner_(manner),
      through_(counts.size()),
      free_(counts),
      owners_(counts.size()),
      place_(counts.size()),
      random_(seed) {
  for (Point cycle = 0; cycle < cycles.size(); ++cycle)
    for (const Point bundle : cycles[cycle]) through_[bundle].push_back(cycle);
  const double part_of_a_share = manner == Manner::plain ? 0.8 : 0.85;
  for (Point bundle = 0; bundle < counts.size(); ++bundle) {
    first_rents_.push_back(static_cast<float>(part_of_a_share * shares[bundle]));
    place_[bundle] = static_cast<Point>(open_.size());
    if (!through_[bundle].empty()) open_.push_back(bundle);
  }
  rents_ = first_rents_;
}

void Annealing::take(Point cycle) {
  ++taken_;
  for (const Point bundle : cycles_[cycle]) {
    owners_[bundle].push_back(cycle);
    if (--free_[bundle] > 0) continue;
    place_[open_[place_[bundle]] = open_.back()] = place_[bundle];
    open_.pop_back();
  }
}

void Annealing::release(Point cycle) {
  --taken_;
  for (const Point bundle : cycles_[cycle]) {
    *std::ranges::find(owners_[bundle], cycle) = owners_[bundle].back();
    owners_[bundle].pop_back();
    if (free_[bundle]++ > 0) continue;
    place_[bundle] = static_cast<Point>(open_.size());
    open_.push_back(bundle);
  }
}

/// Offers a cycle through a free arc, which turns out at most two that are in its way.
void Annealing::step(double temperature) {
  if (open_.empty()) {
    if (const std::vector<Point>& owners = owners_[random_.below(owners_.size())]; !owners.empty())
      release(owners[0]);
    return;
  }
  const std::uint64_t bits = random_.next();
  const Point cycle = pick(bits >> 32, through_[pick(bits, open_)]);
  std::array<Point, 2> in_the_way{};
  std::size_t count = 0;
  for (const Point bundle : cycles_[cycle]) {
    const auto frees_it = [&](Point other) {
      return std::ranges::find(cycles_[other], bundle) != cycles_[other].end();
    };
    if (free_[bundle] > 0 || any_of(std::span(in_the_way).first(count), frees_it)) continue;
    if (count == in_the_way.size()) return;
    const std::vector<Point>& owners = owners_[bundle];
    in_the_way[count++] = owners.size() == 1 ? owners[0] : pick(random_.next(), owners);
  }
  double change = gain(cycle);
  for (std::size_t i = 0; i < count; ++i) change -= gain(in_the_way[i]);
  if (count > 0 && change < 0 &&
      (change < -14 * temperature ||
       static_cast<double>(random_.next()) * 0x1p-64 > std::exp(change / temperature)))
    return;
  for (std::size_t i = 0; i < count; ++i) release(in_the_way[i]);
  take(cycle);
}

/// The rents keep their sum, and slowly forget.
void Annealing::adjust_rents() {
  constexpr float cut = 6e-4F;
  constexpr float forgetting = 3e-5F;
  const float rise = cut * static_cast<float>(open_.size()) / static_cast<float>(rents_.size());
  for (const Point bundle : open_) rents_[bundle] -= cut;
  for (std::size_t i = 0; i < rents_.size(); ++i)
    rents_[i] += rise + forgetting * (first_rents_[i] - rents_[i]);
}

Choice Annealing::run(std::uint64_t steps, std::size_t enough, const Stop& stop) {
  const double warm = manner_ == Manner::plain ? 0.055 : 0.024;
  const double cold = manner_ == Manner::plain ? 0.02 : 0.016;
  const std::size_t steps_of_a_round = std::max<std::size_t>(rents_.size(), 256);
  Choice best;
  // Copying a choice takes as long as a round, so only one that is nearly enough is kept within it.
  const auto keep_if_best = [&] {
    if (taken_ <= best.size()) return;
    best.clear();
    for (Point bundle = 0; bundle < owners_.size(); ++bundle)
      for (const Point cycle : owners_[bundle])
        if (cycles_[cycle][0] == bundle) best.push_back(cycle);
  };
  for (std::uint64_t round = 0; round * steps_of_a_round < steps && best.size() < enough; ++round) {
    if (round % 16 == 0 && stop()) break;
    const double temperature = warm + (cold - warm) *
                                          static_cast<double>(round * steps_of_a_round) /
                                          static_cast<double>(steps);
    for (std::size_t i = 0; i < steps_of_a_round && best.size() < enough; ++i) {
      step(temperature);
      if (taken_ + 3 >= enough) keep_if_best();
    }
    keep_if_best();
    if (manner_ == Manner::insistent) adjust_rents();
  }
  return best;
}

}  // namespace fewest::math
