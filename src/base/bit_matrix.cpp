#include "base/bit_matrix.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <new>

#include "base/machine.hpp"

namespace fewest {
namespace {

/// Eight 64 x 64 blocks side by side, so that a tile's rows are whole cache lines.
constexpr std::size_t tile_words = 8;
using Tile = std::array<std::array<Word, tile_words>, word_bits>;

/// Transposes each block by exchanging quadrants of 32, 16, ... 1 bits.
void transpose_blocks(Tile& tile) {
  Word mask = low_bits(word_bits / 2);
  for (std::size_t half = word_bits / 2; half != 0; half /= 2, mask ^= mask << half)
    for (std::size_t r = 0; r < word_bits; r = (r + half + 1) & ~half)
      for (std::size_t block = 0; block < tile_words; ++block) {
        const Word change = ((tile[r][block] >> half) ^ tile[r + half][block]) & mask;
        tile[r][block] ^= change << half;
        tile[r + half][block] ^= change;
      }
}

}  // namespace

// calloc leaves large blocks untouched, so each page is first written by the thread that fills it.
BitMatrix::BitMatrix(std::size_t rows, std::size_t columns)
    : rows_(rows),
      columns_(columns),
      stride_(words_for(columns)),
      words_(static_cast<Word*>(std::calloc(rows * stride_ + 1, sizeof(Word)))) {
  if (!words_) throw std::bad_alloc();
  prefer_huge_pages(words_.get(), rows * stride_ * sizeof(Word));
}

std::size_t BitMatrix::count_in_row(std::size_t r) const {
  std::size_t count = 0;
  for (const Word word : row(r)) count += std::popcount(word);
  return count;
}

BitMatrix BitMatrix::transposed() const {
  BitMatrix result(columns_, rows_);
  constexpr std::size_t thin = 8;
  if (std::min(rows_, columns_) <= thin) {
    for (std::size_t r = 0; r < rows_; ++r)
      for (std::size_t c = 0; c < columns_; ++c) result.put(c, r, get(r, c));
    return result;
  }
  for (std::size_t first = 0; first < stride_; first += tile_words) {
    const std::size_t blocks = std::min(tile_words, stride_ - first);
    const std::size_t width = std::min(blocks * word_bits, columns_ - first * word_bits);
    for (std::size_t top = 0; top < rows_; top += word_bits) {
      Tile tile{};
      for (std::size_t r = 0; r < std::min(word_bits, rows_ - top); ++r)
        std::copy_n(&row(top + r)[first], blocks, tile[r].begin());
      transpose_blocks(tile);
      for (std::size_t c = 0; c < width; ++c)
        result.row(first * word_bits + c)[top / word_bits] = tile[c % word_bits][c / word_bits];
    }
  }
  return result;
}

}  // namespace fewest
