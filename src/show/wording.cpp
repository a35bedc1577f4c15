#include "show/wording.hpp"

#include "model/grid/grid_data.hpp"
#include "model/names.hpp"

namespace fewest {
namespace {

std::string span_text(std::string_view noun, std::size_t first, std::size_t count) {
  return count == 1 ? fmt::format("{} {}", noun, first)
                    : fmt::format("{}s {} to {}", noun, first, first + count - 1);
}

}  // namespace

std::vector<Mark> marks_of(const Swap& move) {
  std::vector<Mark> marks;
  for (const std::size_t line : {move.i, move.j}) {
    if (move.lines != Lines::columns) marks.push_back({Mark::Kind::row, line, 0});
    if (move.lines != Lines::rows) marks.push_back({Mark::Kind::column, 0, line});
  }
  return marks;
}

std::optional<std::pair<std::string_view, std::string_view>> swapped_labels(const Grid& grid,
                                                                            const Order& order,
                                                                            const Swap& move) {
  const bool by_rows =
      move.lines == Lines::rows || (move.lines == Lines::both && !grid.row_labels().empty());
  const auto& labels = by_rows ? grid.row_labels() : grid.column_labels();
  const auto& lines = by_rows ? order.rows : order.columns;
  if (labels.empty()) return std::nullopt;
  return std::pair<std::string_view, std::string_view>(labels[lines[move.i]],
                                                       labels[lines[move.j]]);
}

std::string instruction(const Grid& grid, const Order& order, const Swap& move) {
  const std::string_view lines = move.lines == Lines::both ? "rows and columns" : name(move.lines);
  if (const auto labels = swapped_labels(grid, order, move))
    return fmt::format("Swap {} {} ({}) and {} ({})", lines, shown(grid, move.i), labels->first,
                       shown(grid, move.j), labels->second);
  return fmt::format("Swap {} {} and {}", lines, shown(grid, move.i), shown(grid, move.j));
}

std::string instruction(const SheetData& sheet, const Fold& move) {
  const Axis axis = axis_of(move.side);
  const std::string place = move.line ? fmt::format("{} line {}", name(axis), *move.line)
                                      : fmt::format("{} = {}", axis == vertical ? 'x' : 'y',
                                                    move.at.value_or(Length()).text());
  if (move.panels.empty())
    return fmt::format("Fold the {} side {} at {}", name(move.side), name(move.direction), place);
  std::vector<std::string> parts;
  parts.reserve(move.panels.size());
  for (const Block& block : move.panels)
    parts.push_back(axis == vertical ? span_text("column", sheet.shown(block.column), block.columns)
                                     : span_text("row", sheet.shown(block.row), block.rows));
  return fmt::format("Fold {} {} from the {} at {}", joined(parts, " and "), name(move.direction),
                     name(move.side), place);
}

}  // namespace fewest
