// A permutation group as a chain of subgroups, each fixing one more point than the last.
#pragma once

#include "algo/automorphisms.hpp"
#include "core/random.hpp"

namespace fewest::math {

struct ChainLevel {
  /// The orbit of each point under this level's group, numbered from 0.
  std::vector<Point> orbit_of;
  std::size_t orbits = 0;
  std::vector<std::uint8_t> fixed;
  double log_order = 0;

  /// The base point, which the next level fixes, then the rest of its orbit: a smallest one.
  std::vector<Point> branches;

  /// An element of this level's group that takes `branches[index]` to the base point.
  [[nodiscard]] const Permutation& to_base(std::size_t index, Permutation& scratch) const;

  /// A Schreier tree: `generators[step.generator]` takes a branch to branch `step.parent`.
  struct Step {
    std::uint32_t parent;
    std::uint32_t generator;
  };
  std::vector<Step> steps;
  std::vector<Permutation> generators;
  /// `to_base` worked out in advance, while that takes little memory.
  std::vector<Permutation> cached;
};

/// At least two of them, each nearly as likely as any other of the group.
std::vector<Permutation> random_elements(std::size_t size, std::size_t points,
                                         const std::vector<SparsePermutation>& generators,
                                         Random& random);

/// The last level is the trivial group.
using StabiliserChain = std::vector<ChainLevel>;

/// The chain is built from random elements, yet certain: a missing branch would lower its order by
/// at least one part in `points`, and it is returned only once the order is `exp(log_order)`.
/// Empty if stopped, if it would not fit in memory, or if that order is never met.
std::optional<StabiliserChain> build_chain(std::size_t points,
                                           const std::vector<SparsePermutation>& generators,
                                           long double log_order, const Stop& stop);

}  // namespace fewest::math
