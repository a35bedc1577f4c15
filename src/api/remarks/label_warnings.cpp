#include "api/remarks/label_warnings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fewest/error.hpp>
#include <fewest/solve.hpp>

#include "base/text.hpp"
#include "model/grid/value.hpp"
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

/// A doubt is looked for in this many lines, and in as many cells of each.
constexpr std::size_t sampled_lines = 200;

/// Of a column for axis 0, as row labels are, and else of a row.
std::vector<std::string> sorted_sample(const Grid& grid, std::size_t axis, std::size_t line) {
  std::vector<std::string> cells(std::min(axis == 0 ? grid.rows() : grid.columns(), sampled_lines));
  for (std::size_t i = 0; i < cells.size(); ++i)
    cells[i] = axis == 0 ? grid.cell(i, line) : grid.cell(line, i);
  std::ranges::sort(cells);
  return cells;
}

bool labels_are_cells_of(const Grid& grid, const Grid& other, std::size_t axis) {
  constexpr std::size_t most_labels = 200'000;
  std::vector<std::string> labels;
  if (labels_of(grid, axis).size() > most_labels) return false;
  for (const std::string& label : labels_of(grid, axis)) labels.push_back(value_of(label));
  std::ranges::sort(labels);
  const std::size_t lines = std::min(axis == 0 ? other.columns() : other.rows(), sampled_lines);
  for (std::size_t line = 0; line < lines && !labels.empty(); ++line)
    if (std::ranges::includes(labels, sorted_sample(other, axis, line))) return true;
  return false;
}

std::size_t empty_columns(const Grid& grid) {
  std::size_t count = 0;
  for (std::size_t column = 0; column < std::min(grid.columns(), sampled_lines); ++column)
    if (std::ranges::all_of(sorted_sample(grid, 0, column), is_missing)) ++count;
  return count;
}

/// Where two tables may differ only in what was taken for their margins; else empty.
std::string margin_warning(const Grid& source, const Grid& target) {
  const auto margin = [](const Grid& grid, std::size_t axis) -> std::size_t {
    return labels_of(grid, axis).empty() ? 0 : 1;
  };
  // A graph's vertices are no guess.
  for (const Grid* grid : {&source, &target})
    if (margin(*grid, 0) == 1 && grid->row_labels() == grid->column_labels()) return {};
  if (source.rows() + margin(source, 1) != target.rows() + margin(target, 1)) return {};
  const std::size_t source_width = source.columns() + margin(source, 0);
  const std::size_t target_width = target.columns() + margin(target, 0);
  if (source_width != target_width)
    return source_width + empty_columns(target) == target_width + empty_columns(source)
               ? "The tables differ in width only by empty columns, which are dropped at a "
                 "table's edge. Delete or fill them in both."
               : "";
  const auto labels = number_labels(source, target);
  for (const std::size_t axis : {1, 0}) {
    const bool share_labels = labels[axis][0] == labels[axis][1] || are_reordered(labels[axis]);
    if (margin(source, axis) != margin(target, axis) ||
        (!share_labels &&
         (labels_are_cells_of(source, target, axis) || labels_are_cells_of(target, source, axis))))
      return fmt::format(
          "What is read as {} in one table may be cells in the other. Give `{}=false` to compare "
          "it too.",
          axis == 0 ? "a column of labels" : "a header", axis == 0 ? "labels" : "header");
  }
  return {};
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
  if (std::holds_alternative<Impossible>(answer.outcome))
    for (const Target& each : puzzle.targets)
      if (const auto* grid = std::get_if<Grid>(&each))
        if (std::string warning = margin_warning(puzzle.source, *grid); !warning.empty())
          return warning;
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
