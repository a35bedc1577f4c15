// Finds one way to relabel a graph into another, and the symmetries that give all the others.
#pragma once

#include <variant>

#include "solve/control.hpp"
#include "solve/isomorphism/twins.hpp"

namespace fewest {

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

}  // namespace fewest
