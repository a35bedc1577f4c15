#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

  /// For each of these strings, its number in `other`, or `absent`.
  [[nodiscard]] std::vector<Symbol> numbers_in(const Symbols& other) const;
  static constexpr Symbol absent = ~Symbol{0};

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Symbol symbol = absent;
  };

  [[nodiscard]] std::size_t slot_of(std::string_view text, std::uint32_t hash) const;
  Symbol add(std::string_view text, std::uint32_t hash);
  void make_room(std::size_t more);

  std::string text_;
  std::vector<std::size_t> ends_;
  std::vector<Slot> slots_;
};

}  // namespace fewest
