
#include "core/grid_data.hpp"
#include "render/grid_figure.hpp"
#include "render/wording.hpp"
#include "rules/board.hpp"
#include "rules/comparison.hpp"
#include "rules/named_target.hpp"
#include "verify/swaps.hpp"

namespace fewest {
namespace {

using picture::Canvas;
using picture::GridFigure;
using Places = std::vector<std::size_t>;

/// A plan's cards show at most this many lines; a fault has one card, which can hold more.
constexpr std::size_t most_step_lines = 64;
constexpr std::size_t most_fault_lines = 200;
constexpr std::size_t close_up_lines = 16;

/// At most `most` evenly spaced lines, and those that are wanted.
Places spaced(std::size_t lines, std::size_t most, const Places& wanted = {}) {
  // Odd, so that a chessboard still looks like one.
  const std::size_t stride = ((lines + most - 1) / most) | 1;
  std::set places(wanted.begin(), wanted.end());
  for (std::size_t place = 0; place < lines; place += stride) places.insert(place);
  return {places.begin(), places.end()};
}

Places lines_marked(const std::vector<Mark>& marks, Mark::Kind axis) {
  Places lines;
  for (const Mark& mark : marks)
    if (mark.kind == axis || mark.kind == Mark::Kind::cell)
      lines.push_back(axis == Mark::Kind::row ? mark.row : mark.column);
  return lines;
}

/// The lines that marks name on one axis, or else the first, with their nearest neighbours.
Places around(std::size_t lines, const std::vector<Mark>& marks, Mark::Kind axis) {
  Places centres = lines_marked(marks, axis);
  if (centres.empty()) centres.push_back(0);
  std::set<std::size_t> places;
  for (std::size_t distance = 0; distance < close_up_lines; ++distance)
    for (const std::size_t centre : centres)
      for (const std::size_t place : {centre - std::min(centre, distance), centre + distance})
        if (place < lines && places.size() < close_up_lines) places.insert(place);
  return {places.begin(), places.end()};
}

/// The grids of one sheet, in which a value keeps its shade through flips and in the target.
class SheetGrids {
 public:
  SheetGrids(const SwapPuzzle& puzzle, std::size_t target)
      : source_(puzzle.source), palette_(puzzle.source) {
    if (puzzle.targets.empty() || (!puzzle.rules.allows_flips() && !puzzle.rules.wild)) return;
    const SwapPuzzle compared = as_compared(puzzle);
    const Target& goal = compared.targets.at(target);
    source_ = compared.source;
    flip_ = flip_towards(compared, goal);
    if (has_wild_cells(goal)) pattern_ = *goal.grid();
    palette_ = picture::palette_of(compared, goal);
  }

  [[nodiscard]] const Grid& source() const { return source_; }
  /// The target, if it has wild cells: only then does a plan's last grid not show it.
  [[nodiscard]] const std::optional<Grid>& pattern() const { return pattern_; }

  /// The source with its cells swapped and flipped. Its lines stay, for a figure to put in order,
  /// which spares copying a huge grid.
  [[nodiscard]] Grid changed_by(Arrangement played) const {
    if (played.cells.empty() && played.flipped_rows.empty() && played.flipped_columns.empty())
      return source_;
    played.order = starting_order(source_);
    return arranged(source_, played, flip_.value_or(Flip()));
  }

  [[nodiscard]] GridFigure figure(const Grid& grid, Places rows, Places columns) const {
    return {grid, std::move(rows), std::move(columns), palette_};
  }
  /// At most `most` evenly spaced lines each way, and those that are marked.
  [[nodiscard]] GridFigure sample(const Grid& grid, std::size_t most,
                                  const std::vector<Mark>& marks = {}) const {
    return figure(grid, spaced(grid.rows(), most, lines_marked(marks, Mark::Kind::row)),
                  spaced(grid.columns(), most, lines_marked(marks, Mark::Kind::column)));
  }
  void draw_pattern(Canvas& canvas, std::size_t most_lines) const {
    if (!pattern_) return;
    const Grid numbered = shown(source_, 0) == 0 ? *pattern_ : pattern_->counted_from_one();
    sample(numbered, most_lines)
        .draw(canvas, canvas.add_card("", "The target. A grey, striped cell may hold anything."),
              starting_order(numbered));
  }

