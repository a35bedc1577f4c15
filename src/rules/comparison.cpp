#include "rules/comparison.hpp"

#include <fewest/error.hpp>

#include "model/grid/cell_builders.hpp"
#include "model/grid/grid_data.hpp"
#include "model/grid/value.hpp"

namespace fewest {
namespace {

Grid rounded_grid(const Grid& grid, std::size_t digits) {
  const Cells& cells = cells_of(grid);
  Symbols values;
  std::vector<Symbol> renamed(cells.values.size());
  bool changed = false;
  for (Symbol symbol = 0; symbol < renamed.size(); ++symbol) {
    renamed[symbol] = values.add(rounded(cells.values[symbol], digits));
    changed = changed || values[renamed[symbol]] != cells.values[symbol];
  }
  if (!changed) return grid;
  Cells result;
  if (const auto* sparse = std::get_if<SparseCells>(&cells.storage)) {
    // Nothing else rounds to 0, so no entry drops out.
    SparseCells entries = *sparse;
    for (SparseCells::Entry& entry : entries.entries) entry.symbol = renamed[entry.symbol];
    result = {cells.rows, cells.columns, std::move(values), {}, std::move(entries)};
  } else {
    DenseCells symbols(cells.rows * cells.columns);
    for (std::size_t row = 0; row < cells.rows; ++row)
      cells.expand_row(row, std::span(symbols).subspan(row * cells.columns, cells.columns));
    for (Symbol& symbol : symbols) symbol = renamed[symbol];
    result = cells_from_symbols(cells.rows, cells.columns, std::move(values), std::move(symbols));
  }
  return with_cells(grid, std::move(result));
}

LabelNumbers numbered(const std::vector<std::string>& source,
                      const std::vector<std::string>& target) {
  LabelNumbers numbers;
  if (source.empty() || target.empty()) return numbers;
  Symbols names;
  for (const std::string& label : source) numbers[0].push_back(names.add(label_value(label)));
  for (const std::string& label : target) numbers[1].push_back(names.add(label_value(label)));
  return numbers;
}

}  // namespace

SwapPuzzle with_numbers_rounded(SwapPuzzle puzzle) {
  if (!puzzle.digits) return puzzle;
  if (*puzzle.digits == 0) throw InputError("numbers must keep at least one digit", "digits");
  puzzle.source = rounded_grid(puzzle.source, *puzzle.digits);
  for (Target& target : puzzle.targets)
    if (auto* grid = std::get_if<Grid>(&target)) *grid = rounded_grid(*grid, *puzzle.digits);
  return puzzle;
}

std::array<LabelNumbers, 2> number_labels(const Grid& source, const Grid& target) {
  return {numbered(source.row_labels(), target.row_labels()),
          numbered(source.column_labels(), target.column_labels())};
}

}  // namespace fewest
