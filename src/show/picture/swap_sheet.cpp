#include <algorithm>
#include <fewest/show.hpp>
#include <set>

#include "check/swaps.hpp"
#include "model/grid/grid_data.hpp"
#include "show/picture/grid_figure.hpp"
#include "show/wording.hpp"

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

/// The lines that marks name on one axis, or else the first, with their nearest neighbours.
Places around(std::size_t lines, const std::vector<Mark>& marks, Mark::Kind axis) {
  Places centres;
  for (const Mark& mark : marks)
    if (mark.kind == axis || mark.kind == Mark::Kind::cell)
      centres.push_back(axis == Mark::Kind::row ? mark.row : mark.column);
  if (centres.empty()) centres.push_back(0);
  std::set<std::size_t> places;
  for (std::size_t distance = 0; distance < close_up_lines; ++distance)
    for (const std::size_t centre : centres)
      for (const std::size_t place : {centre - std::min(centre, distance), centre + distance})
        if (place < lines && places.size() < close_up_lines) places.insert(place);
  return {places.begin(), places.end()};
}

/// No sample of lines, which could pass over the fault: the whole grid, a close-up, or both.
Canvas drawn_fault(const Grid& grid, const SwapAnswer& answer, const std::vector<Mark>& marks) {
  const std::size_t longest = std::max(grid.rows(), grid.columns());
  std::vector<std::pair<GridFigure, std::string>> cards;
  if (longest <= most_fault_lines)
    cards.emplace_back(
        GridFigure(grid, spaced(grid.rows(), longest), spaced(grid.columns(), longest)),
        marks.empty() ? "The puzzle" : last_caption(answer, 0));
  if (cards.empty() || (longest > close_up_lines && !marks.empty()))
    cards.emplace_back(
        GridFigure(grid, around(grid.rows(), marks, Mark::Kind::row),
                   around(grid.columns(), marks, Mark::Kind::column)),
        fmt::format("{} of the {} x {} grid. Other lines are left out.",
                    marks.empty() ? "A corner" : "Around the marks", grid.rows(), grid.columns()));
  Canvas canvas(headline(answer), cards.size(),
                std::max(cards.front().first.height(), cards.back().first.height()));
  const Order order = starting_order(grid);
  for (auto& [figure, caption] : cards) {
    figure.draw(canvas, canvas.add_card("", caption), order);
    for (const Mark& mark : marks) figure.mark(canvas, mark);
  }
  return canvas;
}

Canvas drawn_swaps(const Grid& grid, const SwapAnswer& answer) {
  const auto figure_with = [&](const Places& rows, const Places& columns) {
    return GridFigure(grid, spaced(grid.rows(), most_step_lines, rows),
                      spaced(grid.columns(), most_step_lines, columns));
  };
  const bool is_sampled = std::max(grid.rows(), grid.columns()) > most_step_lines;
  const std::vector<Swap>* moves = answer.moves();
  constexpr std::size_t steps_in_an_overview = 5;
  const std::size_t steps =
      moves ? std::min(moves->size(), is_sampled ? steps_in_an_overview : picture::most_drawn_steps)
            : 0;
  GridFigure last = figure_with({}, {});
  constexpr double room_for_wanted_lines = 14;
  Canvas canvas(headline(answer), steps + 1,
                last.height() + (is_sampled ? room_for_wanted_lines : 0));
  Order order = starting_order(grid);
  for (std::size_t step = 0; moves && step < moves->size(); ++step) {
    const Swap& move = (*moves)[step];
    if (step < steps) {
      const Places pair{move.i, move.j};
      GridFigure figure = figure_with(move.lines == Lines::columns ? Places() : pair,
                                      move.lines == Lines::rows ? Places() : pair);
      figure.draw(canvas, canvas.add_card(std::to_string(step + 1), instruction(grid, order, move)),
                  order);
      figure.point_at(canvas, move);
    }
    apply_swap(move, order);
  }
  last.draw(canvas, canvas.add_card("", last_caption(answer, steps)), order);
  if (is_sampled)
    canvas.add_paragraph(fmt::format(
        "The grid is {} x {}. These pictures show evenly spaced lines of it, and those that swap.",
        grid.rows(), grid.columns()));
  return canvas;
}

}  // namespace

std::string to_svg(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  return to_svg(puzzle, answer, {});
}

std::string to_svg(const SwapPuzzle& puzzle, const SwapAnswer& answer,
                   const ShowOptions& /*options*/) {
  const auto* why = std::get_if<Impossible>(&answer.outcome);
  Canvas canvas =
      why ? drawn_fault(puzzle.source, answer, why->marks) : drawn_swaps(puzzle.source, answer);
  for (const std::string& note : answer.notes) canvas.add_paragraph(note);
  return canvas.finish();
}

}  // namespace fewest
