#pragma once

#include "core/cells.hpp"

namespace fewest {

/// A table as it was typed, kept so that it can be written back in another order.
struct TableText {
  std::string separator;

  /// The header's cell above the row labels, if it has one.
  std::optional<std::string> corner;
  std::vector<std::string> header;
  std::vector<std::string> labels;
  Symbols spellings;
  DenseCells cells;
  bool byte_order_mark = false;
  /// False for a workbook, whose text was never in a text table.
  bool is_typed = true;
};

/// The inside of a Grid, which the public headers keep out of sight.
struct GridData {
  std::shared_ptr<const Cells> cells;
  std::vector<std::string> row_labels = {};
  std::vector<std::string> column_labels = {};
  std::shared_ptr<const TableText> text = {};
  /// What people call line 0.
  std::size_t first_number = 0;

  static const GridData& of(const Grid& grid) { return *grid.data_; }
  static Grid wrap(GridData data);
};

inline const Cells& cells_of(const Grid& grid) { return *GridData::of(grid).cells; }
Grid grid_of(Cells cells);
/// Other cells of the same size, under the same labels and numbers.
Grid with_cells(const Grid& grid, Cells cells);
/// The labels go with their lines.
Grid rearranged(const Grid& grid, const Order& order);

/// The number by which people know a line.
inline std::size_t shown(const Grid& grid, std::size_t line) {
  return line + GridData::of(grid).first_number;
}
/// "(2, 0)".
std::string cell_name(const Grid& grid, std::size_t row, std::size_t column);

/// What the labels call a cell's place, such as "A2"; empty if they do not name it.
std::string place_name(const Grid& grid, std::size_t place);

/// "row 3", or "row 3 ('oak')" where the grid has labels.
std::string row_name(const Grid& grid, std::size_t row, std::string_view noun = "row");
std::string column_name(const Grid& grid, std::size_t column);

}  // namespace fewest
