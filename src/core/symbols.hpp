#pragma once

#include "core/common.hpp"

namespace fewest {

using Symbol = std::uint32_t;

/// Numbers distinct strings from 0 in the order they come. The strings share one buffer and the
/// index is one flat table, because a grid may have as many distinct values as cells.
class Symbols {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] std::string_view operator[](Symbol symbol) const {
    const std::size_t start = symbol == 0 ? 0 : ends_[symbol - 1];
    return std::string_view(text_).substr(start, ends_[symbol] - start);
  }

  [[nodiscard]] std::optional<Symbol> find(std::string_view text) const;
  Symbol add(std::string_view text);
  /// Adds many at once, so that their cache misses overlap.
  void add_all(std::span<const std::string_view> texts, std::span<Symbol> symbols);
  /// Makes room for `count` strings in all, of the mean length so far.
  void reserve(std::size_t count);

  /// For each of these strings, its number in `other`, or `absent`.
  [[nodiscard]] std::vector<Symbol> numbers_in(const Symbols& other) const;
  static constexpr Symbol absent = ~Symbol{0};

 private:
  [[nodiscard]] std::size_t mask() const { return slots_.size() - 1; }
  [[nodiscard]] std::uint32_t tag_of(std::uint64_t hash) const;
  [[nodiscard]] Symbol symbol_in(std::size_t slot) const;
  [[nodiscard]] std::size_t slot_of(std::string_view text, std::uint64_t hash) const;
  template <class Texts, class Visit>
  void for_each_hash(const Texts& texts, Visit visit) const;
  Symbol add(std::string_view text, std::uint64_t hash);
  void make_room(std::size_t count);

  std::string text_;
  std::vector<std::uint32_t> ends_;
  /// 0 if empty. Else the bits under `mask()` hold a symbol plus 1, and the rest part of its hash.
  std::vector<std::uint32_t> slots_;
};

}  // namespace fewest
