#include "core/pack.hpp"

#ifdef FEWEST_HAS_AVX2_PATH
#include <immintrin.h>
#endif

namespace fewest {
namespace {

bool pack_portable(std::string_view line, BitLetters letters, Word* words) {
  bool foreign = false;
  for (std::size_t start = 0; start < line.size(); start += word_bits) {
    Word word = 0;
    for (std::size_t bit = 0; bit < std::min(word_bits, line.size() - start); ++bit) {
      const char c = line[start + bit];
      word |= Word{c == letters.one} << bit;
      foreign |= (static_cast<int>(c != letters.one) & static_cast<int>(c != letters.zero)) != 0;
    }
    words[start / word_bits] = word;
  }
  return !foreign;
}

#ifdef FEWEST_HAS_AVX2_PATH
__attribute__((target("avx2"))) bool pack_avx2(std::string_view line, BitLetters letters,
                                               Word* words) {
  const __m256i zero = _mm256_set1_epi8(letters.zero);
  const __m256i one = _mm256_set1_epi8(letters.one);
  __m256i known = _mm256_set1_epi8(-1);
  const std::size_t whole = line.size() / word_bits;
  for (std::size_t w = 0; w < whole; ++w) {
    Word word = 0;
    for (std::size_t offset = 0; offset < word_bits; offset += sizeof(__m256i)) {
      const __m256i bytes =
          _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&line[w * word_bits + offset]));
      const __m256i ones = _mm256_cmpeq_epi8(bytes, one);
      known = _mm256_and_si256(known, _mm256_or_si256(ones, _mm256_cmpeq_epi8(bytes, zero)));
      word |= Word{static_cast<std::uint32_t>(_mm256_movemask_epi8(ones))} << offset;
    }
    words[w] = word;
  }
  return _mm256_movemask_epi8(known) == -1 &&
         pack_portable(line.substr(whole * word_bits), letters, words + whole);
}
#endif

}  // namespace

bool pack_line(std::string_view line, BitLetters letters, std::span<Word> words,
               [[maybe_unused]] Instructions instructions) {
#ifdef FEWEST_HAS_AVX2_PATH
  if (instructions == Instructions::avx2) return pack_avx2(line, letters, words.data());
#endif
  return pack_portable(line, letters, words.data());
}

}  // namespace fewest
