#include "core/cells.hpp"

#include "core/value.hpp"

namespace fewest {

Symbol Cells::at(std::size_t row, std::size_t column) const {
  if (const auto* bits = std::get_if<BitMatrix>(&storage)) return bits->get(row, column) ? 1 : 0;
  if (const auto* dense = std::get_if<DenseCells>(&storage))
    return (*dense)[row * columns + column];
  const auto entries = std::get<SparseCells>(storage).row(row);
  const auto found = std::ranges::lower_bound(entries, column, {}, &SparseCells::Entry::column);
  return found != entries.end() && found->column == column ? found->symbol : 0;
}

void Cells::expand_row(std::size_t row, std::span<Symbol> symbols) const {
  if (const auto* bits = std::get_if<BitMatrix>(&storage)) {
    const auto words = bits->row(row);
    for (std::size_t c = 0; c < columns; ++c)
      symbols[c] = (words[c / word_bits] >> (c % word_bits)) & 1;
  } else if (const auto* dense = std::get_if<DenseCells>(&storage)) {
    std::copy_n(&(*dense)[row * columns], columns, symbols.begin());
  } else {
    std::ranges::fill(symbols, 0);
    for (const auto& entry : std::get<SparseCells>(storage).row(row))
      symbols[entry.column] = entry.symbol;
  }
}

std::vector<std::uint64_t> Cells::counts() const {
  std::vector<std::uint64_t> counts(values.size());
  if (const auto* dense = std::get_if<DenseCells>(&storage)) {
    for (const Symbol symbol : *dense) ++counts[symbol];
    return counts;
  }
  std::size_t others = 0;
  if (const auto* bits = std::get_if<BitMatrix>(&storage)) {
    for (std::size_t row = 0; row < rows; ++row) others += bits->count_in_row(row);
    if (others != 0) counts[1] = others;
  } else {
    const auto& entries = std::get<SparseCells>(storage).entries;
    for (const auto& entry : entries) ++counts[entry.symbol];
    others = entries.size();
  }
  counts[0] = area() - others;
  return counts;
}

std::optional<Symbol> symbol_written_as(const Cells& cells, std::string_view text) {
  const auto sign = std::ranges::find(cells.spellings, text);
  if (sign == cells.spellings.end()) return cells.values.find(value_of(text));
  return static_cast<Symbol>(sign - cells.spellings.begin());
}

}  // namespace fewest
