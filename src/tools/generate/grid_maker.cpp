#include "core/grid_data.hpp"
#include "rules/board.hpp"
#include "rules/comparison.hpp"
#include "rules/named_target.hpp"
#include "tools/generate/maker.hpp"

namespace fewest {

std::pair<std::size_t, std::size_t> size_to_make(const Target& target, std::size_t rows,
                                                 std::size_t columns) {
  if (const auto* grid = target.grid()) {
    if (rows != 0 && (rows != grid->rows() || columns != grid->columns()))
      refuse("the size is not that of the target");
    std::tie(rows, columns) = std::pair(grid->rows(), grid->columns());
  }
  if (rows == 0) refuse("a size is needed, such as 8 or 6x10");
  if (const std::string_view fault = size_fault_of(target, rows, columns); !fault.empty())
    throw InputError(std::string(fault));
  limits::require_shape(rows, columns, limits::generated_cells);
  return {rows, columns};
}

GridMaker::GridMaker(Target wanted, const SwapRules& given, const Request& request)
    : target(std::move(wanted)), rules(rules_towards(target, given)), symmetric(rules.symmetric) {
  std::tie(rows, columns) = size_to_make(target, request.rows, request.columns);
  require_playable_towards(target, given, rows, columns);
  pinned.resize(rows * columns);
  for (const Pin& pin : request.pins) {
    if (pin.row >= rows || pin.column >= columns) refuse("a pin lies outside the grid");
    pinned[pin.row * columns + pin.column] = true;
  }

  if (const NamedTarget* named = definition_of(target)) {
    for (const std::string_view letter : named->letters)
      alphabet.add({std::string(letter), std::string(letter)});
    solved.resize(rows * columns);
    for (std::size_t r = 0; r < rows; ++r)
      for (const std::size_t c : named->ones_in_row(r, rows, columns)) solved[r * columns + c] = 1;
    return;
  }
  SwapPuzzle done{*target.grid(), {target}};
  done.rules = rules;
  const Grid goal = *as_compared(done).targets[0].grid();
  const Cells& wanted_cells = cells_of(goal);
  std::vector<Symbol> renamed(wanted_cells.values.size(), Symbols::absent);
  solved = written_out(wanted_cells);
  for (Symbol& cell : solved) {
    if (renamed[cell] == Symbols::absent)
      renamed[cell] = wanted_cells.values[cell] == wild_value
                          ? Board::wild
                          : alphabet.add(written(wanted_cells, cell));
    cell = renamed[cell];
  }
}

SwapPuzzle GridMaker::puzzle() const {
  std::vector<std::string> texts;
  for (Symbol symbol = 0; symbol < alphabet.size(); ++symbol)
    texts.push_back(alphabet[symbol].text);
  SwapPuzzle made{Grid::from_codes(rows, columns, cells, texts), {target}};
  made.rules = rules;
  return made;
}

std::uint64_t GridMaker::fingerprint() const {
  return std::accumulate(cells.begin(), cells.end(), std::uint64_t{0},
                         [](std::uint64_t hash, Symbol cell) { return mix(hash + cell + 1); });
}

std::uint64_t GridMaker::likeness() const {
  // Values that seldom repeat are names: as colours, they would make every shuffle look the same.
  const bool are_colours = alphabet.size() <= std::max<std::size_t>(2, cells.size() / 2);
  return likeness_of(rows, columns, cells, are_colours);
}

std::string_view GridMaker::why_no_near_miss() const {
  if (rules.cells) return "where cells are swapped";
  return (rows == 1 || columns == 1) && rules.only == Only::any ? with_one_line : "";
}

/// Turning a rectangle with corners a b / b a into b a / a b keeps every line's values. Where no
/// such rectangle turns up, two cells of a row change places, which keeps the rows' values.
void GridMaker::spoil(Random& random) {
  constexpr int tries = 20'000;
  const auto is_pinned = [&](std::size_t row, std::size_t column) {
    return pinned[row * columns + column] || (symmetric && pinned[column * columns + row]);
  };
  for (int attempt = 0; attempt <= tries; ++attempt) {
    const std::array corner{random.below(rows), random.below(columns), random.below(rows),
                            random.below(columns)};
    const auto [r, c, s, d] = corner;
    if (is_pinned(r, c) || is_pinned(r, d) || is_pinned(s, c) || is_pinned(s, d)) continue;
    if (attempt == tries) return std::swap(at(r, c), at(columns == 1 ? s : r, d));
    if (at(r, c) == at(r, d) || at(r, c) != at(s, d) || at(r, d) != at(s, c) ||
        (symmetric && (r == c || r == d || s == c || s == d)))
      continue;
    for (const std::size_t row : {r, s}) {
      std::swap(at(row, c), at(row, d));
      if (symmetric) std::swap(at(c, row), at(d, row));
    }
    return;
  }
}

}  // namespace fewest
