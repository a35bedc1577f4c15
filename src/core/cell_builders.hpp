// The ways to make Cells. Every reader ends in one of them, so values mean the same in all formats.
#pragma once

#include <future>

#include "core/cells.hpp"
#include "core/pack.hpp"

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
  /// With `threads` above 1, a table of many distinct values numbers them on a second thread.
  DenseBuilder(std::size_t rows, std::size_t columns, unsigned threads = 1);
  void add(std::span<const std::string_view> texts);
  Cells finish();

 private:
  struct Recent {
    std::uint64_t text = 0;
    Symbol symbol = Symbols::absent;
  };
  /// Cells that have a value but no symbol yet.
  struct Unnumbered {
    struct Cell {
      Symbol* symbol;
      std::size_t value_end;
    };
    std::string values;
    std::vector<Cell> cells;

    void clear() {
      values.clear();
      cells.clear();
    }
  };

  Recent& recent_for(std::uint64_t key);
  void number(const Unnumbered& batch);
  void expect_many_values();
  void hand_over();

  Cells cells_;
  /// Reserved in full, so its elements never move.
  DenseCells symbols_;
  /// Most tables repeat a few short texts, which need not be parsed each time.
  std::vector<Recent> recent_;
  bool has_many_values_ = false;
  std::launch launch_;
  Unnumbered filling_;
  Unnumbered handed_over_;
  /// Owns `cells_.values` and `handed_over_` while it runs. It is last, so it ends first.
  std::future<void> numbering_;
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
