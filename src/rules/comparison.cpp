#include "rules/comparison.hpp"

#include "core/arranged.hpp"
#include "core/cell_builders.hpp"
#include "core/grid_data.hpp"
#include "core/value.hpp"
#include "rules/named_target.hpp"

namespace fewest {
namespace {

Grid rounded_grid(const Grid& grid, std::size_t digits) {
  return with_values(grid,
                     [&](Symbol symbol) { return rounded(cells_of(grid).values[symbol], digits); });
}

/// Signs such as `#` are numbers only in a grid that has nothing else. A wild symbol must not spoil
/// that, and a target with wild or flipped cells need not have the source's other symbols.
Grid read_beside(const Cells& source, const Grid& target, const std::optional<std::string>& wild) {
  const Cells& cells = cells_of(target);
  const std::vector<std::uint64_t> counts = cells.counts();
  const std::string wild_as_value = wild ? value_of(*wild) : "";
  const auto is_wild = [&](Symbol symbol) {
    return wild && (cells.text(symbol) == *wild || cells.values[symbol] == wild_as_value);
  };
  std::vector<std::string_view> texts;
  for (Symbol symbol = 0; symbol < counts.size(); ++symbol)
    if (counts[symbol] != 0 && !is_wild(symbol)) texts.push_back(cells.text(symbol));
  const SignPair* signs = signs_for(texts);
  const auto meaning = [&](Symbol symbol) -> std::string_view {
    const std::string_view text = cells.text(symbol);
    if (is_wild(symbol)) return wild_value;
    for (Symbol own = 0; own < source.spellings.size(); ++own)
      if (source.text(own) == text) return source.values[own];
    if (const auto own = source.values.find(text)) return source.values[*own];
    return signs ? (*signs)[text == (*signs)[0].text ? 0 : 1].value : cells.values[symbol];
  };
  Alphabet alphabet;
  std::vector<Symbol> renamed(counts.size());
  bool changed = false;
  for (Symbol symbol = 0; symbol < counts.size(); ++symbol)
    if (counts[symbol] != 0) {
      renamed[symbol] = alphabet.add({std::string(meaning(symbol)), written(cells, symbol).text});
      changed = changed || meaning(symbol) != cells.values[symbol];
    }
  if (!changed) return target;
  DenseCells symbols = written_out(cells);
  for (Symbol& symbol : symbols) symbol = renamed[symbol];
  return with_cells(target,
                    std::move(alphabet).as_cells(cells.rows, cells.columns, std::move(symbols)));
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

Grid with_values(const Grid& grid, const std::function<std::string(Symbol)>& value_for) {
  const Cells& cells = cells_of(grid);
  Symbols values;
  std::vector<Symbol> renamed(cells.values.size());
  bool changed = false;
  for (Symbol symbol = 0; symbol < renamed.size(); ++symbol) {
    renamed[symbol] = values.add(value_for(symbol));
    changed = changed || values[renamed[symbol]] != cells.values[symbol];
  }
  if (!changed) return grid;
  Cells result;
  if (const auto* sparse = std::get_if<SparseCells>(&cells.storage)) {
    // No other number is rounded or respelt to 0, so no entry drops out.
    SparseCells entries = *sparse;
    for (SparseCells::Entry& entry : entries.entries) entry.symbol = renamed[entry.symbol];
    result = {cells.rows, cells.columns, std::move(values), {}, std::move(entries)};
  } else {
    DenseCells symbols = written_out(cells);
    for (Symbol& symbol : symbols) symbol = renamed[symbol];
    result = cells_from_symbols(cells.rows, cells.columns, std::move(values), std::move(symbols));
  }
  GridData data = GridData::of(with_cells(grid, std::move(result)));
  data.text = GridData::of(grid).text;
  return GridData::wrap(std::move(data));
}

SwapPuzzle as_compared(SwapPuzzle puzzle) {
  for (Target& target : puzzle.targets)
    if (const auto* grid = target.grid();
        grid && (puzzle.rules.wild || puzzle.rules.allows_flips()) &&
        grid->rows() == puzzle.source.rows() && grid->columns() == puzzle.source.columns())
      target = read_beside(cells_of(puzzle.source), *grid, puzzle.rules.wild);
  if (!puzzle.digits) return puzzle;
  if (*puzzle.digits == 0) refuse_at("digits", "numbers must keep at least one digit");
  puzzle.source = rounded_grid(puzzle.source, *puzzle.digits);
  for (Target& target : puzzle.targets)
    if (const auto* grid = target.grid()) target = rounded_grid(*grid, *puzzle.digits);
  return puzzle;
}

bool has_wild_cells(const Target& target) {
  const auto* grid = target.grid();
  return grid && cells_of(*grid).values.find(wild_value);
}

std::array<LabelNumbers, 2> number_labels(const Grid& source, const Grid& target) {
  return {numbered(source.row_labels(), target.row_labels()),
          numbered(source.column_labels(), target.column_labels())};
}

}  // namespace fewest
