#include "core/grid_data.hpp"
#include "verify/proof.hpp"
#include "verify/swaps.hpp"

namespace fewest::proof {
namespace {

/// `is_first[p]` says that place p holds the first of two values, which must end at the places
/// where `wants_first` is true.
Alternation cost_of(const std::vector<bool>& is_first, const std::vector<bool>& wants_first,
                    bool by_neighbours) {
  if (std::ranges::count(is_first, true) != std::ranges::count(wants_first, true)) return {};
  Alternation result{0};
  // Each value that is still owed across a gap must cross it.
  std::int64_t owed = 0;
  for (std::size_t place = 0; place < is_first.size(); ++place) {
    if (is_first[place] != wants_first[place]) result.misplaced.push_back(place);
    owed += (is_first[place] ? 1 : 0) - (wants_first[place] ? 1 : 0);
    result.swaps += static_cast<Count>(owed < 0 ? -owed : owed);
  }
  if (!by_neighbours) result.swaps = result.misplaced.size() / 2;
  return result;
}

std::size_t cycles_in(const std::vector<std::size_t>& order, std::vector<bool>& seen) {
  seen.assign(order.size(), false);
  std::size_t cycles = 0;
  for (std::size_t start = 0; start < order.size(); ++start) {
    cycles += seen[start] ? 0 : 1;
    for (std::size_t at = start; !seen[at]; at = order[at]) seen[at] = true;
  }
  return cycles;
}

}  // namespace

bool is_chessboard_rectangle(const Goal& goal, std::array<std::size_t, 2> rows,
                             std::array<std::size_t, 2> columns) {
  const Cells& cells = cells_of(goal.source);
  const Symbol a = cells.at(rows[0], columns[0]);
  const Symbol b = cells.at(rows[0], columns[1]);
  const Symbol c = cells.at(rows[1], columns[0]);
  const Symbol d = cells.at(rows[1], columns[1]);
  if (goal.rules.symmetric && rows == columns && a != d) return false;
  return (a == b && c == d) || (a == c && b == d) || (a == d && b == c);
}

Count by_rectangle(const Goal& goal, const Proof& proof) {
  require(goal.target.name() == "chessboard" && !goal.rules.cells,
          "this proof is for lines that make a chessboard");
  Numbers rows(proof, "rows");
  Numbers columns(proof, "columns");
  require(!is_chessboard_rectangle(goal, {rows.index(goal.lines(0)), rows.index(goal.lines(0))},
                                   {columns.index(goal.lines(1)), columns.index(goal.lines(1))}),
          "a chessboard has a rectangle with these corners");
  return never;
}

Alternation alternation_of(const Goal& goal, std::size_t axis, std::size_t line, Work& work) {
  const Cells& cells = cells_of(goal.source);
  const bool is_whole = goal.rules.cells;
  work.spend(is_whole ? cells.area() : goal.lines(axis));
  const std::size_t places = is_whole ? cells.rows * cells.columns : goal.lines(axis);
  std::set<Symbol> values;
  std::vector<bool> is_first(places);
  std::vector<bool> is_even(places);
  Symbol first = 0;
  for (std::size_t place = 0; place < places; ++place) {
    const std::size_t row = is_whole ? place / cells.columns : axis == 0 ? place : line;
    const std::size_t column = is_whole ? place % cells.columns : axis == 0 ? line : place;
    const Symbol value = cells.at(row, column);
    if (place == 0) first = value;
    is_first[place] = value == first;
    is_even[place] = (row + column) % 2 == 0;
    if (values.insert(value).second && values.size() > 2) return {};
  }
  const bool by_neighbours =
      goal.rules.adjacent && (!is_whole || cells.rows == 1 || cells.columns == 1);
  Alternation best = cost_of(is_first, is_even, by_neighbours);
  is_even.flip();
  if (Alternation other = cost_of(is_first, is_even, by_neighbours); other.swaps < best.swaps)
    best = std::move(other);
  return goal.is_held(axis) && best.swaps > 0 ? Alternation() : best;
}

Count by_alternation(const Goal& goal, const Proof& proof, Work& work) {
  require(goal.target.name() == "chessboard", "this proof is for a chessboard");
  if (goal.rules.cells) return alternation_of(goal, 0, 0, work).swaps;
  const Count down =
      alternation_of(goal, 0, Numbers(proof, "column").index(goal.lines(1)), work).swaps;
  const Count across =
      alternation_of(goal, 1, Numbers(proof, "row").index(goal.lines(0)), work).swaps;
  return goal.rules.symmetric ? std::max(down, across) : sum_of(down, across);
}

Count by_prism_symmetries(const Goal& goal, const Proof& proof, Work& work) {
  const std::size_t n = goal.lines(0);
  require(goal.target.name() == "prism" && n != 8, "this proof is for a prism that is no cube");
  work.spend(Count{2} * n * n);
  Numbers given(proof, "order");
  std::vector<std::size_t> order(n);
  std::vector<bool> seen(n);
  for (std::size_t& vertex : order) {
    vertex = given.index(n);
    require(!seen[vertex], "the order has a vertex twice");
    seen[vertex] = true;
  }
  require(target_fault(goal.source, {order, order}, goal.target).empty(),
          "the order does not make a prism");
  // Rung k joins places k and n - 1 - k. A symmetry turns or mirrors the rungs, and may exchange
  // their ends.
  const std::size_t rungs = n / 2;
  std::vector<std::size_t> ending(n);
  std::size_t most_cycles = 0;
  for (const bool mirrors : {false, true})
    for (const bool exchanges : {false, true})
      for (std::size_t turn = 0; turn < rungs; ++turn) {
        for (std::size_t k = 0; k < rungs; ++k) {
          const std::size_t ahead = mirrors ? turn + rungs - k : turn + k;
          const std::size_t rung = ahead < rungs ? ahead : ahead - rungs;
          ending[k] = order[exchanges ? n - 1 - rung : rung];
          ending[n - 1 - k] = order[exchanges ? rung : n - 1 - rung];
        }
        most_cycles = std::max(most_cycles, cycles_in(ending, seen));
      }
  return n - most_cycles;
}

}  // namespace fewest::proof
