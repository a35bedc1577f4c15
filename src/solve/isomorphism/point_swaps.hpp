// The fewest exchanges of two points that turn one graph into another.
#pragma once

#include "solve/control.hpp"
#include "solve/isomorphism/grid_graph.hpp"
#include "solve/isomorphism/misplacements.hpp"

namespace fewest {

// Finds one way to relabel a graph into another, and the symmetries that give all the others.

struct Relabelling {
  /// The target's class for each class of the source.
  math::Permutation images;
  /// Of the target's classes, each verified.
  std::vector<math::SparsePermutation> generators;
  long double log_order = 0;
};

struct NoRelabelling {};
struct RelabellingStopped {};

/// Index 0 is the source and 1 the target. `signatures` are those of the graphs' points.
std::variant<Relabelling, NoRelabelling, RelabellingStopped> find_relabelling(
    GraphPair graphs, const std::array<TwinClasses, 2>& classes,
    const std::array<Signatures, 2>& signatures, unsigned threads, const Control& control);

/// Where it is impossible, the reason is left for the caller to word.
using PointPlan = Finding<PositionSwaps::value_type>;

/// From here on, the passes before the search take long enough that a stop must not wait for all.
inline constexpr std::size_t points_worth_a_stop = 200'000;

struct PlanSettings {
  /// The grid behind the second graph, for the rank bound; null where there is none.
  const Cells* target = nullptr;
  SwapRules rules = {};
  /// The work ends once the lower bound passes this.
  std::optional<std::size_t> most_swaps = {};
  /// For the steps that are done on both graphs at once.
  unsigned threads = 1;
  /// Tests switch this off, so that small puzzles meet the methods for large ones.
  bool exact_search_first = true;
};

/// The twins of both graphs, and how their classes can correspond.
struct Matched {
  std::array<TwinClasses, 2> classes;
  Relabelling relabelling;
};

std::variant<Matched, NoRelabelling, RelabellingStopped> match_classes(
    GraphPair graphs, std::array<Signatures, 2> signatures, unsigned threads,
    const Control& control);

/// The fewest exchanges that turn one row of symbols into another with the same ones, all of which
/// are below `symbols`.
PointPlan fewest_sequence_swaps(std::vector<Point> have, std::vector<Point> want,
                                std::size_t symbols, const Control& control);

PointPlan fewest_point_swaps(GraphPair graphs, std::array<Signatures, 2> signatures,
                             const PlanSettings& settings, const Control& control);

/// For graphs that differ at few points, as a sparse graph does after a light shuffle: a plan
/// among those points alone, if there is one, and a lower bound that holds for every plan. The
/// symmetries of the rest, however many, cost nothing. It gives nothing for other graphs.
PointPlan plan_light_shuffle(const GraphPair& graphs, const Control& control);

}  // namespace fewest
