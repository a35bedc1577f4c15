#include "core/symbols.hpp"

#include "core/machine.hpp"
#include "core/random.hpp"

namespace fewest {
namespace {

/// The upper half becomes a tag, so a hash of 32 bits is spread over 64.
std::uint64_t hash_of(std::string_view text) {
  const std::size_t hash = std::hash<std::string_view>{}(text);
  return limits::is_32_bit ? mix(hash) : hash;
}

}  // namespace

std::uint32_t Symbols::tag_of(std::uint64_t hash) const {
  return static_cast<std::uint32_t>((hash >> 32) & ~mask());
}

/// An empty slot wraps round to `absent`.
Symbol Symbols::symbol_in(std::size_t slot) const {
  return static_cast<Symbol>(slots_[slot] & mask()) - 1;
}

std::size_t Symbols::slot_of(std::string_view text, std::uint64_t hash) const {
  std::size_t slot = hash & mask();
  while (slots_[slot] != 0 &&
         ((slots_[slot] & ~mask()) != tag_of(hash) || (*this)[symbol_in(slot)] != text))
    slot = (slot + 1) & mask();
  return slot;
}

/// Calls `visit(i, hash of texts[i])` in order, with each slot asked for well before it is needed.
template <class Texts, class Visit>
void Symbols::for_each_hash(const Texts& texts, Visit visit) const {
  std::array<std::uint64_t, 32> hashes{};
  const auto count = static_cast<Symbol>(texts.size());
  for (Symbol i = 0; i < count + hashes.size(); ++i) {
    std::uint64_t& hash = hashes[i % hashes.size()];
    if (i >= hashes.size()) visit(static_cast<Symbol>(i - hashes.size()), hash);
    if (i >= count) continue;
    hash = hash_of(texts[i]);
    __builtin_prefetch(&slots_[hash & mask()]);
  }
}

void Symbols::make_room(std::size_t count) {
  if (2 * count <= slots_.size()) return;
  slots_ = large_vector<std::uint32_t>(std::bit_ceil(std::max<std::size_t>(2 * count, 8)));
  for_each_hash(*this, [&](Symbol symbol, std::uint64_t hash) {
    slots_[slot_of((*this)[symbol], hash)] = tag_of(hash) | (symbol + 1);
  });
}

void Symbols::reserve(std::size_t count) {
  if (count <= size()) return;
  text_.reserve(std::min(limits::distinct_value_bytes, (text_.size() / (size() + 1) + 1) * count));
  prefer_huge_pages(text_.data(), text_.capacity());
  ends_.reserve(count);
  prefer_huge_pages(ends_.data(), count * sizeof(std::uint32_t));
  make_room(count);
}

std::optional<Symbol> Symbols::find(std::string_view text) const {
  const Symbol symbol = slots_.empty() ? absent : symbol_in(slot_of(text, hash_of(text)));
  return symbol == absent ? std::nullopt : std::optional(symbol);
}

Symbol Symbols::add(std::string_view text, std::uint64_t hash) {
  const std::size_t slot = slot_of(text, hash);
  if (slots_[slot] == 0) {
    limits::require_at_most(text_.size() + text.size(), limits::distinct_value_bytes,
                            "bytes or more of distinct values");
    text_ += text;
    ends_.push_back(static_cast<std::uint32_t>(text_.size()));
    slots_[slot] = tag_of(hash) | static_cast<Symbol>(size());
  }
  return symbol_in(slot);
}

Symbol Symbols::add(std::string_view text) {
  make_room(size() + 1);
  return add(text, hash_of(text));
}

void Symbols::add_all(std::span<const std::string_view> texts, std::span<Symbol> symbols) {
  make_room(size() + 1);
  for_each_hash(texts, [&](Symbol i, std::uint64_t hash) {
    make_room(size() + 1);
    symbols[i] = add(texts[i], hash);
  });
}

std::vector<Symbol> Symbols::numbers_in(const Symbols& other) const {
  std::vector<Symbol> numbers = large_vector(size(), absent);
  if (other.slots_.empty()) return numbers;
  other.for_each_hash(*this, [&](Symbol symbol, std::uint64_t hash) {
    numbers[symbol] = other.symbol_in(other.slot_of((*this)[symbol], hash));
  });
  return numbers;
}

}  // namespace fewest
