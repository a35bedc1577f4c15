#include "model/symbols.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "base/machine.hpp"

namespace fewest {
namespace {

std::uint32_t hash_of(std::string_view text) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
}

}  // namespace

std::size_t Symbols::slot_of(std::string_view text, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = hash & mask;
  while (slots_[slot].symbol != absent &&
         (slots_[slot].hash != hash || (*this)[slots_[slot].symbol] != text))
    slot = (slot + 1) & mask;
  return slot;
}

void Symbols::make_room(std::size_t more) {
  const std::size_t needed = 2 * (size() + more);
  if (needed <= slots_.size()) return;
  std::vector<Slot> grown = large_vector<Slot>(std::bit_ceil(std::max<std::size_t>(needed, 8)));
  const std::size_t mask = grown.size() - 1;
  for (const Slot& old : slots_) {
    if (old.symbol == absent) continue;
    std::size_t slot = old.hash & mask;
    while (grown[slot].symbol != absent) slot = (slot + 1) & mask;
    grown[slot] = old;
  }
  slots_ = std::move(grown);
}

std::optional<Symbol> Symbols::find(std::string_view text) const {
  if (slots_.empty()) return std::nullopt;
  const Symbol symbol = slots_[slot_of(text, hash_of(text))].symbol;
  return symbol == absent ? std::nullopt : std::optional(symbol);
}

Symbol Symbols::add(std::string_view text, std::uint32_t hash) {
  Slot& slot = slots_[slot_of(text, hash)];
  if (slot.symbol == absent) {
    slot = {hash, static_cast<Symbol>(size())};
    text_ += text;
    ends_.push_back(text_.size());
  }
  return slot.symbol;
}

Symbol Symbols::add(std::string_view text) {
  make_room(1);
  return add(text, hash_of(text));
}

void Symbols::add_all(std::span<const std::string_view> texts, std::span<Symbol> symbols) {
  std::array<std::uint32_t, 32> hashes{};
  for (std::size_t first = 0; first < texts.size(); first += hashes.size()) {
    const std::size_t count = std::min(hashes.size(), texts.size() - first);
    make_room(count);
    for (std::size_t i = 0; i < count; ++i) {
      hashes[i] = hash_of(texts[first + i]);
      __builtin_prefetch(&slots_[hashes[i] & (slots_.size() - 1)]);
    }
    for (std::size_t i = 0; i < count; ++i) symbols[first + i] = add(texts[first + i], hashes[i]);
  }
}

std::vector<Symbol> Symbols::numbers_in(const Symbols& other) const {
  std::vector<Symbol> numbers(size());
  for (Symbol symbol = 0; symbol < size(); ++symbol)
    numbers[symbol] = other.find((*this)[symbol]).value_or(absent);
  return numbers;
}

}  // namespace fewest
