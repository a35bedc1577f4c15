#include "algo/partition.hpp"
#include "solve/isomorphism/coset_search.hpp"
#include "solve/isomorphism/symmetry_walk.hpp"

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
    if (problem_.exact_search_first && !has_twins && problem_.log_order < log_order_in_reach)
      search_exactly(math::endless_work);
    else if (problem_.exact_search_first && has_cheap_chain())
      search_exactly(first_turn);
    if (!has_plan_)
      offer(problem_.start,
            math::pack_cycles(bundles_of(problem_.start), {.first_will_do = true}, stop_));
    constexpr std::uint64_t most_first_work = 4'000'000;
    const std::uint64_t arcs = problem_.start.open.size();
    std::uint64_t work = std::min(most_first_work, 40 * arcs * arcs);
    if (control_.any() && is_open() && !tree_) walk(work / 8);
    for (math::Work turn = first_turn; !control_.any() && is_open();
         turn = std::min(2 * turn, longest_turn), work += std::min(work, work_of_a_minute)) {
      const Misplacements walked = walk(work);
      if (turn == first_turn && is_open()) bound_by_orbits();
      if (is_open() && walked.open.size() > problem_.nodes) repack(walked, turn / 4);
      if (turn == first_turn && is_open() && !tree_) bound_by_rank();
      if (is_open()) take_exact_turn(turn);
    }
    return std::move(best_);
  }

 private:
  /// Below this order, and with no twins, going through the group is the quickest way.
  static constexpr long double log_order_in_reach = 21;
  static constexpr math::Work first_turn = 200'000'000;
  static constexpr math::Work longest_turn = first_turn << 24;
  static constexpr std::uint64_t work_of_a_minute = 4'000'000'000;

  /// It gets the most work where it is likeliest to end: where little is left between the plan and
  /// the bound, or the group is not too large.
  void take_exact_turn(math::Work turn) {
    constexpr math::Work turn_worth_a_dear_chain = 64 * first_turn;
    if (!has_cheap_chain() && turn < turn_worth_a_dear_chain) return;
    constexpr std::size_t gap_in_reach = 6;
    const bool is_close =
        has_orbit_bound_ && problem_.positions - best_.cycles - best_.bound.moves <= gap_in_reach;
    if (!is_close && tree_ && tree_->has_assignment_bound() &&
        problem_.log_order < log_order_in_reach)
      return search_exactly(math::endless_work);
    // Each turn starts afresh, and a better plan cuts it far shorter. So a few walks come first,
    // and then one long turn.
    if (is_close) return search_exactly(turn < 3 * first_turn ? turn : 64 * turn, true);
    search_exactly(problem_.log_order < 2 * log_order_in_reach ? 16 * turn : turn / 2);
  }

  void bound_by_rank() {
    const std::size_t forced =
        problem_.positions - problem_.start.closed - problem_.start.open.size();
    const std::size_t enough = problem_.positions - best_.cycles - forced;
    if (enough <= rank_.most_provable())
      best_.bound.raise_to({forced + rank_.swaps_needed(problem_.start, enough, stop_),
                            Bound::Kind::rank_of_difference});
  }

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
  void report() const {
    control_.report(best_.bound.moves, problem_.positions - best_.cycles,
                    [&] { return swaps_of(best_.swaps); });
  }

  void offer(const Misplacements& misplacements, const math::Packing& packing) {
    if (has_plan_ && misplacements.closed + packing.cycles <= best_.cycles) return;
    has_plan_ = true;
    best_.cycles = misplacements.closed + packing.cycles;
    best_.swaps.clear();
    run_joins(misplacements, packing.joins, best_.swaps);
    report();
  }

  void search_exactly(math::Work most_work, bool is_close = false) {
    if (!tree_ && !chain_failed_) {
      auto chain =
          math::build_chain(problem_.nodes, problem_.generators, problem_.log_order, stop_);
      chain_failed_ = !chain;
      if (chain) tree_.emplace(std::move(*chain), problem_.start);
    }
    if (!tree_) return;
    const Control reporting = control_.with(control_.any(), [&](const Progress& progress) {
      control_.report(
          std::max(progress.lower_bound, best_.bound.moves),
          std::min(progress.best.value_or(problem_.positions), problem_.positions - best_.cycles),
          progress.best <= problem_.positions - best_.cycles ? progress.plan : nullptr);
    });
    const CosetBest found =
        search_cosets(*tree_, rank_, problem_.positions,
                      {std::max(problem_.wanted, has_plan_ ? best_.cycles + 1 : 0),
                       problem_.positions - best_.bound.moves, is_close, most_work},
                      reporting);
    const Bound proven{problem_.positions - found.most_cycles, Bound::Kind::coset_search};
    if (has_plan_)
      best_.bound.raise_to(proven);
    else
      best_.bound = proven;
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
    has_orbit_bound_ = best_.bound.kind == Bound::Kind::orbit_packing;
    report();
  }

  /// A walk's own packing is hasty.
  void repack(const Misplacements& misplacements, math::Work most_work) {
    offer(misplacements, math::pack_cycles(bundles_of(misplacements),
                                           {.wanted = best_.cycles + 1 - misplacements.closed,
                                            .threads = control_.threads(),
                                            .most_work = most_work},
                                           stop_));
  }

  /// Returns the start after the best symmetry that it came upon.
  Misplacements walk(std::uint64_t work) {
    // The plan depends on how many walks there are, so that cannot depend on the threads.
    const std::size_t count = control_.any() ? 1 : 2;
    while (walks_.size() < count)
      walks_.emplace_back(problem_.start, problem_.nodes, problem_.generators, walks_.size());
    std::vector<SymmetryWalk::Result> results(walks_.size());
    parallel_for(walks_.size(), control_.threads(),
                 [&](std::size_t i) { results[i] = walks_[i].run(work, stop_); });
    SymmetryWalk::Result& best = *std::ranges::max_element(
        results, {}, [](const SymmetryWalk::Result& result) { return result.packing.cycles; });
    offer(best.misplacements, best.packing);
    return std::move(best.misplacements);
  }

  const SymmetricProblem& problem_;
  const RankBound& rank_;
  const Control& control_;
  math::Stop stop_ = [this] { return control_.stopped(); };
  SymmetricPlan best_;
  bool has_plan_ = false;
  bool chain_failed_ = false;

  /// Where the orbits gave the best bound, they are likely to prune the exact search too.
  bool has_orbit_bound_ = false;
  std::optional<CosetTree> tree_;
  std::vector<SymmetryWalk> walks_;
};

}  // namespace

SymmetricPlan search_symmetries(const SymmetricProblem& problem, const RankBound& rank,
                                const Control& control) {
  return RepeatsSearch(problem, rank, control).run();
}

}  // namespace fewest
