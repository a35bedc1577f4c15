#include "verify/swaps.hpp"

#include "core/arranged.hpp"
#include "core/grid_data.hpp"

namespace fewest {
namespace {

bool are_neighbours(const Grid& grid, const Swap& move) {
  const auto [low, high] = std::minmax(move.i, move.j);
  if (move.lines != Lines::cells) return high - low == 1;
  return high - low == grid.columns() || (high - low == 1 && high % grid.columns() != 0);
}

/// Why the rules forbid a move that fits the grid; empty if they allow it.
std::string_view rule_fault(const Grid& grid, const SwapRules& rules, const Swap& move) {
  const Lines lines = move.lines;
  if (rules.cells != (lines == Lines::cells))
    return rules.cells ? "every move must swap two cells"
                       : "a move swaps whole rows or columns, not cells";
  if (rules.symmetric != (lines == Lines::both))
    return rules.symmetric ? "every move must swap rows and columns together"
                           : "a move swaps rows or columns, not both";
  if (is_flip(lines) && !rules.flips && rules.only != Only::flips) return "nothing may be flipped";
  if (rules.only == Only::flips && !is_flip(lines)) return "rows and columns may only be flipped";
  if (rules.only == Only::rows && lines != Lines::rows && lines != Lines::row_flip)
    return "only rows may move";
  if (rules.only == Only::columns && lines != Lines::columns && lines != Lines::column_flip)
    return "only columns may move";
  if (rules.adjacent && !is_flip(lines) && !are_neighbours(grid, move))
    return "only neighbours may be swapped";
  return "";
}

/// A target that takes any two symbols has no values of its own, and a lone 0 or 1 pairs with the
/// other. Negation makes a pair of any other lone number.
Flip flip_by_definition(const Grid& source, const Target& target) {
  std::vector<Written> values = values_in(cells_of(source));
  if (const auto* grid = target.grid())
    std::ranges::move(values_in(cells_of(*grid)), std::back_inserter(values));
  else if (values.size() == 1 && values[0].text != "+" &&
           (values[0].value == "0" || values[0].value == "1"))
    values.insert(values.end(), {{"0", "0"}, {"1", "1"}});
  std::set<std::string> seen{std::string(wild_value)};
  std::erase_if(values, [&](const Written& cell) { return !seen.insert(cell.value).second; });
  return values.size() == 2 ? Flip{{{values[0], values[1]}}} : Flip();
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

Verdict verdict_at(const Arrangement& end, const Grid& source, const Target& target,
                   const SwapRules& rules) {
  const bool has_flips = !end.flipped_rows.empty() || !end.flipped_columns.empty();
  std::string fault;
  if (has_flips && target.name() == "chessboard" && values_in(cells_of(source)).size() > 2)
    fault = "a chessboard is made of the source's two symbols, but it has more";
  else if (has_flips || !end.cells.empty())
    fault =
        target_fault(arranged(source, end, has_flips ? flip_by_definition(source, target) : Flip()),
                     starting_order(source), target);
  else
    fault = target_fault(source, end.order, target);
  if (const auto* grid = target.grid(); grid && rules.match_labels && fault.empty()) {
    fault = label_fault(source, "row", source.row_labels(), end.order.rows, grid->row_labels());
    if (fault.empty())
      fault = label_fault(source, "column", source.column_labels(), end.order.columns,
                          grid->column_labels());
  }
  return {fault.empty(), std::nullopt, std::move(fault)};
}

}  // namespace

Verdict check_swaps(const Grid& source, const Target& target, SwapRules rules,
                    std::span<const Swap> moves, std::span<const Swap> made) {
  rules.symmetric = rules.symmetric || needs_symmetric_moves(target);
  rules.cells = rules.swaps_cells();
  Arrangement arrangement{starting_order(source)};
  std::set<Edge> edges;
  if (rules.along) edges.insert(rules.along->begin(), rules.along->end());
  const Cells& cells = cells_of(source);
  const auto fixed = rules.fixed ? symbol_written_as(cells, *rules.fixed) : std::nullopt;
  const auto is_fixed = [&](std::size_t place) {
    return cells.at(place / cells.columns, place % cells.columns) == fixed;
  };
  for (std::size_t index = 0; index < made.size() + moves.size(); ++index) {
    const Swap& move = index < made.size() ? made[index] : moves[index - made.size()];
    if (std::string fault = swap_fault(source, move); !fault.empty())
      return {false, index, std::move(fault)};
    if (const std::string_view fault = rule_fault(source, rules, move); !fault.empty())
      return {false, index, std::string(fault)};
    if (rules.along && !edges.contains({move.i, move.j}) && !edges.contains({move.j, move.i}))
      return {false, index, "no edge joins these two cells"};
    if (fixed && rules.cells && (is_fixed(move.i) || is_fixed(move.j)))
      return {false, index, "a cell that holds " + in_quotes(*rules.fixed) + " never moves"};
    apply_move(move, arrangement);
  }
  return verdict_at(arrangement, source, target, rules);
}

Verdict check_unlisted(const Grid& source, const Target& target, SwapRules rules,
                       const UnlistedPlan& plan, std::span<const Swap> made) {
  rules.symmetric = rules.symmetric || needs_symmetric_moves(target);
  rules.cells = rules.swaps_cells();
  Arrangement start{starting_order(source)};
  for (const Swap& move : made) apply_move(move, start);
  const Arrangement& end = plan.end;
  const bool is_tall = source.columns() == 1;
  if (rules.cells && start.cells.empty())
    start.cells = is_tall ? start.order.rows : start.order.columns;
  const std::array<std::pair<Lines, std::optional<std::uint64_t>>, 5> needed{{
      {rules.symmetric ? Lines::both : Lines::rows,
       adjacent_swaps_between(start.order.rows, end.order.rows)},
      {Lines::columns,
       rules.symmetric ? 0 : adjacent_swaps_between(start.order.columns, end.order.columns)},
      {Lines::cells, adjacent_swaps_between(start.cells, end.cells)},
      {Lines::row_flip, flips_between(start.flipped_rows, end.flipped_rows)},
      {Lines::column_flip, flips_between(start.flipped_columns, end.flipped_columns)},
  }};
  bool fits = !rules.along && !rules.fixed &&
              (!rules.symmetric || end.order.rows == end.order.columns) &&
              (!rules.cells || is_tall || source.rows() == 1);
  std::uint64_t count = 0;
  for (const auto& [lines, moves] : needed) {
    fits = fits && moves && (*moves == 0 || rule_fault(source, rules, {lines, 0, 1}).empty());
    count += moves.value_or(0);
  }
  if (!fits || count != plan.count)
    return {false, std::nullopt, "that many moves do not lead to its final order"};
  return verdict_at(end, source, target, rules);
}

}  // namespace fewest
