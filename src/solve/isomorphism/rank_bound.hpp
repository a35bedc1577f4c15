// A swap changes a matrix by rank 1, or by rank 2 if it is symmetric. So the rank of the difference
// between the grid as it stands and the target bounds the swaps left, whatever symmetry is used.
#pragma once

#include "algo/budget.hpp"
#include "core/cells.hpp"
#include "solve/isomorphism/grid_graph.hpp"
#include "solve/isomorphism/misplacements.hpp"

namespace fewest {

class RankBound {
 public:
  /// `class_of_node` names the target's class behind each number that the misplacements use. With
  /// no target it bounds nothing.
  RankBound(const Cells* target, const SwapRules& rules, const TwinClasses& classes,
            std::vector<Point> class_of_node);

  /// The most that `swaps_needed` can say; 0 where the matrix is too large.
  [[nodiscard]] std::size_t most_provable() const {
    return entries_.empty() ? 0
                            : (std::min(rows_, columns_) + rank_per_swap() - 1) / rank_per_swap();
  }

  /// It gives up counting at `enough`.
  [[nodiscard]] std::size_t swaps_needed(const Misplacements& misplacements, std::size_t enough,
                                         const math::Stop& stop) const;

 private:
  [[nodiscard]] std::size_t rank_per_swap() const { return symmetric_ ? 2 : 1; }

  std::size_t rows_;
  std::size_t columns_;
  bool symmetric_;
  const TwinClasses& classes_;
  std::vector<Point> class_of_node_;
  /// The target, with each value standing for a residue modulo 3.
  std::vector<std::uint8_t> entries_;
  /// The entry between two different members of each class.
  std::vector<std::uint8_t> inner_;
};

}  // namespace fewest
