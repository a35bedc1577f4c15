// Let a row of the source and a row of the target differ in under half their cells, whichever they
// are, and two columns in not all. With k of n columns flipped, a flipped row changes n - k cells
// and any other k, so all rows are flipped or none. Flipping every row and column changes nothing,
// so say none. Then a flipped column would change in all its cells, and so none is flipped either.
#include "core/grid_data.hpp"
#include "solve/methods.hpp"

namespace fewest {
namespace {

/// The most cells of another value than `background` in any row, and in any column. Empty once a
/// row has half.
std::optional<std::array<std::size_t, 2>> fullest_lines(const Cells& cells,
                                                        std::string_view background) {
  const Symbol symbol = cells.values.find(background).value_or(Symbols::absent);
  std::size_t fullest_row = 0;
  std::vector<std::size_t> in_column(cells.columns);
  for (std::size_t row = 0; row < cells.rows; ++row) {
    std::size_t in_row = 0;
    cells.for_each_in_row(row, symbol, [&](std::size_t column, Symbol) {
      ++in_row;
      ++in_column[column];
    });
    if (2 * in_row >= cells.columns) return std::nullopt;
    fullest_row = std::max(fullest_row, in_row);
  }
  return std::array{fullest_row, std::ranges::max(in_column)};
}

}  // namespace

bool are_flips_useless(const SwapTask& task) {
  const Grid* target = task.target.grid();
  if (!target || !task.flip || !task.flip->exchanged || target->rows() != task.lines(0) ||
      target->columns() != task.lines(1))
    return false;
  return any_of(*task.flip->exchanged, [&](const Written& background) {
    const auto have = fullest_lines(cells_of(task.source), background.value);
    const auto want = have ? fullest_lines(cells_of(*target), background.value) : std::nullopt;
    return have && want && 2 * ((*have)[0] + (*want)[0]) < task.lines(1) &&
           (*have)[1] + (*want)[1] < task.lines(0);
  });
}

}  // namespace fewest
