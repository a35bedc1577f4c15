#include "check/swaps.hpp"

#include <fmt/core.h>

#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "model/grid/grid_data.hpp"
#include "model/prism.hpp"

namespace fewest {
namespace {

/// What is wrong with the final grid; empty if nothing is.
using Fault = std::string;

std::vector<std::size_t> positions_of(const std::vector<std::size_t>& order) {
  std::vector<std::size_t> positions(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) positions[order[i]] = i;
  return positions;
}

Fault wrong_cell(const Cells& source, const Order& order, std::size_t row, std::size_t column,
                 std::string_view wanted) {
  return fmt::format("cell ({}, {}) ends as {}, but must be {}", row, column,
                     in_quotes(source.text(source.at(order.rows[row], order.columns[column]))),
                     in_quotes(wanted));
}

/// The first row that is not as on a chessboard, or the last row: 64 cells at a time.
std::size_t first_suspect_row(const BitMatrix& bits, const Order& order) {
  const bool corner = bits.get(order.rows[0], order.columns[0]);
  BitMatrix wanted(2, bits.columns());
  for (std::size_t parity = 0; parity < 2; ++parity)
    for (std::size_t c = 0; c < bits.columns(); ++c)
      wanted.put(parity, order.columns[c], corner == (c % 2 == parity));
  std::size_t row = 0;
  while (row + 1 < bits.rows() &&
         std::ranges::equal(bits.row(order.rows[row]), wanted.row(row % 2)))
    ++row;
  return row;
}

Fault fault_against(const Cells& source, const Order& order, Chessboard /*target*/) {
  if (source.rows * source.columns == 1) return {};
  const bool wide = source.columns > 1;
  const std::array colours{source.at(order.rows[0], order.columns[0]),
                           source.at(order.rows[wide ? 0 : 1], order.columns[wide ? 1 : 0])};
  if (colours[0] == colours[1])
    return fmt::format("cells (0, 0) and {} end equal", wide ? "(0, 1)" : "(1, 0)");
  const auto* bits = std::get_if<BitMatrix>(&source.storage);
  std::vector<Symbol> symbols(source.columns);
  for (std::size_t r = bits ? first_suspect_row(*bits, order) : 0; r < source.rows; ++r) {
    source.expand_row(order.rows[r], symbols);
    for (std::size_t c = 0; c < source.columns; ++c)
      if (symbols[order.columns[c]] != colours[(r + c) % 2])
        return wrong_cell(source, order, r, c, source.text(colours[(r + c) % 2]));
  }
  return {};
}

Fault fault_against(const Cells& source, const Order& order, Prism /*target*/) {
  const std::size_t n = source.rows;
  if (n != source.columns || n % 2 != 0 || n < 6)
    return fmt::format("no prism has a matrix of {} x {}", n, source.columns);
  const Symbol zero = source.values.find("0").value_or(Symbols::absent);
  const Symbol one = source.values.find("1").value_or(Symbols::absent);
  const std::vector<std::size_t> position = positions_of(order.columns);
  Fault fault;
  for (std::size_t row = 0; row < n && fault.empty(); ++row) {
    std::size_t ones = 0;
    source.for_each_in_row(order.rows[row], zero, [&](std::size_t column, Symbol symbol) {
      const bool edge = is_prism_edge(row, position[column], n);
      if (edge && symbol == one)
        ++ones;
      else if (fault.empty())
        fault = wrong_cell(source, order, row, position[column], edge ? "1" : "0");
    });
    if (fault.empty() && ones != 3)
      fault = fmt::format("row {} ends with {}, but must have 3", row, counted(ones, "one"));
  }
  return fault;
}

Fault fault_against(const Cells& source, const Order& order, const Grid& grid) {
  const Cells& target = cells_of(grid);
  if (source.rows != target.rows || source.columns != target.columns)
    return "the source and the target differ in size";
  const std::vector<Symbol> in_target = source.values.numbers_in(target.values);
  const auto wrong = [&](std::size_t r, std::size_t c) {
    return wrong_cell(source, order, r, c, target.text(target.at(r, c)));
  };
  std::vector<Symbol> symbols(source.columns);
  if (source.is_sparse() && target.is_sparse()) {
    // `symbols` holds the source row only while it is compared, so the cost follows the entries.
    const std::vector<std::size_t> position = positions_of(order.columns);
    for (std::size_t r = 0; r < source.rows; ++r) {
      const auto have = std::get<SparseCells>(source.storage).row(order.rows[r]);
      for (const auto& entry : have) symbols[entry.column] = entry.symbol;
      for (const auto& entry : std::get<SparseCells>(target.storage).row(r))
        if (in_target[std::exchange(symbols[order.columns[entry.column]], 0)] != entry.symbol)
          return wrong(r, entry.column);
      for (const auto& entry : have)
        if (symbols[entry.column] != 0) return wrong(r, position[entry.column]);
    }
    return {};
  }
  std::vector<Symbol> wanted(source.columns);
  for (std::size_t r = 0; r < source.rows; ++r) {
    source.expand_row(order.rows[r], symbols);
    target.expand_row(r, wanted);
    for (std::size_t c = 0; c < source.columns; ++c)
      if (in_target[symbols[order.columns[c]]] != wanted[c]) return wrong(r, c);
  }
  return {};
}

}  // namespace

Order starting_order(const Grid& grid) {
  Order order{std::vector<std::size_t>(grid.rows()), std::vector<std::size_t>(grid.columns())};
  std::iota(order.rows.begin(), order.rows.end(), 0);
  std::iota(order.columns.begin(), order.columns.end(), 0);
  return order;
}

void apply_swap(const Swap& move, Order& order) {
  if (move.lines != Lines::columns) std::swap(order.rows[move.i], order.rows[move.j]);
  if (move.lines != Lines::rows) std::swap(order.columns[move.i], order.columns[move.j]);
}

std::string swap_fault(const Grid& grid, const Swap& move) {
  const std::size_t last = std::max(move.i, move.j);
  if (move.lines != Lines::columns && last >= grid.rows())
    return fmt::format("there is no row {}", last);
  if (move.lines != Lines::rows && last >= grid.columns())
    return fmt::format("there is no column {}", last);
  return move.i == move.j ? "a swap needs two different lines" : "";
}

Verdict check_swaps(const Grid& source, const Target& target, bool symmetric,
                    std::span<const Swap> moves) {
  symmetric = symmetric || std::holds_alternative<Prism>(target);
  Order order = starting_order(source);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if ((moves[index].lines == Lines::both) != symmetric)
      return {false, index,
              symmetric ? "every move must swap rows and columns together"
                        : "a move swaps rows or columns, not both"};
    if (std::string fault = swap_fault(source, moves[index]); !fault.empty())
      return {false, index, std::move(fault)};
    apply_swap(moves[index], order);
  }
  Fault fault = std::visit(
      [&](const auto& wanted) { return fault_against(cells_of(source), order, wanted); }, target);
  return {fault.empty(), std::nullopt, std::move(fault)};
}

}  // namespace fewest
