#pragma once

#include "algo/permutation.hpp"
#include "core/machine.hpp"

namespace fewest::math {

/// A small group, listed in full, for finding the element h that gives "t, then h" most cycles.
class SubgroupTable {
 public:
  explicit SubgroupTable(std::vector<Permutation> elements,
                         Instructions instructions = best_instructions());

  struct Best {
    std::size_t cycles = 0;
    std::size_t element = 0;
  };

  /// The first of the best elements.
  [[nodiscard]] Best best_after(const Permutation& t) const;
  [[nodiscard]] const Permutation& element(std::size_t index) const { return elements_[index]; }

 private:
  [[nodiscard]] Best best_one_by_one(const Permutation& t) const;

  std::vector<Permutation> elements_;
  std::vector<Permutation> inverses_;
  /// Where points fit a byte: for each block of 32 elements and each point, its 32 images.
  std::vector<std::uint8_t> lanes_;
  Instructions instructions_;
};

}  // namespace fewest::math
