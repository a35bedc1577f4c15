#pragma once

#include "core/bit_matrix.hpp"

namespace fewest::math {

/// The rank of a matrix modulo 3, row by row, with 64 entries to a pair of words. Modulo 2 would be
/// faster, but Hadamard matrices and cubes have almost no rank there.
class RankModThree {
 public:
  explicit RankModThree(std::size_t columns) : words_(words_for(columns)) {}

  /// Entries are 0, 1 or 2.
  void add_row(std::span<const std::uint8_t> entries);
  [[nodiscard]] std::size_t rank() const { return pivots_.size(); }

 private:
  struct Trits {
    Word ones = 0;
    Word twos = 0;
  };

  std::size_t words_;
  /// Independent rows, each with a 1 at its pivot and 0 at all earlier pivots.
  std::vector<Trits> basis_;
  std::vector<std::size_t> pivots_;
};

}  // namespace fewest::math
