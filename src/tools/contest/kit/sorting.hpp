// Where each row, column or cell has only a few places to go, try each choice and sort.
#pragma once

#include <numeric>
#include <set>

#include "tools/contest/kit/swaps.hpp"

namespace contest {

/// With two values, or with no value twice, `sorted_by_swaps` takes the fewest.
inline bool sorting_is_exact(const Swaps& game) {
  const std::set<int> values(game.goals()[0].begin(), game.goals()[0].end());
  const bool are_distinct = values.size() == game.cells().size();
  if (game.allows(Swaps::row_flip) || game.allows(Swaps::column_flip) ||
      values.count(Swaps::wild) > 0)
    return false;
  if (!game.allows(Swaps::of_cells)) return are_distinct || game.problem().goal != "grid";
  if (game.problem().neighbours_only) return game.rows() == 1 || game.columns() == 1;
  return are_distinct || values.size() <= 2;
}

/// Adds the moves that turn `have` into `want`; false if the two do not hold the same.
inline bool sorted_by_swaps(const Swaps& game, char kind, Swaps::Cells have,
                            const Swaps::Cells& want, std::vector<Swaps::Move>& plan) {
  const bool by_steps = game.problem().neighbours_only;
  for (std::size_t i = 0; i < have.size(); ++i) {
    if (have[i] == want[i]) continue;
    std::size_t j = i;
    while (j < have.size() && (have[j] != want[i] || (!by_steps && have[j] == want[j]))) ++j;
    if (j == have.size()) return false;
    while (j > i) {
      const std::size_t to = by_steps ? j - 1 : i;
      plan.push_back({kind, to, j});
      std::swap(have[to], have[j]);
      j = to;
    }
  }
  return true;
}

/// Each way to lay the graph on the prism, once `settled` of its places have their `lines`. Going
/// rung by rung shows a wrong choice at once.
inline void add_layings(const Swaps& game, std::size_t settled, Swaps::Cells& lines,
                        std::vector<Swaps::Cells>& all) {
  const std::size_t n = game.rows();
  if (settled == n) return all.push_back(lines);
  const auto place = [&](std::size_t k) { return k % 2 == 0 ? k / 2 : n - 1 - k / 2; };
  for (std::size_t line = 0; line < n; ++line) {
    bool fits = true;
    for (std::size_t k = settled; k-- > 0 && fits;) {
      const auto other = static_cast<std::size_t>(lines[place(k)]);
      fits = other != line &&
             game.cells()[line * n + other] == game.goals()[0][place(settled) * n + place(k)];
    }
    lines[place(settled)] = static_cast<int>(line);
    if (fits) add_layings(game, settled + 1, lines, all);
  }
}

/// A name for each row, or each column, and the orders in which those names may have to end.
inline std::pair<Swaps::Cells, std::vector<Swaps::Cells>> line_orders(const Swaps& game,
                                                                      bool of_rows) {
  const std::size_t count = of_rows ? game.rows() : game.columns();
  const Swaps::Cells& goal = game.goals()[0];
  Swaps::Cells names(count);
  std::iota(names.begin(), names.end(), 0);
  std::vector<Swaps::Cells> orders;
  if (Swaps::Cells lines(count); game.problem().goal == "prism") {
    add_layings(game, 0, lines, orders);
    return {names, orders};
  }
  const bool is_chessboard = game.problem().goal == "chessboard";
  orders.resize(is_chessboard ? 2 : 1, names);
  for (std::size_t line = 0; line < count; ++line) {
    const int first = game.cells()[of_rows ? line * game.columns() : line];
    const auto home =
        static_cast<std::size_t>(std::find(goal.begin(), goal.end(), first) - goal.begin());
    names[line] = is_chessboard
                      ? first
                      : static_cast<int>(of_rows ? home / game.columns() : home % game.columns());
    for (std::size_t k = 0; k < 2 && is_chessboard; ++k) orders[k][line] = line % 2 == k ? 0 : 1;
  }
  return {names, orders};
}

inline Plan<Swaps> plan_by_sorting(const Swaps& game) {
  Plan<Swaps> best;
  const auto offer = [&](const std::vector<Swaps::Move>& plan) {
    if (best && best->size() <= plan.size()) return;
    Swaps replay = game;
    for (const Swaps::Move& move : plan)
      if (replay.play(move)) return;
    if (replay.is_done()) best = plan;
  };
  if (game.allows(Swaps::of_cells)) {
    for (const Swaps::Cells& goal : game.goals())
      if (std::vector<Swaps::Move> plan;
          sorted_by_swaps(game, Swaps::of_cells, game.cells(), goal, plan))
        offer(plan);
    return best;
  }
  const char kind = game.allows(Swaps::of_both) ? Swaps::of_both : Swaps::of_rows;
  const auto [rows, row_orders] = line_orders(game, true);
  for (const Swaps::Cells& row_order : row_orders) {
    std::vector<Swaps::Move> start;
    if (!sorted_by_swaps(game, kind, rows, row_order, start)) continue;
    offer(start);
    if (kind == Swaps::of_both) continue;
    const auto [columns, column_orders] = line_orders(game, false);
    for (const Swaps::Cells& column_order : column_orders)
      if (auto plan = start; sorted_by_swaps(game, Swaps::of_columns, columns, column_order, plan))
        offer(plan);
  }
  return best;
}

}  // namespace contest
