#include "algo/cycles/part_packer.hpp"

#include <atomic>

#include "algo/cycles/beliefs.hpp"
#include "core/parallel.hpp"

namespace fewest::math {
namespace {

/// Up to here the simplex's search runs alone.
constexpr std::size_t few_arcs = 100;
/// Past each of these, a method is too slow to be of use.
constexpr std::size_t most_bundles_for_a_dive = 300;
constexpr std::size_t most_bundles_for_a_simplex = 500;
constexpr std::size_t most_bundles_for_turns = 1500;
constexpr std::size_t most_bundles_for_a_list = 120'000;
constexpr std::size_t most_nodes_for_a_list = 20'000;
/// The simplex's search counts its effort in how often it asks whether to stop.
constexpr std::uint64_t first_asks = 20'000;
constexpr std::uint64_t work_of_an_ask = 100'000;

Work work_of_a_task(unsigned turn) { return Work{10'000'000} << std::min(turn, 24U); }

}  // namespace

PartPacker::PartPacker(Bundles bundles, const Stop& stop)
    : bundles_(std::move(bundles)),
      stop_(stop),
      can_list_(bundles_.size() <= most_bundles_for_a_list &&
                Digraph(bundles_).nodes() <= most_nodes_for_a_list) {
  packing_.cycles = pack_greedily(bundles_, packing_.joins, stop);
  packing_.most_cycles = arc_count(bundles_) / 3;
}

bool PartPacker::has_parallel_arcs() const { return 2 * arc_count(bundles_) > 3 * bundles_.size(); }

/// Its search takes many cycles at once, which pays where most bundles have several arcs.
bool PartPacker::suits_a_simplex() const {
  return has_parallel_arcs() && bundles_.size() <= most_bundles_for_a_simplex;
}

Work PartPacker::work_of(unsigned turn) const {
  constexpr Work relaxing_a_bundle = 50'000;
  if (turn == 0) return 0;
  return 3 * work_of_a_task(turn) + relaxing_a_bundle * bundles_.size();
}

void PartPacker::take_turn(unsigned turn, std::size_t wanted, unsigned threads) {
  if (arc_count(bundles_) <= few_arcs) {
    pack_exactly(bundles_, wanted, packing_, stop_);
    in_reach_ = false;
  } else if (turn > 0) {
    relax(turn, wanted);
    if (is_open() && packing_.most_cycles >= wanted && can_list_ && !stop_())
      choose(turn, wanted, threads);
  } else if (suits_a_simplex()) {
    packing_ = search_by_simplex(first_asks, wanted, stop_);
  } else if (bundles_.size() <= most_bundles_for_a_dive) {
    // Among few nodes the cycles are short, and the simplex nearly always meets its bound.
    const bool is_dense = bundles_.size() >= 5 * Digraph(bundles_).nodes();
    packing_ = search_by_simplex(is_dense ? 1500 : 200, wanted, stop_);
  }
}

void PartPacker::relax(unsigned turn, std::size_t wanted) {
  if (!relaxation_) relaxation_.emplace(bundles_);
  for (unsigned round = 0; round < (relaxation_->has_settled() ? turn : 12 * turn) &&
                           !relaxation_->is_final() && packing_.most_cycles >= wanted && !stop_();
       ++round) {
    relaxation_->improve(stop_);
    packing_.most_cycles = std::min(packing_.most_cycles, relaxation_->most_cycles());
  }
  in_reach_ = can_list_ || !relaxation_->has_settled();
}

void PartPacker::choose(unsigned turn, std::size_t wanted, unsigned threads) {
  const std::uint64_t work = work_of_a_task(turn);
  if (listed_at_ != relaxation_->most_cycles()) list_cycles();
  if (!suits_a_simplex() && bundles_.size() <= most_bundles_for_turns) aim_search(work, wanted);
  const std::vector<Task> tasks = tasks_for(work);
  std::vector<Packing> found(tasks.size());
  // Of equal packings the first wins. So once one meets the bound, later tasks may as well end.
  // Until all have, each writes only its own result and its own annealing or lane.
  std::vector<std::atomic<bool>> is_beaten(tasks.size());
  parallel_for(tasks.size(), threads, [&](std::size_t i) {
    found[i] = carry_out(tasks[i], turn, wanted, [&] { return is_beaten[i] || stop_(); });
    if (found[i].cycles == std::min(found[i].most_cycles, packing_.most_cycles))
      for (std::size_t later = i + 1; later < tasks.size(); ++later) is_beaten[later] = true;
  });
  std::size_t most = packing_.most_cycles;
  if (search_has_all_ && search_->is_refuted()) most = std::min(most, search_->goal() - 1);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    most = std::min(most, found[i].most_cycles);
    if (tasks[i].method < shortfalls_.size()) shortfalls_[tasks[i].method] = most - found[i].cycles;
    if (found[i].cycles > packing_.cycles) packing_ = std::move(found[i]);
  }
  packing_.most_cycles = most;
}

