#include "solve/swaps/repeats/repeats_search.hpp"

#include <algorithm>

#include "math/partition.hpp"
#include "solve/swaps/repeats/symmetry_walk.hpp"

namespace fewest {
namespace {

/// Three methods take turns, for ever longer: the exact search, a bound from the orbits, and walks.
class RepeatsSearch {
 public:
  RepeatsSearch(const SymmetricProblem& problem, const RankBound& rank, const Control& control)
      : problem_(problem), rank_(rank), control_(control) {
    best_.bound = {problem.positions - problem.start.closed - problem.start.open.size(),
                   Bound::Kind::forced_swaps};
  }

  SymmetricPlan run() {
    const bool has_twins = problem_.start.open.size() > problem_.nodes;
    // Below this order, and with no twins, going through the group is the quickest way.
    constexpr long double log_order_in_reach = 21;
    constexpr double first_turn = 0.1;
    if (!has_twins && problem_.log_order < log_order_in_reach)
      search_exactly(control_);
    else if (has_cheap_chain())
      search_exactly(control_.any() ? control_ : control_.for_at_most(first_turn));
    if (!has_plan_)
      offer(problem_.start,
            math::pack_cycles(bundles_of(problem_.start), {.first_will_do = true}, stop_));
    if (control_.any() && is_open() && !tree_) walk(effort_ / 8);
    for (double turn = first_turn; !control_.any() && is_open(); turn *= 2, effort_ *= 2) {
      walk(effort_);
      if (turn == first_turn && is_open()) bound_by_orbits();
      // The exact search can end only once little is left between the plan and the bound.
      const std::size_t gap = problem_.positions - best_.cycles - best_.bound.moves;
      constexpr std::size_t gap_in_reach = 4;
      if (is_open() && has_cheap_chain() &&
          (gap <= gap_in_reach || problem_.log_order < 2 * log_order_in_reach || turn > 8))
        search_exactly(control_.for_at_most(4 * turn));
    }
    return std::move(best_);
  }

 private:
  [[nodiscard]] bool is_open() const {
    return problem_.positions - best_.bound.moves >= std::max(problem_.wanted, best_.cycles + 1) &&
           !control_.stopped();
  }
  /// A chain has up to a level for each generator, and each level holds whole permutations.
  [[nodiscard]] bool has_cheap_chain() const {
    constexpr std::uint64_t most_points = 300'000;
    constexpr std::size_t few_generators = 32;
    return problem_.generators.size() <= few_generators ||
           std::uint64_t{problem_.nodes} * problem_.generators.size() <= most_points;
  }
  void report() const { control_.report(best_.bound.moves, problem_.positions - best_.cycles); }

  void offer(const Misplacements& misplacements, const math::Packing& packing) {
    if (has_plan_ && misplacements.closed + packing.cycles <= best_.cycles) return;
    has_plan_ = true;
    best_.cycles = misplacements.closed + packing.cycles;
    best_.swaps.clear();
    run_joins(misplacements, packing.joins, best_.swaps);
    report();
  }

  void search_exactly(const Control& turn) {
    if (!tree_) {
      auto chain =
          math::build_chain(problem_.nodes, problem_.generators, problem_.log_order, stop_);
      if (!chain) return;
      tree_.emplace(std::move(*chain), problem_.start);
    }
    const Control reporting = turn.with(turn.any(), [&](const Progress& progress) {
      control_.report(
          std::max(progress.lower_bound, best_.bound.moves),
          std::min(progress.best.value_or(problem_.positions), problem_.positions - best_.cycles));
    });
    const CosetBest found =
        search_cosets(*tree_, rank_, problem_.positions,
                      {std::max(problem_.wanted, has_plan_ ? best_.cycles + 1 : 0),
                       problem_.positions - best_.bound.moves},
                      reporting);
    if (problem_.positions - found.most_cycles >= best_.bound.moves)
      best_.bound = {problem_.positions - found.most_cycles, Bound::Kind::coset_search};
    if (has_plan_ && found.leaf.cycles <= best_.cycles) return;
    has_plan_ = true;
    best_.cycles = found.leaf.cycles;
    best_.swaps.clear();
    CosetTree::Cursor(*tree_).append_swaps(found.leaf, best_.swaps);
  }

  /// Any symmetry keeps each line within its orbit, so a plan's cycles are also closed walks among
  /// the orbits, as if those were classes of twins.
  void bound_by_orbits() {
    math::Partition orbits(problem_.nodes);
    for (const math::SparsePermutation& generator : problem_.generators)
      for (const auto& [point, image] : generator) orbits.unite(point, image);
    math::Bundles bundles = bundles_of(problem_.start);
    for (math::Bundle& bundle : bundles)
      bundle = {orbits.find(bundle.from), orbits.find(bundle.to), 1};
    const std::size_t most = math::bound_on_cycles(std::move(bundles), 0, stop_);
    best_.bound.raise_to(
        {problem_.positions - problem_.start.closed - most, Bound::Kind::orbit_packing});
    report();
  }

  void walk(std::uint64_t work) {
    while (walks_.size() < (control_.any() ? 1 : control_.threads()))
      walks_.emplace_back(problem_.start, problem_.nodes, problem_.generators, walks_.size());
    std::vector<SymmetryWalk::Result> results(walks_.size());
    parallel_for(walks_.size(), control_.threads(),
                 [&](std::size_t i) { results[i] = walks_[i].run(work, stop_); });
    for (const SymmetryWalk::Result& result : results) offer(result.misplacements, result.packing);
  }

  const SymmetricProblem& problem_;
  const RankBound& rank_;
  const Control& control_;
  math::Stop stop_ = [this] { return control_.stopped(); };
  SymmetricPlan best_;
  bool has_plan_ = false;

  std::uint64_t effort_ = 4'000'000;
  std::optional<CosetTree> tree_;
  std::vector<SymmetryWalk> walks_;
};

}  // namespace

SymmetricPlan search_symmetries(const SymmetricProblem& problem, const RankBound& rank,
                                const Control& control) {
  return RepeatsSearch(problem, rank, control).run();
}

}  // namespace fewest
