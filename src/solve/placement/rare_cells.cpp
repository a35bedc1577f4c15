#include "algo/assignment.hpp"
#include "core/grid_data.hpp"
#include "solve/placement/searches.hpp"

namespace fewest {
namespace {

struct RareCell {
  std::array<std::size_t, 2> line;
  std::string_view value;
};

std::vector<RareCell> rare_cells(const Cells& cells, std::string_view commonest) {
  std::vector<RareCell> rare;
  const Symbol skipped = cells.values.find(commonest).value();
  for (std::size_t row = 0; row < cells.rows; ++row)
    cells.for_each_in_row(row, skipped, [&](std::size_t column, Symbol symbol) {
      rare.push_back({{row, column}, cells.values[symbol]});
    });
  return rare;
}

}  // namespace

/// A swap moves two lines by one step each. Each line's steps are shared among its rare cells, and
/// those are matched with the target's as cheaply as can be.
std::size_t least_swaps_by_rare_cells(const SwapTask& task, const MayGo& may_go,
                                      const math::Stop& stop) {
  constexpr std::uint64_t most_cells = 400;
  constexpr std::size_t parts_of_a_step = 840;
  const Cells& source = cells_of(task.source);
  const std::vector<std::uint64_t> counts = source.counts();
  const auto commonest = std::ranges::max_element(counts);
  if (!task.target.grid() || source.area() - *commonest > most_cells) return 0;
  const std::string_view blank = source.values[static_cast<Symbol>(commonest - counts.begin())];
  const std::vector<RareCell> have = rare_cells(source, blank);
  const std::vector<RareCell> want = rare_cells(cells_of(*task.target.grid()), blank);
  std::array sharers{std::vector<std::size_t>(source.rows),
                     std::vector<std::size_t>(source.columns)};
  for (const RareCell& cell : have)
    for (const std::size_t axis : {0, 1}) ++sharers[axis][cell.line[axis]];
  math::Assignment assignment;
  assignment.reset(have.size());
  for (std::size_t i = 0; i < have.size(); ++i)
    for (std::size_t j = 0; j < want.size(); ++j) {
      bool fits = have[i].value == want[j].value;
      std::size_t cost = 0;
      for (const std::size_t axis : {0, 1}) {
        const auto [from, to] = std::pair(have[i].line[axis], want[j].line[axis]);
        fits = fits && may_go(axis % task.axes(), from, to, false);
        cost += (std::max(from, to) - std::min(from, to)) * parts_of_a_step / sharers[axis][from];
      }
      if (fits) assignment.cost(i, j) = static_cast<math::Assignment::Cost>(cost);
    }
  if (assignment.solve(stop) != math::Assignment::Result::solved) return 0;
  const std::size_t parts_of_a_swap = (task.rules.symmetric ? 4 : 2) * parts_of_a_step;
  return (static_cast<std::size_t>(assignment.total()) + parts_of_a_swap - 1) / parts_of_a_swap;
}

}  // namespace fewest
