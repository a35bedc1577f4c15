#include "algo/rank.hpp"

namespace fewest::math {

void RankModThree::add_row(std::span<const std::uint8_t> entries) {
  basis_.resize((rank() + 1) * words_);
  const std::span<Trits> row = std::span(basis_).last(words_);
  for (std::size_t w = 0; w < words_; ++w) {
    Trits packed;
    for (std::size_t bit = 0; bit < std::min(word_bits, entries.size() - w * word_bits); ++bit) {
      const Word entry = entries[w * word_bits + bit];
      packed = {packed.ones | (entry & 1) << bit, packed.twos | (entry >> 1) << bit};
    }
    row[w] = packed;
  }
  for (std::size_t k = 0; k < rank(); ++k) {
    const std::size_t first = pivots_[k] / word_bits;
    const Word bit = Word{1} << (pivots_[k] % word_bits);
    if (((row[first].ones | row[first].twos) & bit) == 0) continue;
    const bool subtract = (row[first].ones & bit) != 0;
    for (std::size_t w = first; w < words_; ++w) {
      const Trits a = row[w];
      const Trits stored = basis_[k * words_ + w];
      const Trits b = subtract ? Trits{stored.twos, stored.ones} : stored;
      const Word mixed = (a.ones | b.twos) ^ (a.twos | b.ones);
      row[w] = {(a.twos | b.twos) ^ mixed, (a.ones | b.ones) ^ mixed};
    }
  }
  const auto leading = find_if(row, [](Trits word) { return (word.ones | word.twos) != 0; });
  if (leading == row.end()) return;
  const int bit = std::countr_zero(leading->ones | leading->twos);
  pivots_.push_back((leading - row.begin()) * word_bits + bit);
  if (((leading->twos >> bit) & 1) != 0)
    for (Trits& word : row) std::swap(word.ones, word.twos);
}

}  // namespace fewest::math
