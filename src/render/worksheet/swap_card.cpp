// A swap puzzle with its goal, an example of its moves, and its answer.

#include "core/arranged.hpp"
#include "core/grid_data.hpp"
#include "render/cell_looks.hpp"
#include "render/grid_figure.hpp"
#include "render/worksheet/card.hpp"
#include "rules/board.hpp"
#include "rules/comparison.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"
#include "verify/swaps.hpp"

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
  constexpr double largest_needed = 8;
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
      refuse("the value {} is too long for a worksheet's {} x {} grid", in_quotes(value.text),
             grid.rows(), grid.columns());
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

/// The grid before each move, and after the last.
std::vector<Grid> states_of(const Grid& start, std::span<const Swap> moves, const Flip& flip) {
  std::vector states{start};
  Arrangement arrangement{starting_order(start)};
  for (const Swap& move : moves) {
    apply_move(move, arrangement);
    states.push_back(arranged(start, arrangement, flip));
  }
  return states;
}

std::string swap_in_words(const Grid& before, const Swap& move) {
  const Grid bare = before.with_labels({}, {}).counted_from_one();
  return instruction(bare, {starting_order(bare)}, move);
}

/// A small goal whose cells look like the puzzle's, where the rules depend on that.
Grid example_goal(const SwapPuzzle& like, const Flip& flip) {
  std::vector<std::string> values{"A", "B", "C", "D", "E", "F", "G", "H", "I"};
  if (like.rules.allows_flips()) values = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
  std::vector<std::uint32_t> codes{0, 1, 2, 3, 4, 5, 6, 7, 8};
  if (is_obvious(like.targets[0]) || (like.rules.allows_flips() && flip.exchanged)) {
    values = {"0", "1"};
    if (flip.exchanged) values = {(*flip.exchanged)[0].text, (*flip.exchanged)[1].text};
    std::ranges::sort(values);
    for (std::uint32_t& code : codes) code %= 2;
  }
  const bool is_free = like.rules.only == Only::any && !like.rules.symmetric;
  const std::size_t rows = is_free && like.source.rows() == 1 ? 1 : 3;
  const std::size_t columns = is_free && like.source.columns() == 1 && rows > 1 ? 1 : 3;
  codes.resize(rows * columns);
  return Grid::from_codes(rows, columns, codes, values);
}

/// One move of each kind, but no more than two. Each move undoes itself, so the start is found by
/// making them backwards from the goal.
void add_example(const SwapPuzzle& like, const Flip& own_flip, WorksheetCard& card) {
  const Grid goal = example_goal(like, own_flip);
  std::vector<Swap> moves;
  for (const Lines lines : allowed_moves(rules_towards(like.targets[0], like.rules)).lines) {
    const std::size_t first = lines == Lines::columns ? 1 : 0;
    const Swap move{lines, first, is_flip(lines) ? first : first + 1};
    if (swap_fault(goal, move).empty()) moves.push_back(move);
  }
  if (moves.size() > 2) moves = {moves.front(), moves.back()};
  std::vector<Grid> states =
      states_of(goal, std::vector(moves.rbegin(), moves.rend()), flip_between(goal, Target(goal)));
  std::ranges::reverse(states);
  const Grid palette = sorted_palette(states);
  const double cell = cell_size(goal, 15);
  std::vector<std::string> quoted;
  for (std::size_t step = 0; step < moves.size(); ++step) {
    const std::string words = swap_in_words(states[step], moves[step]);
    card.example += figure(grid_drawing(states[step], palette, cell, {}, &moves[step]),
                           step_caption(step, words));
    quoted.push_back("“" + words + "”");
  }
  card.example += figure(grid_drawing(goal, palette, cell), "Done");
  card.rules = paragraph(fmt::format(
      "{} Write each move like this: {}.{}", rules_in_words(like), joined(quoted, " or "),
      like.rules.swaps_cells() && goal.rows() > 1 ? " The row comes first, and then the column."
                                                  : " The numbers at the edge never move."));
}

}  // namespace

void require_printable_grid(std::size_t rows, std::size_t columns) {
  if (rows > 0 && columns > 0 && largest_cell(rows, columns) < smallest_cell)
    refuse("a grid of {} x {} is too large for a worksheet, which takes 16 x 16, or 8 x 32", rows,
           columns);
}

void require_printable(const SwapPuzzle& puzzle) {
  if (puzzle.rules.along) refuse("a worksheet cannot show the graph of `along`");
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
  std::vector<Grid> grids = states_of(source, moves, flip);
  std::vector<std::string> steps;
  for (const Swap& move : moves) steps.push_back(swap_in_words(grids[steps.size()], move));
  const std::optional<Grid> goal =
      is_obvious(target) ? std::nullopt : picture::goal_to_draw(source, target);
  if (goal) grids.push_back(*goal);
  const Grid palette = sorted_palette(grids);

  WorksheetCard card = headed_card("Swap", answer, steps);
  add_example(compared, flip, card);
  const auto shown_as = [&](const Grid& grid, std::string_view caption) {
    constexpr double side = 36;
    return figure(grid_drawing(grid, palette, cell_size(grid, side)), caption, listed_labels(grid));
  };
  card.figures = shown_as(grids.front(), goal ? "Start" : "");
  if (goal) card.figures += shown_as(*goal, "Goal");
  card.marked =
      figure(grid_drawing(grids.front(), palette, 0.8 * cell_size(source, 26), answer.marks()), "");
  return card;
}

}  // namespace fewest::worksheet
