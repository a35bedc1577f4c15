#include "check/swaps.hpp"

#include <fmt/core.h>

#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "check/targets/targets.hpp"
#include "model/grid/grid_data.hpp"
#include "model/grid/value.hpp"

namespace fewest {
namespace {

bool moves_rows(const Swap& move) { return move.lines == Lines::rows || move.lines == Lines::both; }
bool moves_columns(const Swap& move) {
  return move.lines == Lines::columns || move.lines == Lines::both;
}

/// Why the rules forbid a move of a known kind; empty if they allow it.
std::string_view rule_fault(const SwapRules& rules, const Swap& move) {
  if (rules.symmetric)
    return move.lines == Lines::both ? "" : "every move must swap rows and columns together";
  return move.lines == Lines::both ? "a move swaps rows or columns, not both" : "";
}

std::string label_fault(const Grid& source, std::string_view noun,
                        const std::vector<std::string>& labels,
                        const std::vector<std::size_t>& order,
                        const std::vector<std::string>& wanted) {
  for (std::size_t place = 0; !labels.empty() && place < wanted.size(); ++place)
    if (label_value(labels[order[place]]) != label_value(wanted[place]))
      return fmt::format("{} {} ends as {}, but must be {}", noun, shown(source, place),
                         in_quotes(labels[order[place]]), in_quotes(wanted[place]));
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
  if (moves_rows(move)) std::swap(order.rows[move.i], order.rows[move.j]);
  if (moves_columns(move)) std::swap(order.columns[move.i], order.columns[move.j]);
}

std::string swap_fault(const Grid& grid, const Swap& move) {
  if (!moves_rows(move) && !moves_columns(move)) return "this is no known kind of move";
  const std::size_t last = std::max(move.i, move.j);
  if (moves_rows(move) && last >= grid.rows())
    return fmt::format("there is no row {}", shown(grid, last));
  if (moves_columns(move) && last >= grid.columns())
    return fmt::format("there is no column {}", shown(grid, last));
  return move.i == move.j ? "a swap needs two different lines" : "";
}

Verdict check_swaps(const Grid& source, const Target& target, SwapRules rules,
                    std::span<const Swap> moves) {
  rules.symmetric = rules.symmetric || needs_symmetric_moves(target);
  Order order = starting_order(source);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (std::string fault = swap_fault(source, moves[index]); !fault.empty())
      return {false, index, std::move(fault)};
    if (const std::string_view fault = rule_fault(rules, moves[index]); !fault.empty())
      return {false, index, std::string(fault)};
    apply_swap(moves[index], order);
  }
  std::string fault = target_fault(source, order, target);
  if (const auto* grid = std::get_if<Grid>(&target); grid && rules.match_labels && fault.empty()) {
    fault = label_fault(source, "row", source.row_labels(), order.rows, grid->row_labels());
    if (fault.empty())
      fault = label_fault(source, "column", source.column_labels(), order.columns,
                          grid->column_labels());
  }
  return {fault.empty(), std::nullopt, std::move(fault)};
}

}  // namespace fewest
