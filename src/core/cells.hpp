// The cells of a grid, in whichever of three forms suits them.
#pragma once

#include "core/bit_matrix.hpp"
#include "core/symbols.hpp"

namespace fewest {

struct SparseCells {
  struct Entry {
    std::uint32_t column;
    Symbol symbol;
  };

  /// Row r is `entries[starts[r]]` up to `entries[starts[r + 1]]`, by column, without symbol 0.
  std::vector<std::uint32_t> starts;
  std::vector<Entry> entries;

  [[nodiscard]] std::span<const Entry> row(std::size_t r) const {
    return std::span(entries).subspan(starts[r], starts[r + 1] - starts[r]);
  }
};

using DenseCells = std::vector<Symbol>;

struct Cells {
  std::size_t rows = 0;
  std::size_t columns = 0;
  /// The value of each symbol. A symbol need not occur.
  Symbols values;
  /// How the symbols were written, where that is not their value: `#` for 1.
  std::vector<std::string> spellings;
  std::variant<BitMatrix, DenseCells, SparseCells> storage;

  [[nodiscard]] std::string_view text(Symbol symbol) const {
    return spellings.empty() ? values[symbol] : std::string_view(spellings[symbol]);
  }
  [[nodiscard]] std::uint64_t area() const { return std::uint64_t{rows} * columns; }
  [[nodiscard]] bool is_sparse() const { return std::holds_alternative<SparseCells>(storage); }
  [[nodiscard]] Symbol at(std::size_t row, std::size_t column) const;
  /// Fills `symbols`, which has a place for each column.
  void expand_row(std::size_t row, std::span<Symbol> symbols) const;
  /// How often each symbol occurs. A sparse grid may have more cells than a size_t can count.
  [[nodiscard]] std::vector<std::uint64_t> counts() const;

  /// Calls `visit(column, symbol)`, left to right, for each cell that is not `background`.
  template <class Visit>
  void for_each_in_row(std::size_t row, Symbol background, Visit&& visit) const {
    if (const auto* bits = std::get_if<BitMatrix>(&storage); bits && background < 2) {
      const std::span<const Word> words = bits->row(row);
      for (std::size_t w = 0; w < words.size(); ++w)
        for (Word rest =
                 (background == 0 ? words[w] : ~words[w]) & low_bits(columns - w * word_bits);
             rest != 0; rest &= rest - 1)
          visit(w * word_bits + std::countr_zero(rest), 1 - background);
    } else if (const auto* sparse = std::get_if<SparseCells>(&storage); sparse && background == 0) {
      for (const auto& entry : sparse->row(row)) visit(std::size_t{entry.column}, entry.symbol);
    } else {
      std::vector<Symbol> symbols(columns);
      expand_row(row, symbols);
      for (std::size_t column = 0; column < columns; ++column)
        if (symbols[column] != background) visit(column, symbols[column]);
    }
  }

  /// Calls `visit(row, column, symbol)`, row after row, for each cell that is not 0.
  template <class Visit>
  void for_each_nonzero(Visit visit) const {
    const Symbol zero = values.find("0").value_or(Symbols::absent);
    for (std::size_t row = 0; row < rows; ++row)
      for_each_in_row(row, zero, [&](std::size_t column, Symbol own) { visit(row, column, own); });
  }
};

/// The symbol that this text means, be it a value or a sign such as `#`.
std::optional<Symbol> symbol_written_as(const Cells& cells, std::string_view text);

}  // namespace fewest
