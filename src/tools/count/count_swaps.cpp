#include "tools/count/counts.hpp"

namespace fewest::count {
namespace {

std::vector<SwapTask> within_reach(const SwapCount& request, const Effort& effort) {
  std::vector<SwapTask> tasks;
  for (SwapTask task : request.tasks) {
    task.most_moves = request.moves;
    const Finding<Swap> found = solve_task(task, effort.control().with(true, nullptr));
    effort.go_on();
    if (!found.impossible && found.bound.moves <= request.moves) tasks.push_back(std::move(task));
  }
  return tasks;
}

}  // namespace

Tally count_swaps(SwapCount request, Effort& effort) {
  effort.go_on();
  if (request.tasks.size() > 1) request.tasks = within_reach(request, effort);
  const SwapTask& first = request.tasks.at(0);
  if (!first.rules.cells) return count_line_moves(request, effort);
  if (!first.rules.adjacent || first.rules.fixed || (first.lines(0) > 1 && first.lines(1) > 1))
    return count_cell_swaps(request, effort);
  // The cells of a single row are its columns, and lines need no walk.
  for (SwapTask& task : request.tasks) task.rules.cells = false;
  if (request.take)
    request.take = [take = request.take](std::vector<Swap> plan) {
      for (Swap& move : plan) move.lines = Lines::cells;
      take(std::move(plan));
    };
  return count_line_moves(request, effort);
}

}  // namespace fewest::count
