#include "api/remarks/label_warnings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fewest/error.hpp>
#include <fewest/solve.hpp>

#include "base/text.hpp"
#include "rules/comparison.hpp"

namespace fewest {
namespace {

const std::vector<std::string>& labels_of(const Grid& grid, std::size_t axis) {
  return axis == 0 ? grid.row_labels() : grid.column_labels();
}

bool are_reordered(LabelNumbers labels) {
  if (labels[0] == labels[1]) return false;
  for (std::vector<Symbol>& numbers : labels) std::ranges::sort(numbers);
  return labels[0] == labels[1];
}

}  // namespace

void require_labels_to_match(const SwapPuzzle& puzzle) {
  for (const Target& target : puzzle.targets) {
    const auto* grid = std::get_if<Grid>(&target);
    const auto shares = [&](std::size_t axis) {
      return grid && !labels_of(puzzle.source, axis).empty() && !labels_of(*grid, axis).empty();
    };
    if (puzzle.match_labels && !shares(0) && !shares(1))
      throw InputError(
          "to use `match_labels`, the source and the target must both have a header, or both have "
          "row labels");
  }
}

std::string label_warning(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  const auto* target = std::get_if<Grid>(&puzzle.targets[answer.target]);
  if (!target || !answer.moves()) return {};
  const auto labels = number_labels(puzzle.source, *target);
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const std::string_view noun = axis == 0 ? "row" : "column";
    const std::vector<std::string>& own = labels_of(puzzle.source, axis);
    if (puzzle.match_labels && own.empty() != labels_of(*target, axis).empty())
      return fmt::format("Only the {} has {} labels, so those were not matched.",
                         own.empty() ? "target" : "source", noun);
    // Labels that stand in the same order in both name places, as a graph's vertices do.
    if (puzzle.match_labels || own.empty() ||
        !(answer.moves()->empty() || are_reordered(labels[axis])))
      continue;
    // Two graphs whose vertices are named in different ways can only be meant to be relabelled.
    if (puzzle.symmetric && !labels[axis][1].empty() &&
        std::ranges::min(labels[axis][1]) > std::ranges::max(labels[axis][0]))
      continue;
    const Order order = order_after(puzzle.source, *answer.moves());
    const std::vector<std::size_t>& lines = axis == 0 ? order.rows : order.columns;
    for (std::size_t place = 0; place < labels[axis][1].size(); ++place)
      if (labels[axis][0][lines[place]] != labels[axis][1][place])
        return fmt::format(
            "Only the cells were compared: {} {} ends where the target has {}. Give `match_labels` "
            "to make the labels agree too.",
            noun, in_quotes(own[lines[place]]), in_quotes(labels_of(*target, axis)[place]));
  }
  return {};
}

}  // namespace fewest
