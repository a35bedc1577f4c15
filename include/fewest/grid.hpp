#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace fewest {

struct GridData;

/// A rectangle of cells. It never changes, and copies share their storage.
///
/// Numbers compare by exact value and all else as text. In a grid made only of `#` and `.` they
/// mean 1 and 0; only of `+` and `-`, 1 and -1. Each maker throws InputError for an empty, ragged
/// or oversized grid.
class Grid {
 public:
  struct Entry {
    std::size_t row;
    std::size_t column;
    std::string value;
  };

  /// One character of UTF-8 a cell.
  static Grid from_rows(const std::vector<std::string>& rows);
  static Grid from_cells(const std::vector<std::vector<std::string>>& rows);
  static Grid from_numbers(const std::vector<std::vector<int>>& rows);
  /// Cell (r, c) is `values[codes[r * columns + c]]`.
  static Grid from_codes(std::size_t rows, std::size_t columns,
                         std::span<const std::uint32_t> codes,
                         const std::vector<std::string>& values);
  /// Stays sparse: every cell that is not listed is 0.
  static Grid from_entries(std::size_t rows, std::size_t columns,
                           const std::vector<Entry>& entries);

  /// The same cells with names for the rows and columns. Either list may be empty.
  [[nodiscard]] Grid with_labels(std::vector<std::string> row_labels,
                                 std::vector<std::string> column_labels) const;

  /// The same grid, whose lines are counted from 1 in every sentence and picture about it. Moves
  /// and JSON fields still count from 0.
  [[nodiscard]] Grid counted_from_one() const;

  [[nodiscard]] std::size_t rows() const;
  [[nodiscard]] std::size_t columns() const;
  /// Throws std::out_of_range outside the grid.
  [[nodiscard]] std::string cell(std::size_t row, std::size_t column) const;
  [[nodiscard]] const std::vector<std::string>& row_labels() const;
  [[nodiscard]] const std::vector<std::string>& column_labels() const;

 private:
  friend struct GridData;
  Grid() = default;

  std::shared_ptr<const GridData> data_;
};

}  // namespace fewest
