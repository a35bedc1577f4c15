#include "solve/folding/fold_task.hpp"

namespace fewest {
namespace {

/// The first set bit in `range` of the words that `word_at` gives.
template <class WordAt>
std::optional<std::size_t> first_set(Span range, WordAt word_at) {
  if (range.low >= range.high) return std::nullopt;
  Word mask = ~low_bits(range.low % word_bits);
  for (std::size_t w = range.low / word_bits; w * word_bits < range.high; ++w, mask = ~Word{0})
    if (const Word word = word_at(w) & mask; word != 0) {
      const std::size_t bit = w * word_bits + std::countr_zero(word);
      return bit < range.high ? std::optional(bit) : std::nullopt;
    }
  return std::nullopt;
}

std::optional<std::size_t> first_alike(std::span<const Word> a, std::span<const Word> b,
                                       Span range) {
  return first_set(range, [&](std::size_t w) { return ~(a[w] ^ b[w]); });
}

}  // namespace

std::optional<std::size_t> first_change(std::span<const Word> line, Span range) {
  const Word first =
      ((line[range.low / word_bits] >> (range.low % word_bits)) & 1) != 0 ? ~Word{0} : 0;
  const auto unlike = first_set(range, [&](std::size_t w) { return line[w] ^ first; });
  return unlike ? std::optional(*unlike - 1) : std::nullopt;
}

std::optional<Clash> find_clash(const SheetData& sheet, const Remainder& remainder, Axis axis,
                                std::size_t line) {
  const Span bands = remainder[axis];
  const Span along = remainder[other(axis)];
  for (std::size_t low = line - 1, high = line + 1;; --low, ++high) {
    if (const auto bit = first_alike(sheet.band_bits(axis, low), sheet.band_bits(axis, high - 1),
                                     {along.low, along.high - 1}))
      return Clash{{other(axis), *bit + 1, low}, Crease{other(axis), *bit + 1, high - 1}};
    const auto order = sheet.size(axis, low) <=> sheet.size(axis, high - 1);
    if ((order <= 0 && low == bands.low) || (order >= 0 && high == bands.high)) return std::nullopt;
    if (order != 0) return Clash{{axis, order < 0 ? low : high, along.low}, std::nullopt};
    if (const auto bit =
            first_alike(sheet.line_bits(axis, low), sheet.line_bits(axis, high), along))
      return Clash{{axis, low, *bit}, Crease{axis, high, *bit}};
  }
}

}  // namespace fewest