void PartPacker::list_cycles() {
  const auto list = [&](std::size_t for_a_bundle) {
    return relaxation_->cheap_cycles(
        std::clamp<std::size_t>(for_a_bundle * bundles_.size(), 3000, 600'000), packing_.cycles + 1,
        stop_);
  };
  for (std::optional<Annealing>& annealing : annealings_) annealing.reset();
  listed_at_ = relaxation_->most_cycles();
  few_cycles_ = list(8);
  many_cycles_ = list(30);
}

/// At the bound, which it can meet or refute, once the cycles for that can be listed. Until then,
/// at one cycle more than the packing has.
void PartPacker::aim_search(std::uint64_t work, std::size_t wanted) {
  const std::size_t bound = packing_.most_cycles;
  if (!search_has_all_ || search_->goal() != bound) {
    constexpr std::uint64_t most_listed = 3'000'000;
    std::optional<CycleList> all = relaxation_->all_cycles_for(
        bound, static_cast<std::size_t>(std::min<std::uint64_t>(work / 100, most_listed)), stop_);
    search_has_all_ = all.has_value();
    const std::size_t next = std::max(wanted, packing_.cycles + 1);
    if (all)
      search_.emplace(bundles_, std::move(*all), relaxation_->shares(), bound);
    else if (!search_ || search_->goal() != next)
      search_.emplace(bundles_, many_cycles_, relaxation_->shares(), next);
  }
  search_->deal();
}

/// Each method's share follows how near it came last time, and a search gets most once little is
/// left. The longest tasks come first.
std::vector<PartPacker::Task> PartPacker::tasks_for(std::uint64_t work) const {
  const auto leader =
      static_cast<Method>(std::ranges::min_element(shortfalls_) - shortfalls_.begin());
  std::vector<Task> tasks;
  for (const Method method : {by_beliefs, by_plain_annealing, by_insistent_annealing}) {
    const std::uint64_t part = 16 * (shortfalls_[leader] + 2) / (shortfalls_[method] + 2);
    tasks.push_back({method, std::max(work / 8, work / 4096 * part * part * part)});
  }
  const bool turns_may_end =
      search_ && packing_.most_cycles - packing_.cycles <= 2 && !has_parallel_arcs();
  // The simplex starts afresh, so it waits until it can get further than at first.
  if (suits_a_simplex() && work / work_of_an_ask > first_asks)
    tasks.push_back({by_simplex, 2 * work});
  else if (!turns_may_end)
    tasks.push_back({leader, work, 1});
  for (std::size_t lane = 0; search_ && lane < TurnSearch::lanes; ++lane)
    tasks.push_back({by_turns, turns_may_end ? (search_has_all_ ? 4 : 1) * work : work / 4, lane});
  std::ranges::stable_sort(tasks, std::greater{}, &Task::work);
  return tasks;
}

Packing PartPacker::carry_out(const Task& task, unsigned turn, std::size_t wanted,
                              const Stop& stop) {
  const auto [method, work, copy] = task;
  if (method == by_simplex) return search_by_simplex(work / work_of_an_ask, wanted, stop);
  if (method == by_turns) return packing_of(search_->cycles(), search_->run(copy, work, stop));
  if (method == by_beliefs)
    return packing_of(many_cycles_,
                      choose_by_beliefs(many_cycles_, counts_of(bundles_), relaxation_->shares(),
                                        work / 8, 2 * turn + copy, stop));
  const bool is_plain = method == by_plain_annealing;
  std::optional<Annealing>& annealing = annealings_[2 * copy + (is_plain ? 0 : 1)];
  if (!annealing)
    annealing.emplace(few_cycles_, counts_of(bundles_), relaxation_->shares(),
                      is_plain ? Annealing::Manner::plain : Annealing::Manner::insistent, copy);
  const std::uint64_t work_of_a_step = 1 + 16 * few_cycles_.arcs() / (few_cycles_.size() + 1);
  return packing_of(few_cycles_, annealing->run(work / work_of_a_step, packing_.most_cycles, stop));
}

Packing PartPacker::search_by_simplex(std::uint64_t asks, std::size_t wanted,
                                      const Stop& stop) const {
  Packing result = packing_;
  Budget budget(asks, stop);
  pack_exactly(bundles_, wanted, result, budget.charging(1));
  return result;
}

Packing PartPacker::packing_of(const CycleList& cycles, const Choice& choice) const {
  if (choice.empty()) return {{}, 0, packing_.most_cycles};
  std::vector<Cycle> chosen;
  for (const Point cycle : choice) {
    Cycle& nodes = chosen.emplace_back();
    for (const Point bundle : cycles[cycle]) nodes.push_back(bundles_[bundle].from);
  }
  return packing_with(bundles_, chosen, stop_);
}

}  // namespace fewest::math
