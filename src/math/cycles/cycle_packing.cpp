// Each connected part gets a greedy packing, and then turns of ever more effort: an exact search,
// which settles small parts at once, a rough linear program for the bound, and annealing for the
// packing. Effort is counted in steps, so the result does not depend on the clock or the threads.
#include "math/cycles/cycle_packing.hpp"

#include <algorithm>
#include <deque>

#include "base/parallel.hpp"
#include "math/cycles/annealing.hpp"
#include "math/cycles/exact_packing.hpp"

namespace fewest::math {
namespace {

/// Up to here the exact search runs alone.
constexpr std::size_t few_arcs = 100;
/// Past here a simplex takes too long to be of use before the other methods have had many turns.
constexpr std::size_t many_bundles = 1500;

class Part {
 public:
  Part(Bundles bundles, const Stop& stop) : bundles_(std::move(bundles)), stop_(stop) {
    packing.cycles = pack_greedily(bundles_, packing.joins, stop);
    packing.most_cycles = arc_count(bundles_) / 3;
  }

  [[nodiscard]] bool is_open() const { return in_reach_ && packing.most_cycles > packing.cycles; }

  void take_turn(unsigned turn, std::size_t wanted, unsigned threads) {
    const bool is_small = arc_count(bundles_) <= few_arcs;
    if (turn == 0 || is_small) {
      if (bundles_.size() <= many_bundles / 4)
        in_reach_ = search(is_small ? ~std::uint64_t{0} : 1500, wanted, packing) || !is_small;
      return;
    }
    if (!relaxation_) relaxation_.emplace(bundles_);
    const bool was_settled = relaxation_->has_settled();
    for (unsigned round = 0; round < 12 * turn && !relaxation_->has_settled() && !stop_(); ++round)
      relaxation_->improve(stop_);
    packing.most_cycles = std::min(packing.most_cycles, relaxation_->most_cycles());
    constexpr std::size_t most_annealed_bundles = 40'000;
    in_reach_ = bundles_.size() <= most_annealed_bundles || !relaxation_->has_settled();
    if (!is_open() || packing.most_cycles < wanted || stop_() ||
        bundles_.size() > most_annealed_bundles)
      return;
    if (!was_settled) start_annealing();

    const unsigned doublings = std::min(turn, 30U);
    std::array<Packing, 2> found{packing, packing};
    parallel_for(2, threads, [&](std::size_t i) {
      if (i == 1 && (bundles_.size() <= many_bundles || turn > 9) &&
          packing.most_cycles - packing.cycles <= 2 + turn / 4)
        search(std::uint64_t{40} << doublings, wanted, found[i]);
      else
        found[i] = packing_with(bundles_,
                                annealings_[i].run(std::uint64_t{400'000} << doublings,
                                                   (turn + i) % 2 == 0, packing.most_cycles, stop_),
                                stop_);
    });
    for (Packing& other : found) {
      packing.most_cycles = std::min(packing.most_cycles, other.most_cycles);
      if (other.cycles > packing.cycles)
        std::tie(packing.cycles, packing.joins) = std::pair(other.cycles, std::move(other.joins));
    }
  }

  Packing packing;

 private:
  bool search(std::uint64_t asks, std::size_t wanted, Packing& result) {
    return pack_exactly(bundles_, wanted, root_prices_, result,
                        [&] { return asks == 0 || --asks == 0 || stop_(); });
  }

  void start_annealing() {
    annealings_.clear();
    cheap_cycles_ = relaxation_->cheap_cycles(
        std::clamp<std::size_t>(12 * bundles_.size(), 6000, 400'000), stop_);
    for (std::uint64_t seed = 0; seed < 2; ++seed)
      annealings_.emplace_back(bundles_, cheap_cycles_, relaxation_->shares(), seed);
  }

  Bundles bundles_;
  const Stop& stop_;
  bool in_reach_ = true;
  std::optional<CyclePrices> root_prices_;
  std::optional<Relaxation> relaxation_;
  CycleList cheap_cycles_;
  std::vector<Annealing> annealings_;
};

}  // namespace

Packing pack_cycles(Bundles bundles, const PackingGoal& goal, const Stop& stop) {
  Packing whole;
  whole.cycles = whole.most_cycles = reduce(bundles, whole.joins);
  if (const std::size_t most = whole.cycles + arc_count(bundles) / 3; most < goal.wanted)
    return {{}, 0, most};

  std::deque<Part> parts;
  for (Bundles& part : connected_parts(bundles)) {
    whole.cycles += parts.emplace_back(std::move(part), stop).packing.cycles;
    whole.most_cycles += parts.back().packing.most_cycles;
  }
  const auto report = [&] {
    if (goal.on_progress) goal.on_progress(whole.cycles, whole.most_cycles);
  };
  report();
  const auto is_of_use = [&] {
    return !goal.first_will_do && whole.most_cycles >= goal.wanted && !stop();
  };
  for (unsigned turn = 0; std::ranges::any_of(parts, &Part::is_open) && is_of_use(); ++turn)
    for (Part& part : parts) {
      if (!part.is_open() || !is_of_use()) continue;
      const std::size_t other_cycles = whole.cycles - part.packing.cycles;
      const std::size_t other_most = whole.most_cycles - part.packing.most_cycles;
      part.take_turn(turn, goal.wanted - std::min(goal.wanted, other_most), goal.threads);
      whole.cycles = other_cycles + part.packing.cycles;
      whole.most_cycles = other_most + part.packing.most_cycles;
      report();
    }
  for (const Part& part : parts)
    whole.joins.insert(whole.joins.end(), part.packing.joins.begin(), part.packing.joins.end());
  return whole;
}

Packing packing_with(Bundles bundles, const std::vector<Cycle>& cycles, const Stop& stop) {
  Packing packing{{}, 0, arc_count(bundles)};
  packing.cycles = sort_and_merge(bundles);
  for (const Cycle& cycle : cycles)
    if (cycle.size() > 1) packing.cycles += take_cycle(bundles, cycle, 1, packing.joins);
  packing.cycles += reduce(bundles, packing.joins);
  packing.cycles += pack_greedily(std::move(bundles), packing.joins, stop);
  return packing;
}

std::size_t bound_on_cycles(Bundles bundles, std::size_t wanted, const Stop& stop) {
  std::vector<Join> unused;
  const std::size_t closed = reduce(bundles, unused);
  std::size_t most = closed + arc_count(bundles) / 3;
  if (bundles.empty() || most < wanted) return most;
  Relaxation relaxation(bundles);
  while (most >= wanted && !relaxation.has_settled() && !stop()) {
    relaxation.improve(stop);
    most = std::min(most, closed + relaxation.most_cycles());
    // What the program takes only grows, so there is no getting below that.
    if (wanted > 0 &&
        static_cast<double>(closed) + relaxation.taken() > static_cast<double>(wanted) + 0.1)
      break;
  }
  return most;
}

}  // namespace fewest::math
