// Grids to networks, twins merged, one relabelling and the symmetries from Traces, then a search
// for the relabelling with most cycles. See docs/methods/any-target.md.
#include "solve/swaps/any_target.hpp"

#include "model/grid_data.hpp"
#include "solve/swaps/coset_search.hpp"
#include "solve/swaps/mismatch.hpp"
#include "solve/swaps/relabelling.hpp"

namespace fewest {
namespace {

class Planner {
 public:
  Planner(const Cells& target, bool symmetric, const TwinClasses& classes,
          std::optional<std::size_t> most_swaps, const Control& control)
      : target_(target),
        symmetric_(symmetric),
        classes_(classes),
        positions_(classes.class_of.size()),
        wanted_(positions_ - std::min(positions_, most_swaps.value_or(positions_))),
        control_(control) {}

  Finding<Swap> plan(const TwinClasses& source_classes, Relabelling relabelling) {
    Errands errands;
    errands.open.reserve(positions_);
    for (Point position = 0; position < positions_; ++position)
      errands.open.push_back({position, classes_.class_of[position],
                              relabelling.images[source_classes.class_of[position]]});
    std::vector<std::uint8_t> fixed(classes_.sizes.size(), 1);
    for (const math::SparsePermutation& generator : relabelling.generators)
      for (const auto& [point, image] : generator) fixed[point] = 0;
    Settler(fixed.size()).settle(errands, fixed, &log_);
    if (relabelling.generators.empty()) return pack(errands, control_.any());

    std::vector<Point> class_of_node = renumber(errands, relabelling.generators);
    auto chain = math::build_chain(class_of_node.size(), relabelling.generators,
                                   relabelling.log_order, stop_);
    if (!chain) return without_symmetries(errands);
    const CosetTree tree(std::move(*chain), std::move(errands));
    const RankBound rank(target_, symmetric_, classes_, std::move(class_of_node));
    const CosetBest best = search_cosets(tree, rank, positions_, wanted_, control_);
    CosetTree::Cursor(tree).append_swaps(best.leaf, log_);
    return finding(best.most_cycles, "branch and bound over every symmetry of the target");
  }

 private:
  /// Numbers the classes that still have errands from 0, so that a large grid with few symmetries
  /// makes a small search. Returns the class behind each number.
  std::vector<Point> renumber(Errands& errands,
                              std::vector<math::SparsePermutation>& generators) const {
    std::vector<Point> node_of(classes_.sizes.size(), Symbols::absent);
    std::vector<Point> class_of_node;
    for (Errand& errand : errands.open) {
      if (node_of[errand.from] == Symbols::absent) {
        node_of[errand.from] = static_cast<Point>(class_of_node.size());
        class_of_node.push_back(errand.from);
      }
      errand.from = node_of[errand.from];
    }
    for (Errand& errand : errands.open) errand.to = node_of[errand.to];
    for (math::SparsePermutation& generator : generators)
      for (auto& pair : generator) pair = {node_of[pair.first], node_of[pair.second]};
    return class_of_node;
  }

  Finding<Swap> pack(const Errands& errands, bool first_will_do) {
    const std::size_t rest = positions_ - errands.closed;
    const math::Packing packing = math::pack_cycles(bundles_of(errands),
                                                    {0, first_will_do,
                                                     [&](std::size_t cycles, std::size_t most) {
                                                       control_.report(rest - most, rest - cycles);
                                                     }},
                                                    stop_);
    run_joins(errands, packing.joins, log_);
    return finding(errands.closed + packing.most_cycles,
                   errands.open.empty()
                       ? "every line has just one place to go"
                       : "the plan meets the bound on packing cycles among interchangeable lines");
  }

  /// The one relabelling at hand is a plan, but only the forced swaps bound it.
  Finding<Swap> without_symmetries(const Errands& errands) {
    const std::size_t forced = log_.size();
    Finding<Swap> result = pack(errands, true);
    result.lower_bound = forced;
    result.proof = "every swap is forced";
    return result;
  }

  [[nodiscard]] Finding<Swap> finding(std::size_t most_cycles, std::string proof) const {
    std::vector<Swap> moves;
    moves.reserve(log_.size());
    for (const auto& [a, b] : log_) {
      const auto [i, j] = std::minmax<std::size_t>({a, b});
      if (i >= target_.rows)
        moves.push_back({Lines::columns, i - target_.rows, j - target_.rows});
      else
        moves.push_back({symmetric_ ? Lines::both : Lines::rows, i, j});
    }
    return {std::move(moves), positions_ - most_cycles, std::move(proof)};
  }

  const Cells& target_;
  bool symmetric_;
  const TwinClasses& classes_;
  std::size_t positions_;
  std::size_t wanted_;
  const Control& control_;
  math::Stop stop_ = [this] { return control_.stopped(); };
  PositionSwaps log_;
};

bool are_equal(const Network& a, const Network& b) {
  return a.kinds == b.kinds && a.sides[0].starts == b.sides[0].starts &&
         a.sides[0].arcs == b.sides[0].arcs;
}

}  // namespace

Finding<Swap> solve_any_target(const Grid& source, const Grid& target, bool symmetric,
                               std::optional<std::size_t> most_swaps, const Control& control) {
  if (auto why = count_mismatch(source, target)) return Finding<Swap>::none(std::move(*why));
  const std::array cells{&cells_of(source), &cells_of(target)};
  const std::array renamed{math::identity(cells[0]->values.size()),
                           cells[1]->values.numbers_in(cells[0]->values)};
  const std::vector<std::size_t> counts = cells[0]->counts();
  const auto background = static_cast<Symbol>(std::ranges::max_element(counts) - counts.begin());

  constexpr std::size_t cells_worth_a_thread = 20'000;
  const unsigned threads =
      source.rows() * source.columns() < cells_worth_a_thread ? 1 : control.threads();
  NetworkPair networks;
  std::array<std::vector<std::uint64_t>, 2> signatures;
  parallel_for(2, threads, [&](std::size_t i) {
    networks[i] = network_of(*cells[i], renamed[i], background, symmetric);
    signatures[i] = signatures_of(networks[i]);
  });
  if (are_equal(networks[0], networks[1]))
    return {std::vector<Swap>(), 0, "the source is the target"};
  if (auto why = line_mismatch(source, signatures, symmetric))
    return Finding<Swap>::none(std::move(*why));

  std::array<TwinClasses, 2> classes;
  parallel_for(2, threads, [&](std::size_t i) {
    auto unique = unique_signatures(networks[i], signatures[i]);
    classes[i] = unique ? without_twins(networks[i].size()) : find_twins(networks[i]);
    if (unique) signatures[i] = std::move(*unique);
  });
  auto found = find_relabelling(std::move(networks), classes, signatures, threads, control);
  if (std::holds_alternative<NoRelabelling>(found))
    return Finding<Swap>::none(no_relabelling(symmetric));
  if (std::holds_alternative<RelabellingStopped>(found)) return {.lower_bound = 1};
  Finding<Swap> finding = Planner(*cells[1], symmetric, classes[1], most_swaps, control)
                              .plan(classes[0], std::get<Relabelling>(std::move(found)));
  finding.lower_bound = std::max<std::size_t>(finding.lower_bound, 1);
  return finding;
}

}  // namespace fewest
