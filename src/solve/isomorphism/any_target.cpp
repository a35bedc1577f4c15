// Grids to graphs, the simple reasons, a plan among the points that differ, and then the full
// search. See docs/methods/any-target.md.
#include "core/grid_data.hpp"
#include "rules/named_target.hpp"
#include "solve/explain/reasons.hpp"
#include "solve/isomorphism/point_swaps.hpp"
#include "solve/methods.hpp"
#include "solve/placement/one_axis.hpp"
#include "solve/placement/searches.hpp"

namespace fewest {
namespace {

/// The full search need only beat the plan at hand.
PointPlan improve(PointPlan known, GraphPair graphs, std::array<Signatures, 2> signatures,
                  PlanSettings settings, const Control& control) {
  const std::size_t length = known.moves.value().size();
  if (known.is_proven() || control.any() ||
      known.bound.moves > settings.most_swaps.value_or(length))
    return known;
  settings.most_swaps = std::min(settings.most_swaps.value_or(length), length - 1);
  control.report(known.bound.moves, length, [&] { return swaps_of(*known.moves); });
  PointPlan found =
      fewest_point_swaps(std::move(graphs), std::move(signatures), settings,
                         control.with(false, [&](const Progress& progress) {
                           control.report(std::max(progress.lower_bound, known.bound.moves),
                                          std::min(progress.best.value_or(length), length),
                                          progress.best <= length ? progress.plan : nullptr);
                         }));
  if (found.impossible) throw std::logic_error("the search ruled out a plan that it had found");
  if (found.moves && found.moves->size() < length) known.moves = std::move(found.moves);
  known.bound.raise_to(found.bound);
  return known;
}

/// The points are the rows, and then the columns.
std::vector<Swap> as_lines(std::vector<Swap> moves, std::size_t rows, const SwapRules& rules) {
  for (Swap& move : moves)
    move = move.i >= rows ? Swap{Lines::columns, move.i - rows, move.j - rows}
                          : Swap{rules.symmetric ? Lines::both : Lines::rows, move.i, move.j};
  return moves;
}

Finding<Swap> as_swaps(const PointPlan& plan, std::size_t rows, const SwapRules& rules) {
  if (plan.impossible) return Finding<Swap>::none(no_relabelling(rules));
  Finding<Swap> finding{{}, plan.bound};
  finding.bound.raise_to({1, Bound::Kind::not_done});
  if (plan.moves) finding.moves = as_lines(swaps_of(*plan.moves), rows, rules);
  return finding;
}

/// For grids with the same cells, in some order.
Finding<Swap> rearrange(const SwapTask& task, const Grid& target, const Control& control) {
  const Grid& source = task.source;
  const SwapRules& rules = task.rules;
  const std::array cells{&cells_of(source), &cells_of(target)};
  const std::array renamed{math::identity(cells[0]->values.size()),
                           cells[1]->values.numbers_in(cells[0]->values)};
  const std::vector<std::uint64_t> counts = cells[0]->counts();
  const auto background = static_cast<Symbol>(std::ranges::max_element(counts) - counts.begin());

  constexpr std::size_t cells_worth_a_thread = 20'000;
  const PlanSettings settings{cells[1], rules, task.most_moves,
                              cells[0]->area() < cells_worth_a_thread ? 1 : control.threads()};
  // A small puzzle gets its first plan even when no time is left.
  const bool is_large = source.rows() + source.columns() > points_worth_a_stop;
  GraphPair graphs;
  std::array<Signatures, 2> signatures;
  parallel_for(2, settings.threads, [&](std::size_t i) {
    graphs[i] = grid_graph_of(*cells[i], renamed[i], background, rules);
  });
  if (rules.match_labels)
    tell_apart_by_labels(source, target, {{{0, 1}, {rules.symmetric ? 0 : source.rows(), 1}}},
                         graphs);
  if (are_equal(graphs[0], graphs[1])) return {std::vector<Swap>(), {0, Bound::Kind::already_done}};
  if (rules.only != Only::any || (rules.adjacent && !(task.swaps(0) && task.swaps(1))))
    return solve_one_axis(task, graphs, control);
  Finding<Swap> stopped{{}, {1, Bound::Kind::not_done}};
  if (is_large && control.stopped()) return stopped;
  parallel_for(2, settings.threads,
               [&](std::size_t i) { signatures[i] = signatures_of(graphs[i]); });
  if (is_large && control.stopped()) return stopped;
  if (auto why = line_mismatch(source, signatures, rules))
    return Finding<Swap>::none(rules.match_labels ? no_relabelling(rules) : std::move(*why));
  if (is_large && control.stopped()) return stopped;
  if (rules.adjacent)
    return solve_by_symmetries(task, std::move(graphs), std::move(signatures), control);

  // A huge plan takes a while to list, replay and write, so its search ends that much sooner.
  constexpr double seconds_for_a_point = 1e-6;
  const Control timed = is_large && control.time_limit()
                            ? control.for_at_most((*control.time_limit() - control.seconds()) -
                                                  std::min(*control.time_limit() / 4,
                                                           seconds_for_a_point * graphs[0].size()))
                            : control;
  const Control search = timed.converting(
      [&](std::vector<Swap> moves) { return as_lines(std::move(moves), source.rows(), rules); });
  PointPlan plan = plan_light_shuffle(graphs, search);
  plan = plan.moves
             ? improve(std::move(plan), std::move(graphs), std::move(signatures), settings, search)
             : fewest_point_swaps(std::move(graphs), std::move(signatures), settings, search);
  Finding<Swap> finding = as_swaps(plan, source.rows(), rules);
  finding.ran_out_of_time = search.stopped();
  return finding;
}

}  // namespace

Finding<Swap> solve_any_target(const SwapTask& task, const Control& control) {
  const Grid target = grid_of(task.target, task.lines(0), task.lines(1));
  Finding<Swap> finding;
  finding.impossible = size_mismatch(task.source, target);
  if (!finding.impossible) finding.impossible = count_mismatch(task.source, target);
  const bool has_the_values = !finding.impossible;
  if (has_the_values) finding = rearrange(task, target, control);
  if (finding.impossible && task.rules.only == Only::any && !definition_of(task.target))
    add_differences(task.source, target, task.rules, control, *finding.impossible);
  const bool names_its_places = !task.source.row_labels().empty() &&
                                !task.source.column_labels().empty() && !task.rules.match_labels &&
                                !task.rules.symmetric;
  if (finding.impossible && has_the_values && names_its_places)
    finding.impossible->reason +=
        " Both hold the same values: to move them one by one, give `cells`.";
  return finding;
}

}  // namespace fewest
