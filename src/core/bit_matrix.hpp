#pragma once

#include <cstdlib>

#include "core/common.hpp"

namespace fewest {

using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

constexpr std::size_t words_for(std::size_t bits) { return (bits + word_bits - 1) / word_bits; }

/// The lowest `count` bits, for a count of 0 to 64.
constexpr Word low_bits(std::size_t count) {
  return count >= word_bits ? ~Word{0} : (Word{1} << count) - 1;
}

/// Rows of packed bits, zero at first. Bits past the last column stay zero.
class BitMatrix {
 public:
  BitMatrix() = default;
  BitMatrix(std::size_t rows, std::size_t columns);

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::span<Word> row(std::size_t r) { return {words_.get() + r * stride_, stride_}; }
  [[nodiscard]] std::span<const Word> row(std::size_t r) const {
    return {words_.get() + r * stride_, stride_};
  }
  [[nodiscard]] bool get(std::size_t r, std::size_t c) const {
    return ((row(r)[c / word_bits] >> (c % word_bits)) & 1) != 0;
  }
  /// Sets a bit that is still zero.
  void put(std::size_t r, std::size_t c, bool value) {
    row(r)[c / word_bits] |= Word{value} << (c % word_bits);
  }

  [[nodiscard]] std::size_t count_in_row(std::size_t r) const;
  [[nodiscard]] BitMatrix transposed() const;

 private:
  struct Free {
    void operator()(Word* words) const { std::free(words); }
  };

  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t stride_ = 0;
  std::unique_ptr<Word, Free> words_;
};

}  // namespace fewest
