// A grid after moves of any kind.
#pragma once

#include "core/cells.hpp"
#include "core/value.hpp"

namespace fewest {

/// What a flip does to a cell: it exchanges these two values or, without them, negates numbers.
struct Flip {
  std::optional<std::array<Written, 2>> exchanged = {};

  [[nodiscard]] Written of(const Written& cell) const;
};

/// Numbers values as they come, and keeps how each was first written.
class Alphabet {
 public:
  Symbol add(const Written& cell);
  [[nodiscard]] Written operator[](Symbol symbol) const {
    return {std::string(values_[symbol]), texts_[symbol]};
  }
  [[nodiscard]] std::size_t size() const { return texts_.size(); }
  /// No sign is given a meaning, since these values already have theirs.
  Cells as_cells(std::size_t rows, std::size_t columns, DenseCells symbols) &&;

 private:
  Symbols values_;
  std::vector<std::string> texts_;
};

Written written(const Cells& cells, Symbol symbol);
/// The values that some cell holds.
std::vector<Written> values_in(const Cells& cells);
/// Row after row.
DenseCells written_out(const Cells& cells);

/// The labels go with their lines.
Grid arranged(const Grid& grid, const Arrangement& arrangement, const Flip& flip);

}  // namespace fewest
