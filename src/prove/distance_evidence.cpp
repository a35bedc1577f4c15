

#include "algo/assignment.hpp"
#include "prove/evidence.hpp"
#include "verify/distances.hpp"

namespace fewest::proof {
namespace {

/// The prices of the cheapest assignment of equal cells to their places.
void set_heights(const Routes& routes, const Routes::Group& group, std::vector<Count>& heights,
                 Work& work) {
  const std::size_t size = group.cells.size();
  work.spend(8 * Count{size} * size);
  math::Assignment assignment;
  assignment.reset(size);
  for (std::size_t k = 0; k < size; ++k) {
    const std::vector<Count> steps = routes.steps_to({group.places[k]}, heights);
    for (std::size_t cell = 0; cell < size; ++cell)
      assignment.cost(cell, k) = static_cast<math::Assignment::Cost>(steps[group.cells[cell]]);
  }
  assignment.solve([] { return false; });
  std::vector<std::int64_t> prices(size);
  for (std::size_t k = 0; k < size; ++k) prices[k] = assignment.extra(0, k) - assignment.cost(0, k);
  const std::int64_t lowest = std::ranges::min(prices);
  for (std::size_t k = 0; k < size; ++k)
    heights[group.places[k]] = std::min<Count>(prices[k] - lowest, routes.size() - 1);
}

std::string why_so_many(const Routes::Sum& sum) {
  const Count half = (sum.steps + 1) / 2;
  const std::string why =
      sum.longest > half
          ? fmt::format("The cells of one value have {} to go. A swap takes them just one step",
                        counted(sum.longest, "step"))
          : fmt::format(
                "The cells have at least {} to go. A swap moves two cells of different "
                "values by one step each",
                counted(sum.steps, "step"));
  if (sum.swaps == std::max(half, sum.longest)) return why + ", so ";
  return why + (sum.parts > 1
                    ? fmt::format(", and serves just one of {} separate parts, so ", sum.parts)
                    : fmt::format(". Only an {} number of swaps can give this order, so ",
                                  sum.swaps % 2 == 0 ? "even" : "odd"));
}

}  // namespace

std::optional<Evidence> evidence_by_distances(const Goal& goal, const Thesis& thesis, Work& work) {
  const Routes routes(goal, work);
  std::vector<Count> heights(routes.size());
  Evidence evidence{{"distances"}};
  Routes::Sum sum = routes.bound(heights);
  if (sum.swaps < thesis.bound) {
    require(thesis.bound != never, "every cell can reach a place of its own");
    if (all_of(routes.groups(), [](const auto& group) { return group.cells.size() == 1; }))
      return std::nullopt;
    for (const Routes::Group& group : routes.groups())
      if (group.cells.size() > 1) set_heights(routes, group, heights, work);
    evidence.proof.lists["heights"] = heights;
    sum = routes.bound(heights);
  }
  if (sum.swaps < thesis.bound) return std::nullopt;
  if (thesis.end) evidence.words = why_so_many(sum) + needed(thesis.bound);
  return evidence;
}

}  // namespace fewest::proof
