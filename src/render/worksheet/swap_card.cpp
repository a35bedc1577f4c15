// A swap puzzle with its goal, empty grids to work in, and its answer step by step.
#include <cmath>
#include <fewest/error.hpp>
#include <set>

#include "core/arranged.hpp"
#include "core/grid_data.hpp"
#include "render/cell_looks.hpp"
#include "render/grid_figure.hpp"
#include "render/worksheet/parts.hpp"
#include "rules/board.hpp"
#include "rules/comparison.hpp"
#include "verify/arrangement.hpp"

namespace fewest::worksheet {
namespace {

/// In millimetres, as are all the sizes below that are not in a figure's own units.
constexpr double smallest_cell = 5;
constexpr double cell_for_each_letter = 1.4;
constexpr std::size_t most_value_letters = 9;
constexpr std::size_t most_label_letters = 14;

/// The largest that leaves room for start and goal, side by side or one above the other.
double largest_cell(std::size_t rows, std::size_t columns) {
  const auto fitting = [&](double width, double height) {
    return std::min(width / static_cast<double>(columns), height / static_cast<double>(rows));
  };
  return std::max(fitting(80, 80), fitting(160, 40));
}

double cell_needed_by(std::string_view text) {
  return cell_for_each_letter * static_cast<double>(display_width(text));
}

/// That of a square grid `side` wide, as far as the values can then be read and the grid fits.
double cell_size(const Grid& grid, double side) {
  constexpr double largest_needed = 9;
  double size =
      std::min(largest_needed, side / std::sqrt(static_cast<double>(cells_of(grid).area())));
  for (const Written& value : values_in(cells_of(grid)))
    size = std::max({size, smallest_cell, cell_needed_by(value.text)});
  return std::min(size, largest_cell(grid.rows(), grid.columns()));
}

void require_legible(const Grid& grid) {
  require_printable_grid(grid.rows(), grid.columns());
  for (const Written& value : values_in(cells_of(grid)))
    if (characters(value.text).size() > most_value_letters ||
        cell_needed_by(value.text) > largest_cell(grid.rows(), grid.columns()))
      throw InputError(fmt::format("the value {} is too long for a worksheet's {} x {} grid",
                                   in_quotes(value.text), grid.rows(), grid.columns()));
}

/// Every value on a card, for its shade. They are sorted, so that cards with the same values look
/// alike.
Grid sorted_palette(const std::vector<Grid>& grids) {
  std::set<std::string> values;
  for (const Grid& grid : grids)
    for (const Written& value : values_in(cells_of(grid)))
      if (value.value != wild_value) values.insert(value.value);
  Alphabet alphabet;
  DenseCells symbols;
  for (const std::string& value : values) symbols.push_back(alphabet.add({value, value}));
  return grid_of(std::move(alphabet).as_cells(1, values.size(), std::move(symbols)));
}

/// Lines keep their numbers in the picture, so labels are listed below it.
std::string listed_labels(const Grid& grid) {
  std::string html;
  for (const auto& [lines, labels] :
       {std::pair("Rows", &grid.row_labels()), std::pair("Columns", &grid.column_labels())}) {
    std::vector<std::string> names =
        picture::shortened({labels->begin(), labels->end()}, most_label_letters);
    for (std::size_t line = 0; line < names.size(); ++line)
      names[line] = fmt::format("{}&nbsp;<bdi>{}</bdi>", line + 1, picture::escaped(names[line]));
    if (!names.empty()) html += fmt::format("<small>{}: {}</small>", lines, joined(names, ", "));
  }
  return html;
}

std::string grid_drawing(const Grid& labelled, const Grid& palette, double cell,
                         const std::vector<Mark>& marks = {}, const Swap* move = nullptr) {
  constexpr double units = 20;
  const Grid grid = labelled.with_labels({}, {}).counted_from_one();
  picture::Canvas canvas;
  auto drawn = picture::GridFigure::for_print(grid, units, palette);
  drawn.draw(canvas, {}, starting_order(grid));
  for (const Mark& mark : marks) drawn.mark(canvas, mark);
  if (move) drawn.point_at(canvas, *move);
  const auto [x, y, width, height] = drawn.extent();
  const double beyond = move ? units + 2 : 3;
  return drawing(canvas, {x - 20, y - 14, width + 20 + beyond, height + 14 + beyond}, cell / units,
                 fmt::format("A grid of {} x {}", grid.rows(), grid.columns()));
}

/// An empty grid for each move but the last, which makes the goal.
std::string grids_to_fill(const Grid& grid, std::size_t moves, double cell) {
  constexpr double units = 10;
  const double width = units * static_cast<double>(grid.columns());
  const double height = units * static_cast<double>(grid.rows());
  std::string lines;
  for (std::size_t row = 0; row <= grid.rows(); ++row)
    lines += fmt::format("M0 {}0H{}", row, width);
  for (std::size_t column = 0; column <= grid.columns(); ++column)
    lines += fmt::format("M{}0 0V{}", column, height);
  picture::Canvas canvas;
  canvas.path(lines, R"(stroke="#777" stroke-width="0.35")");
  const std::string empty =
      drawing(canvas, {-1, -1, width + 2, height + 2}, cell / units, "An empty grid");
  std::string html;
  for (std::size_t move = 1; move < moves; ++move)
    html += figure(empty, fmt::format("After move {}", move));
  return html;
}

/// Whether a picture for each move, of a grid this small, stays within a few rows.
bool has_room_for_steps(const Grid& grid, std::size_t moves, double cell, std::size_t most) {
  constexpr double longest_side = 45;
  return moves > 0 && moves <= most &&
         cell * static_cast<double>(std::max(grid.rows(), grid.columns())) <= longest_side;
}

/// `states` has the grid before each move, and after the last.
std::string swap_answer(std::span<const Grid> states, const Grid& palette,
                        const std::vector<Swap>& moves, double cell) {
  constexpr std::size_t most_drawn = 8;
  const bool each_drawn = has_room_for_steps(states.front(), moves.size(), cell, most_drawn);
  std::vector<std::string> words;
  std::string html;
  for (std::size_t step = 0; step < moves.size(); ++step) {
    const Grid bare = states[step].with_labels({}, {}).counted_from_one();
    words.push_back(instruction(bare, {starting_order(bare)}, moves[step]));
    if (each_drawn)
      html += figure(grid_drawing(bare, palette, cell, {}, &moves[step]),
                     step_caption(step, words.back()));
  }
  return each_drawn ? html + figure(grid_drawing(states.back(), palette, cell), "Done")
                    : listed_steps(words);
}

}  // namespace

void require_printable_grid(std::size_t rows, std::size_t columns) {
  if (rows > 0 && columns > 0 && largest_cell(rows, columns) < smallest_cell)
    throw InputError(fmt::format(
        "a grid of {} x {} is too large for a worksheet, which takes 16 x 16, or 8 x 32", rows,
        columns));
}

void require_printable(const SwapPuzzle& puzzle) {
  if (puzzle.rules.along) throw InputError("a worksheet cannot show the graph of `along`");
  require_printable_grid(puzzle.source.rows(), puzzle.source.columns());
  for (const Target& target : puzzle.targets)
    if (const auto* grid = target.grid()) require_printable_grid(grid->rows(), grid->columns());
  const SwapPuzzle compared = as_compared(puzzle);
  require_legible(compared.source);
  for (const Target& target : compared.targets)
    if (const auto* grid = target.grid()) require_legible(*grid);
}

WorksheetCard card_of(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  const SwapPuzzle compared = as_compared(puzzle);
  const Target& target = compared.targets.front();
  const Grid& source = compared.source;
  const std::vector<Swap> moves = answer.moves() ? *answer.moves() : std::vector<Swap>();
  const Flip flip = flip_between(source, target);
  std::vector grids{source};
  Arrangement arrangement{starting_order(source)};
  for (const Swap& move : moves) {
    apply_move(move, arrangement);
    grids.push_back(arranged(source, arrangement, flip));
  }
  const std::optional<Grid> goal =
      is_obvious(target) ? std::nullopt : picture::goal_to_draw(source, target);
  if (goal) grids.push_back(*goal);
  const Grid palette = sorted_palette(grids);

  WorksheetCard card = headed_card("Swap", answer);
  card.rules = paragraph(rules_in_words(compared));
  const auto shown_as = [&](const Grid& grid, std::string_view caption) {
    constexpr double side = 42;
    return figure(grid_drawing(grid, palette, cell_size(grid, side)), caption, listed_labels(grid));
  };
  card.figures = shown_as(grids.front(), goal ? "Start" : "");
  if (goal) card.figures += shown_as(*goal, "Goal");

  constexpr std::size_t most_worked_moves = 6;
  if (const double to_write_in = cell_size(source, 28);
      has_room_for_steps(source, moves.size(), to_write_in, most_worked_moves))
    card.figures += grids_to_fill(source, moves.size(), to_write_in);

  const double to_read = 0.8 * cell_size(source, 26);
  if (answer.moves())
    card.answer += swap_answer(std::span(grids).first(moves.size() + 1), palette, moves, to_read);
  else if (const auto* why = std::get_if<Impossible>(&answer.outcome); why && !why->marks.empty())
    card.answer += figure(grid_drawing(grids.front(), palette, to_read, why->marks), "");
  return card;
}

}  // namespace fewest::worksheet
