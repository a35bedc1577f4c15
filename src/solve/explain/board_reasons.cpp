#include "core/grid_data.hpp"
#include "rules/comparison.hpp"
#include "solve/explain/reasons.hpp"

namespace fewest {
namespace {

std::string name_of_line(const Grid& grid, std::size_t axis, std::size_t line) {
  return axis == 0 ? row_name(grid, line) : column_name(grid, line);
}

std::optional<Impossible> shortage_for(const Board& board, const DenseCells& goal) {
  std::vector<std::array<std::size_t, 2>> counts(board.flipped.size());
  for (std::size_t place = 0; place < goal.size(); ++place) {
    ++counts[board.cells[place]][0];
    if (goal[place] != Board::wild) ++counts[goal[place]][1];
  }
  for (Symbol symbol = 0; symbol < counts.size(); ++symbol) {
    auto [had, needed] = counts[symbol];
    std::string value = in_quotes(board.alphabet[symbol].text);
    if (const Symbol opposite = board.flipped[symbol]; opposite != symbol) {
      had += counts[opposite][0];
      needed += counts[opposite][1];
      value += " or " + in_quotes(board.alphabet[opposite].text);
    }
    if (needed > had)
      return Impossible{fmt::format("The target needs {} in {}, but the source has {}.", value,
                                    counted(needed, "cell"), had)};
  }
  return std::nullopt;
}

}  // namespace

Mark line_mark(std::size_t axis, std::size_t line) {
  return axis == 0 ? Mark{Mark::Kind::row, line, 0} : Mark{Mark::Kind::column, 0, line};
}

std::optional<Impossible> held_label_mismatch(const SwapTask& task, const Grid& target) {
  if (!task.rules.match_labels || task.lines(0) != target.rows() ||
      task.lines(1) != target.columns())
    return std::nullopt;
  const auto labels = number_labels(task.source, target);
  for (std::size_t axis = 0; axis < 2; ++axis)
    for (std::size_t line = 0; line < labels[axis][0].size() && !task.swaps(axis); ++line)
      if (labels[axis][0][line] != labels[axis][1][line])
        return Impossible{fmt::format("The source's {} cannot move, and the target has {} there.",
                                      name_of_line(task.source, axis, line),
                                      in_quotes((axis == 0 ? target.row_labels()
                                                           : target.column_labels())[line])),
                          {line_mark(axis, line)}};
  return std::nullopt;
}

std::optional<Impossible> value_shortage(const Board& board) {
  std::optional<Impossible> why;
  if (board.goals.empty())
    return Impossible{"The target is made of two symbols, but the source is not."};
  for (const DenseCells& goal : board.goals)
    if (!(why = shortage_for(board, goal))) break;
  return why;
}

Impossible too_few_places(const SwapTask& task, std::size_t axis,
                          const std::vector<std::size_t>& lines, std::size_t places) {
  const std::string noun = axis == 0 ? "row" : "column";
  const std::string how = std::string(task.flips(axis) ? ", flipped or not" : "") +
                          (task.swaps(1 - axis) ? ", in any order of its cells" : "") +
                          (task.rules.match_labels ? ", under its own label" : "");
  constexpr std::size_t most_named = 6;
  constexpr std::size_t most_marked = 64;
  std::vector<std::string> names;
  Impossible why;
  for (const std::size_t line : std::span(lines).first(std::min(lines.size(), most_marked))) {
    if (names.size() < most_named) names.push_back(std::to_string(shown(task.source, line)));
    why.marks.push_back(line_mark(axis, line));
  }
  why.reason =
      places == 0
          ? fmt::format("The source's {} fits no {} of the target{}.",
                        name_of_line(task.source, axis, lines[0]), noun, how)
          : fmt::format("{} of the source ({}{}) fit only {} of the target between them{}.",
                        counted(lines.size(), noun), joined(names, ", "),
                        lines.size() > names.size() ? ", ..." : "", counted(places, noun), how);
  return why;
}

Impossible no_placement(const SwapTask& task) {
  if (!task.moves(0) && !task.moves(1))
    return {"The source is not the target, and the rules allow no move."};
  return {
      fmt::format("No {}{} gives the target{}.",
                  task.rules.symmetric             ? "one order for both rows and columns"
                  : task.swaps(0) && task.swaps(1) ? "order of the rows and of the columns"
                  : task.swaps(0)                  ? "order of the rows"
                                                   : "order of the columns",
                  task.flip ? ", with any flips," : "",
                  task.rules.match_labels ? " with every row and column under its own label" : "")};
}

}  // namespace fewest