 private:
  Grid source_;
  Grid palette_;
  std::optional<Flip> flip_;
  std::optional<Grid> pattern_;
};

/// No sample of lines, which could pass over the fault: the whole grid, a close-up, or both.
Canvas drawn_fault(const SheetGrids& grids, const SwapAnswer& answer,
                   const std::vector<Mark>& marks) {
  const Grid& grid = grids.source();
  const std::size_t longest = std::max(grid.rows(), grid.columns());
  const bool is_whole = longest <= most_fault_lines;
  std::vector<std::pair<GridFigure, std::string>> cards;
  if (is_whole)
    cards.emplace_back(grids.sample(grid, longest),
                       marks.empty() ? "The puzzle" : last_caption(answer, 0));
  if (!is_whole || (longest > close_up_lines && !marks.empty()))
    cards.emplace_back(
        grids.figure(grid, around(grid.rows(), marks, Mark::Kind::row),
                     around(grid.columns(), marks, Mark::Kind::column)),
        fmt::format("{} of the {} x {} grid. Other lines are left out.",
                    marks.empty() ? "A corner" : "Around the marks", grid.rows(), grid.columns()));
  Canvas canvas(headline(answer), cards.size() + (is_whole && grids.pattern() ? 1 : 0),
                std::max(cards.front().first.height(), cards.back().first.height()));
  const Order order = starting_order(grid);
  for (auto& [figure, caption] : cards) {
    figure.draw(canvas, canvas.add_card("", caption), order);
    for (const Mark& mark : marks) figure.mark(canvas, mark);
  }
  if (is_whole) grids.draw_pattern(canvas, longest);
  return canvas;
}

Canvas drawn_swaps(const SheetGrids& grids, const SwapAnswer& answer) {
  const Grid& grid = grids.source();
  const bool is_sampled = std::max(grid.rows(), grid.columns()) > most_step_lines;
  const auto listed = answer.moves() ? std::span(*answer.moves()) : std::span<const Swap>();
  constexpr std::size_t steps_in_an_overview = 5;
  const std::size_t steps =
      std::min(listed.size(), is_sampled ? steps_in_an_overview : picture::most_drawn_steps);
  constexpr double room_for_wanted_lines = 14;
  const std::vector<Mark> marks = is_sampled ? std::vector<Mark>() : answer.marks();
  const bool shows_the_start = answer.unlisted || !marks.empty();
  Canvas canvas(
      headline(answer), steps + 1 + (shows_the_start ? 1 : 0) + (grids.pattern() ? 1 : 0),
      grids.sample(grid, most_step_lines).height() + (is_sampled ? room_for_wanted_lines : 0));
  Arrangement played{starting_order(grid)};
  if (shows_the_start) {
    GridFigure figure = grids.sample(grid, most_step_lines);
    figure.draw(canvas, canvas.add_card("", marks.empty() ? "The puzzle" : "What the proof names"),
                played.order);
    for (const Mark& mark : marks) figure.mark(canvas, mark);
  }
  for (std::size_t step = 0; step < listed.size(); ++step) {
    const Swap& move = listed[step];
    if (step < steps) {
      GridFigure figure =
          grids.sample(grids.changed_by(played), most_step_lines, marks_of(grid, move));
      figure.draw(canvas,
                  canvas.add_card(std::to_string(step + 1), instruction(grid, played, move)),
                  played.order);
      figure.point_at(canvas, move);
    }
    apply_move(move, played);
  }
  const Arrangement& end = answer.unlisted ? answer.unlisted->end : played;
  grids.sample(grids.changed_by(end), most_step_lines)
      .draw(canvas, canvas.add_card("", last_caption(answer, steps)), end.order);
  grids.draw_pattern(canvas, most_step_lines);
  if (is_sampled)
    canvas.add_paragraph(fmt::format(
        "The grid is {} x {}. These pictures show evenly spaced lines of it, and those that move.",
        grid.rows(), grid.columns()));
  return canvas;
}

/// The start and the goals; of a large grid, a corner, since a sample could not be worked on.
Canvas drawn_puzzle(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  constexpr std::size_t most_goals = 11;
  const SwapPuzzle compared = as_compared(puzzle);
  const SheetGrids grids(compared, answer.target);
  const auto is_whole = [](const Grid& grid) {
    return std::max(grid.rows(), grid.columns()) <= most_fault_lines;
  };
  std::vector<std::pair<GridFigure, std::string>> cards;
  const auto add = [&](const Grid& grid, std::string caption) {
    const std::size_t most = is_whole(grid) ? most_fault_lines : close_up_lines;
    if (!is_whole(grid))
      caption += fmt::format(": a corner of the {} x {} grid", grid.rows(), grid.columns());
    cards.emplace_back(grids.figure(grid, numbers_below(std::min(most, grid.rows())),
                                    numbers_below(std::min(most, grid.columns()))),
                       caption);
  };
  add(compared.source, "Start");
  std::vector<std::string> undrawn;
  for (const Target& target : compared.targets) {
    const NamedTarget* named = definition_of(target);
    const auto goal = cards.size() <= most_goals && (!named || is_whole(compared.source))
                          ? picture::goal_to_draw(compared.source, target)
                          : std::nullopt;
    if (goal)
      add(*goal, named ? fmt::format("Goal: {}{}", named->goal,
                                     named->takes_any_two_symbols ? ", either way round" : "")
                       : "Goal");
    else
      undrawn.emplace_back(named ? named->goal : "a further grid");
  }
  double height = 0;
  for (const auto& card : cards) height = std::max(height, card.first.height());
  Canvas canvas(challenge_of(answer), cards.size(), height);
  const Order unmoved{numbers_below(most_fault_lines), numbers_below(most_fault_lines)};
  for (auto& [figure, caption] : cards) figure.draw(canvas, canvas.add_card("", caption), unmoved);
  canvas.add_paragraph(rules_in_words(compared, answer.target), picture::most_rule_lines);
  if (!undrawn.empty()) canvas.add_paragraph("Goal, not drawn: " + joined(undrawn, ", ") + ".");
  return canvas;
}

}  // namespace

std::string to_svg(const SwapPuzzle& puzzle, const SwapAnswer& answer, const ShowOptions& options) {
  if (const auto layout = picture::layout_of(puzzle))
    return picture::drawn_on_graph(puzzle, answer, *layout, options.puzzle_only).finish();
  if (options.puzzle_only) return drawn_puzzle(puzzle, answer).finish();
  const auto* why = std::get_if<Impossible>(&answer.outcome);
  const SheetGrids grids(puzzle, answer.target);
  Canvas canvas = why ? drawn_fault(grids, answer, why->marks) : drawn_swaps(grids, answer);
  for (const std::string& note : answer.notes) canvas.add_paragraph(note);
  return canvas.finish();
}

}  // namespace fewest
