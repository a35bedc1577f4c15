// The ways to make Cells. Every reader ends in one of them, so values mean the same in all formats.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/pack.hpp"
#include "model/cells.hpp"

namespace fewest {

/// Names the place of a row or an entry in an error, such as "line 7".
using PlaceOf = std::function<std::string(std::size_t)>;

std::string row_place(std::size_t row);

/// Throws InputError at `place_of(row)` unless the row has as many cells as the first.
void require_width(std::size_t cells, std::size_t first_row_cells, std::size_t row,
                   const PlaceOf& place_of);

/// Takes the text of every cell, row after row.
class DenseBuilder {
 public:
  DenseBuilder(std::size_t rows, std::size_t columns);
  void add(std::span<const std::string_view> texts);
  Cells finish();

 private:
  struct Recent {
    std::uint64_t text = 0;
    Symbol symbol = Symbols::absent;
  };

  Cells cells_;
  DenseCells symbols_;
  /// Most tables repeat a few short texts, which need not be parsed each time.
  std::vector<Recent> recent_;
};

/// Takes the cells that are not 0, in any order.
class SparseBuilder {
 public:
  SparseBuilder(std::size_t rows, std::size_t columns);
  void reserve(std::size_t entries) { entries_.reserve(entries); }
  Symbol symbol(std::string_view text);
  /// The row and column must be inside the grid.
  void add(std::size_t row, std::size_t column, Symbol symbol) {
    entries_.push_back(
        {static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(column), symbol});
  }
  enum class Repeats : std::uint8_t { allowed_if_equal, refused };
  /// Throws InputError for a cell given twice, numbering rows and columns from `first_index`.
  Cells finish(Repeats repeats = Repeats::allowed_if_equal, std::size_t first_index = 0);

 private:
  struct Triplet {
    std::uint32_t row;
    std::uint32_t column;
    Symbol symbol;
  };

  Cells cells_;
  std::vector<Triplet> entries_;
};

/// The first two different bytes of `text`, the smaller first; the same twice if it has only one.
BitLetters first_two_letters(std::span<const std::string_view> text);

Cells cells_from_bits(BitMatrix bits, BitLetters letters);
Cells cells_from_symbols(std::size_t rows, std::size_t columns, Symbols values, DenseCells symbols);
/// One character a cell.
Cells cells_from_characters(std::span<const std::string_view> rows, const PlaceOf& place_of);

}  // namespace fewest
