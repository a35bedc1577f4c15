// Each connected part gets a greedy packing, and then turns of ever more effort.

#include <deque>

#include "algo/cycles/part_packer.hpp"

namespace fewest::math {

Packing pack_cycles(Bundles bundles, const PackingGoal& goal, const Stop& stop) {
  Packing whole;
  whole.cycles = whole.most_cycles = reduce(bundles, whole.joins);
  if (const std::size_t most = whole.cycles + arc_count(bundles) / 3; most < goal.wanted)
    return {{}, 0, most};

  std::deque<PartPacker> parts;
  for (Bundles& part : connected_parts(bundles)) {
    whole.cycles += parts.emplace_back(std::move(part), stop).packing().cycles;
    whole.most_cycles += parts.back().packing().most_cycles;
  }
  const auto all_joins = [&] {
    std::vector<Join> joins = whole.joins;
    for (const PartPacker& part : parts)
      joins.insert(joins.end(), part.packing().joins.begin(), part.packing().joins.end());
    return joins;
  };
  const auto report = [&] {
    if (goal.on_progress) goal.on_progress(whole.cycles, whole.most_cycles, all_joins);
  };
  report();
  Budget budget(goal.most_work, stop);
  const auto is_of_use = [&] {
    return !goal.first_will_do && whole.most_cycles >= goal.wanted && !budget.is_over();
  };
  for (unsigned turn = 0; any_of(parts, &PartPacker::is_open) && is_of_use(); ++turn)
    for (PartPacker& part : parts) {
      if (!part.is_open()) continue;
      budget.charge(part.work_of(turn));
      if (!is_of_use()) break;
      const std::size_t other_cycles = whole.cycles - part.packing().cycles;
      const std::size_t other_most = whole.most_cycles - part.packing().most_cycles;
      part.take_turn(turn, goal.wanted - std::min(goal.wanted, other_most), goal.threads);
      whole.cycles = other_cycles + part.packing().cycles;
      whole.most_cycles = other_most + part.packing().most_cycles;
      report();
    }
  whole.joins = all_joins();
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
  constexpr int steps_for_a_verdict = 24;
  while (most >= wanted && !relaxation.has_settled() && !stop()) {
    relaxation.improve(stop, wanted > 0 ? steps_for_a_verdict : Relaxation::usual_steps);
    most = std::min(most, closed + relaxation.most_cycles());
    // The program's value only grows as it gets more cycles, so there is no getting below that.
    if (wanted > 0 &&
        static_cast<double>(closed) + relaxation.estimate() > static_cast<double>(wanted) + 0.1)
      break;
  }
  return most;
}

}  // namespace fewest::math
