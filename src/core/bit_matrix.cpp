#include "core/bit_matrix.hpp"

#include <cstring>
#include <new>

#include "core/machine.hpp"

namespace fewest {
namespace {

/// Eight 64 x 64 blocks side by side, so that a tile's rows are whole cache lines.
constexpr std::size_t tile_words = 8;
using Tile = std::array<std::array<Word, tile_words>, word_bits>;

/// Transposes each block by exchanging quadrants of 32, 16, ... 1 bits.
template <std::size_t half = word_bits / 2>
void transpose_blocks(Tile& tile) {
  constexpr Word mask = ~Word{0} / ((Word{1} << half) + 1);
  for (std::size_t r = 0; r < word_bits; r = (r + half + 1) & ~half)
    for (std::size_t block = 0; block < tile_words; ++block) {
      const Word change = ((tile[r][block] >> half) ^ tile[r + half][block]) & mask;
      tile[r][block] ^= change << half;
      tile[r + half][block] ^= change;
    }
  if constexpr (half > 1) transpose_blocks<half / 2>(tile);
}

/// The 64 rows from `top`, from word `first` on, with zeros past the matrix.
void load_tile(const BitMatrix& matrix, std::size_t top, std::size_t first, Tile& tile) {
  const std::size_t blocks = std::min(tile_words, words_for(matrix.columns()) - first);
  if (blocks == tile_words && top + word_bits <= matrix.rows()) {
    for (std::size_t r = 0; r < word_bits; ++r)
      std::memcpy(tile[r].data(), &matrix.row(top + r)[first], sizeof tile[r]);
    return;
  }
  tile = {};
  for (std::size_t r = 0; r < std::min(word_bits, matrix.rows() - top); ++r)
    std::copy_n(&matrix.row(top + r)[first], blocks, tile[r].begin());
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
  // Eight tiles above one another fill whole cache lines of the result too.
  std::array<Tile, tile_words> tiles;
  for (std::size_t first = 0; first < stride_; first += tile_words) {
    const std::size_t width = std::min(tile_words * word_bits, columns_ - first * word_bits);
    for (std::size_t word = 0; word < result.stride_; word += tile_words) {
      const std::size_t count = std::min(tile_words, result.stride_ - word);
      for (std::size_t t = 0; t < count; ++t) {
        load_tile(*this, (word + t) * word_bits, first, tiles[t]);
        transpose_blocks(tiles[t]);
      }
      for (std::size_t c = 0; c < width; ++c) {
        Word* out = &result.row(first * word_bits + c)[word];
        for (std::size_t t = 0; t < count; ++t) out[t] = tiles[t][c % word_bits][c / word_bits];
      }
    }
  }
  return result;
}

}  // namespace fewest
