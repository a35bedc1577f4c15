// Swaps keep the four corners of every rectangle together, and a chessboard has an even number of
// each symbol there. So each row must equal row 0 or be its opposite, and then only the order of
// the two kinds of row, and of column, is left to mend. See docs/methods/chessboard.md.
#include "core/grid_data.hpp"
#include "solve/explain/reasons.hpp"
#include "solve/methods.hpp"
#include "solve/named/shapes.hpp"

namespace fewest {
namespace {

using SymbolPair = std::array<Symbol, 2>;

std::vector<Symbol> symbols_present(const Cells& cells) {
  // Bit storage is only made from symbols that occur, which saves a pass over a large board.
  const auto counts = std::holds_alternative<BitMatrix>(cells.storage)
                          ? std::vector<std::uint64_t>(cells.values.size(), 1)
                          : cells.counts();
  std::vector<Symbol> present;
  for (Symbol symbol = 0; symbol < counts.size(); ++symbol)
    if (counts[symbol] != 0) present.push_back(symbol);
  return present;
}

Impossible wrong_symbol_count(const Grid& grid, const std::vector<Symbol>& present) {
  const Cells& cells = cells_of(grid);
  if (present.size() == 1)
    return {fmt::format("Every cell is {}, but a chessboard needs two symbols.",
                        in_quotes(cells.text(present[0])))};
  const auto counts = cells.counts();
  const Symbol rarest =
      std::ranges::min(present, {}, [&](Symbol symbol) { return counts[symbol]; });
  std::optional<Mark> place;
  for (std::size_t row = 0; !place; ++row)
    cells.for_each_in_row(row, rarest == 0 ? 1 : 0, [&](std::size_t column, Symbol symbol) {
      if (symbol == rarest && !place) place = Mark{Mark::Kind::cell, row, column};
    });
  return {fmt::format("The grid has {} symbols, but a chessboard has two. The rarest is {}, as in "
                      "cell {}.",
                      present.size(), in_quotes(cells.text(rarest)),
                      cell_name(grid, place->row, place->column)),
          {*place}};
}

bool is_balanced(std::size_t count, std::size_t total) {
  return count == total / 2 || count == (total + 1) / 2;
}

Impossible unbalanced(const Grid& grid, Mark line, std::size_t count, Symbol symbol) {
  const bool is_row = line.kind == Mark::Kind::row;
  const std::size_t total = is_row ? grid.columns() : grid.rows();
  const std::string wanted = total % 2 == 0 ? std::to_string(total / 2)
                                            : fmt::format("{} or {}", total / 2, total / 2 + 1);
  return {
      fmt::format(
          "In {}, {} fills {} of {} cells. A chessboard needs {}, and no swap changes that count.",
          is_row ? row_name(grid, line.row) : column_name(grid, line.column),
          in_quotes(cells_of(grid).text(symbol)), count, total, wanted),
      {line}};
}

std::optional<Impossible> odd_rectangle(const Grid& grid, const BitMatrix& bits, bool flips) {
  const Cells& cells = cells_of(grid);
  const auto first = bits.row(0);
  const std::size_t last = first.size() - 1;
  const Word last_mask = low_bits(cells.columns - last * word_bits);
  for (std::size_t r = 1; r < cells.rows; ++r) {
    const auto row = bits.row(r);
    const bool opposite = bits.get(r, 0) != bits.get(0, 0);
    const Word flip = opposite ? ~Word{0} : 0;
    Word difference = (row[last] ^ first[last] ^ flip) & last_mask;
    for (std::size_t w = 0; w < last; ++w) difference |= row[w] ^ first[w] ^ flip;
    if (difference == 0) continue;
    std::size_t c = 1;
    while ((bits.get(r, c) != bits.get(0, c)) == opposite) ++c;
    constexpr auto cell = Mark::Kind::cell;
    return Impossible{
        fmt::format("Cells {}, {}, {} and {} hold three of "
                    "one symbol and one of the other. {} keep them the corners of "
                    "such a rectangle, and a chessboard has none.",
                    cell_name(grid, 0, 0), cell_name(grid, 0, c), cell_name(grid, r, 0),
                    cell_name(grid, r, c), flips ? "Swaps and flips" : "Swaps"),
        {{cell, 0, 0}, {cell, 0, c}, {cell, r, 0}, {cell, r, c}}};
  }
  return std::nullopt;
}

/// Each swap mends at most two misplaced lines, and pairing them off mends exactly two.
void append_alternating_swaps(const Kinds& kinds, Lines lines, std::vector<Swap>& moves) {
  const auto is_misplaced = [&](std::size_t i, bool even_kind) {
    return (kinds[i] != 0) != (even_kind == (i % 2 == 0));
  };
  std::optional<std::pair<std::size_t, bool>> best;
  for (const bool even_kind : {false, true}) {
    std::array<std::size_t, 2> misplaced{};
    for (std::size_t i = 0; i < kinds.size(); ++i)
      misplaced[i % 2] += is_misplaced(i, even_kind) ? 1 : 0;
    if (misplaced[0] == misplaced[1] && (!best || misplaced[0] < best->first))
      best = {misplaced[0], even_kind};
  }
  const auto [swaps, even_kind] = best.value();
  for (std::size_t made = 0, even = 0, odd = 1; made < swaps; ++made, even += 2, odd += 2) {
    while (!is_misplaced(even, even_kind)) even += 2;
    while (!is_misplaced(odd, even_kind)) odd += 2;
    moves.push_back({lines, std::min(even, odd), std::max(even, odd)});
  }
}

Impossible held_alike(const Grid& grid, const Kinds& kinds, std::size_t axis) {
  const std::size_t first = std::ranges::adjacent_find(kinds) - kinds.begin();
  Impossible why{fmt::format("{} {} and {} are equal, and only {} may move.",
                             axis == 0 ? "Rows" : "Columns", shown(grid, first),
                             shown(grid, first + 1), axis == 0 ? "columns" : "rows")};
  for (const std::size_t line : {first, first + 1}) why.marks.push_back(line_mark(axis, line));
  return why;
}

Finding<Swap> solve_kinds(const SwapTask& task, const std::array<const Kinds*, 2>& kinds,
                          const Control& control) {
  Placement placement;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    auto way = alternated(*kinds[axis], task, axis);
    if (!way) return Finding<Swap>::none(held_alike(task.source, *kinds[axis], axis));
    placement[axis] = std::move(*way);
  }
  return shortest_plan(placement, Bound::Kind::alternation, task.rules, control);
}

Finding<Swap> solve_bits(const SwapTask& task, const BitMatrix& bits, SymbolPair symbols,
                         const Control& control) {
  const Grid& grid = task.source;
  const SwapRules& rules = task.rules;
  if (auto why = odd_rectangle(grid, bits, task.flip.has_value()))
    return Finding<Swap>::none(std::move(*why));
  const bool corner = bits.get(0, 0);
  Kinds rows(grid.rows());
  Kinds columns(grid.columns());
  for (std::size_t r = 0; r < rows.size(); ++r) rows[r] = bits.get(r, 0) != corner ? 1 : 0;
  for (std::size_t c = 0; c < columns.size(); ++c) columns[c] = bits.get(0, c) != corner ? 1 : 0;
  for (const auto& [kinds, line] :
       {std::pair(&columns, Mark::Kind::row), std::pair(&rows, Mark::Kind::column)})
    if (const std::size_t count = std::count(kinds->begin(), kinds->end(), 0);
        !task.flip && !is_balanced(count, kinds->size()))
      return Finding<Swap>::none(unbalanced(grid, {line, 0, 0}, count, symbols[corner ? 1 : 0]));

  if (rules.symmetric)
    if (const std::size_t i =
            std::mismatch(rows.begin(), rows.end(), columns.begin()).first - rows.begin();
        i < rows.size())
      return Finding<Swap>::none(
          {fmt::format("Cells {} and {} differ. Symmetric swaps keep them on the "
                       "diagonal, where a chessboard has one symbol.",
                       cell_name(grid, 0, 0), cell_name(grid, i, i)),
           {{Mark::Kind::cell, 0, 0}, {Mark::Kind::cell, i, i}}});
  if (rules.adjacent || task.flip || rules.only != Only::any)
    return solve_kinds(task, {&rows, &columns}, control);

  std::vector<Swap> moves;
  moves.reserve((rows.size() + columns.size()) / 2);
  if (rules.symmetric) {
    append_alternating_swaps(rows, Lines::both, moves);
  } else {
    append_alternating_swaps(columns, Lines::columns, moves);
    append_alternating_swaps(rows, Lines::rows, moves);
  }
  const std::size_t count = moves.size();
  return {std::move(moves), {count, Bound::Kind::misplaced_lines}};
}

}  // namespace

