// The shortest ways to make one permutation by swaps of neighbours, which are its reduced words.
#pragma once

#include <unordered_map>

#include "algo/permutation.hpp"
#include "tools/count/tally.hpp"

namespace fewest::count {

class ReducedWords {
 public:
  explicit ReducedWords(Effort& effort) : effort_(effort) {}

  /// Adds a part for each run of places that the permutation keeps to itself.
  void add(std::span<const math::Point> permutation, Parts& parts);

 private:
  Tally of_block(const math::Permutation& block);
  Natural by_transition(math::Permutation block);

  Effort& effort_;
  std::unordered_map<std::string, Tally> known_;
};

}  // namespace fewest::count
