// Twins merged, one relabelling and the symmetries from Traces, then a search for the relabelling
// with most cycles. See docs/methods/any-target.md.
#include "solve/isomorphism/point_swaps.hpp"

#include "solve/isomorphism/coset_search.hpp"

namespace fewest {
namespace {

class PointSwapper {
 public:
  PointSwapper(const TwinClasses& classes, const PlanSettings& settings, const Control& control)
      : classes_(classes),
        settings_(settings),
        positions_(classes.class_of.size()),
        wanted_(positions_ - std::min(positions_, settings.most_swaps.value_or(positions_))),
        control_(control) {}

  PointPlan plan(const TwinClasses& source_classes, Relabelling relabelling) {
    Misplacements misplacements;
    misplacements.open.reserve(positions_);
    for (Point position = 0; position < positions_; ++position)
      misplacements.open.push_back({position, classes_.class_of[position],
                                    relabelling.images[source_classes.class_of[position]]});
    std::vector<std::uint8_t> fixed(classes_.sizes.size(), 1);
    for (const math::SparsePermutation& generator : relabelling.generators)
      for (const auto& [point, image] : generator) fixed[point] = 0;
    Settler(fixed.size()).settle(misplacements, fixed, &log_);
    if (relabelling.generators.empty()) return pack(misplacements, control_.any());

    std::vector<Point> class_of_node = renumber(misplacements, relabelling.generators);
    const SymmetricProblem problem{
        std::move(misplacements),    class_of_node.size(), std::move(relabelling.generators),
        relabelling.log_order,       positions_,           wanted_,
        settings_.exact_search_first};
    const RankBound rank(settings_.target, settings_.rules, classes_, std::move(class_of_node));
    const SymmetricPlan found =
        search_symmetries(problem, rank, control_.converting([&](const std::vector<Swap>& rest) {
          std::vector<Swap> moves = swaps_of(log_);
          moves.insert(moves.end(), rest.begin(), rest.end());
          return moves;
        }));
    log_.insert(log_.end(), found.swaps.begin(), found.swaps.end());
    return {std::move(log_), found.bound};
  }

 private:
  /// Numbers the classes that still have misplacements from 0, so that a large grid with few
  /// symmetries makes a small search. Returns the class behind each number.
  std::vector<Point> renumber(Misplacements& misplacements,
                              std::vector<math::SparsePermutation>& generators) const {
    std::vector<Point> node_of(classes_.sizes.size(), Symbols::absent);
    std::vector<Point> class_of_node;
    for (Misplacement& misplacement : misplacements.open) {
      if (node_of[misplacement.from] == Symbols::absent) {
        node_of[misplacement.from] = static_cast<Point>(class_of_node.size());
        class_of_node.push_back(misplacement.from);
      }
      misplacement.from = node_of[misplacement.from];
    }
    for (Misplacement& misplacement : misplacements.open)
      misplacement.to = node_of[misplacement.to];
    for (math::SparsePermutation& generator : generators)
      for (auto& pair : generator) pair = {node_of[pair.first], node_of[pair.second]};
    return class_of_node;
  }

  PointPlan pack(const Misplacements& misplacements, bool first_will_do) {
    const std::size_t rest = positions_ - misplacements.closed;
    const auto report = [&](std::size_t cycles, std::size_t most, const auto& joins) {
      control_.report(rest - most, rest - cycles, [&] {
        PositionSwaps swaps = log_;
        run_joins(misplacements, joins(), swaps);
        return swaps_of(swaps);
      });
    };
    const math::Packing packing = math::pack_cycles(
        bundles_of(misplacements), {0, first_will_do, report, control_.threads()}, stop_);
    run_joins(misplacements, packing.joins, log_);
    return finding(misplacements.closed + packing.most_cycles, misplacements.open.empty()
                                                                   ? Bound::Kind::one_place_each
                                                                   : Bound::Kind::cycle_packing);
  }

  PointPlan finding(std::size_t most_cycles, Bound::Kind kind) {
    return {std::move(log_), {positions_ - most_cycles, kind}};
  }

  const TwinClasses& classes_;
  const PlanSettings& settings_;
  std::size_t positions_;
  std::size_t wanted_;
  const Control& control_;
  math::Stop stop_ = [this] { return control_.stopped(); };
  PositionSwaps log_;
};

}  // namespace

std::variant<Matched, NoRelabelling, RelabellingStopped> match_classes(
    GraphPair graphs, std::array<Signatures, 2> signatures, unsigned threads,
    const Control& control) {
  const bool is_large = graphs[0].size() > points_worth_a_stop;
  const auto must_stop = [&] { return is_large && control.stopped(); };
  std::array<TwinClasses, 2> classes;
  parallel_for(2, threads, [&](std::size_t i) {
    if (must_stop()) return;
    signatures[i] = finer_signatures(graphs[i], signatures[i]);
    if (must_stop()) return;
    classes[i] =
        are_distinct(signatures[i]) ? without_twins(graphs[i].size()) : find_twins(graphs[i]);
  });
  if (must_stop() || classes[0].class_of.empty() || classes[1].class_of.empty())
    return RelabellingStopped{};
  auto found = find_relabelling(std::move(graphs), classes, signatures, threads, control);
  if (std::holds_alternative<NoRelabelling>(found)) return NoRelabelling{};
  if (std::holds_alternative<RelabellingStopped>(found) || must_stop()) return RelabellingStopped{};
  return Matched{std::move(classes), std::get<Relabelling>(std::move(found))};
}

PointPlan fewest_sequence_swaps(std::vector<Point> have, std::vector<Point> want,
                                std::size_t symbols, const Control& control) {
  std::array<TwinClasses, 2> classes;
  classes[0].class_of = std::move(have);
  classes[1].class_of = std::move(want);
  classes[1].sizes.resize(symbols);
  for (const Point symbol : classes[1].class_of) ++classes[1].sizes[symbol];
  const PlanSettings settings;
  return PointSwapper(classes[1], settings, control)
      .plan(classes[0], {math::identity(symbols), {}, 0});
}

PointPlan fewest_point_swaps(GraphPair graphs, std::array<Signatures, 2> signatures,
                             const PlanSettings& settings, const Control& control) {
  auto found = match_classes(std::move(graphs), std::move(signatures), settings.threads, control);
  if (std::holds_alternative<NoRelabelling>(found)) return PointPlan::none({});
  auto* matched = std::get_if<Matched>(&found);
  if (!matched) return {};
  return PointSwapper(matched->classes[1], settings, control)
      .plan(matched->classes[0], std::move(matched->relabelling));
}

}  // namespace fewest