Finding<Swap> solve_chessboard(const SwapTask& task, const Control& control) {
  const Grid& grid = task.source;
  const Cells& cells = cells_of(grid);
  if (cells.area() == 1) return {std::vector<Swap>(), {0, Bound::Kind::single_cell}};
  const std::vector<Symbol> present = symbols_present(cells);
  if (task.flip ? !task.flip->exchanged : present.size() != 2)
    return Finding<Swap>::none(
        present.size() == 2 ? Impossible{"A chessboard has two symbols, and the source had more."}
                            : wrong_symbol_count(grid, present));
  const SymbolPair symbols{present.front(), present.back()};
  if (const auto* bits = std::get_if<BitMatrix>(&cells.storage))
    return solve_bits(task, *bits, symbols, control);

  // Half of a chessboard is not 0, so a sparse grid that passes this test is small enough to pack.
  if (task.flip) limits::require_shape(cells.rows, cells.columns, limits::written_out_cells);
  for (std::size_t r = 0; r < cells.rows && !task.flip; ++r) {
    std::size_t count = 0;
    cells.for_each_in_row(r, symbols[0], [&](std::size_t, Symbol) { ++count; });
    if (!is_balanced(count, cells.columns))
      return Finding<Swap>::none(unbalanced(grid, {Mark::Kind::row, r, 0}, count, symbols[1]));
  }
  BitMatrix bits(cells.rows, cells.columns);
  for (std::size_t r = 0; r < cells.rows; ++r)
    cells.for_each_in_row(r, symbols[0], [&](std::size_t c, Symbol) { bits.put(r, c, true); });
  return solve_bits(task, bits, symbols, control);
}

}  // namespace fewest
