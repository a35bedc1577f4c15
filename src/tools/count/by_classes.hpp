// Counts endings in whole families: equal lines or cells form classes, and every ending sends the
// source's classes to the target's in a way that one of the target's symmetries gives.
#pragma once

#include "algo/automorphisms.hpp"
#include "tools/count/packings.hpp"

namespace fewest::count {

/// Positions that hold and want classes, and the symmetries of those classes.
struct ClassPuzzle {
  Positions positions;
  std::vector<math::SparsePermutation> generators = {};
  long double log_order = 0;
};

/// Is handed where each position's thing goes.
using TakePermutation = std::function<void(math::Permutation)>;

/// The plans of `moves` moves. None may be shorter. With `take` they are listed instead. Neither
/// that nor `adjacent` goes with flips, or with positions that take anything.
Tally count_by_classes(const ClassPuzzle& puzzle, bool adjacent, std::size_t moves, Effort& effort,
                       const TakePermutation& take);

}  // namespace fewest::count
