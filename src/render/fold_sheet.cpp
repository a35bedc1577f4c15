
#include "core/sheet_builders.hpp"
#include "render/folded_stack.hpp"
#include "render/paper_figure.hpp"
#include "render/wording.hpp"
#include "verify/folds.hpp"

namespace fewest {
namespace {

using picture::Box;
using picture::Canvas;
using picture::PaperFigure;

constexpr std::size_t most_drawn_panels = 1300;
constexpr double side_view_height = 44;
constexpr std::string_view legend =
    "Dashes: valley, fold up, toward you (solid arrow). Dashes and dots: mountain, fold down, away "
    "from you (hollow arrow). The back of the paper is shaded.";

double top_view_height(const SheetData& sheet) {
  const double shape = sheet.position(horizontal, sheet.bands(horizontal)).approximate() /
                       sheet.position(vertical, sheet.bands(vertical)).approximate();
  return std::clamp(20 + (Canvas::card_width - 28) * shape, 80.0, 190.0);
}

/// A part of a large sheet, around the first mark if there is one, and the plan's first folds in
/// words.
Canvas overview(std::string_view title, const SheetData& sheet, const WantedStack& wanted,
                const FoldAnswer& answer, const std::vector<Mark>& marks,
                const std::vector<std::string>& words) {
  constexpr std::size_t most_bands = 12;
  std::array<Span, 2> part;
  for (const Axis axis : both_axes) {
    const std::size_t size = std::min(most_bands, sheet.bands(axis));
    const std::size_t centre =
        marks.empty() ? 0 : (axis == vertical ? marks[0].column : marks[0].row);
    const std::size_t low = std::min(centre - std::min(centre, size / 2), sheet.bands(axis) - size);
    part[axis] = {low, low + size};
  }
  const auto& [columns, rows] = part;
  std::array<std::vector<Length>, 2> sizes;
  for (const Axis axis : both_axes)
    for (std::size_t band = part[axis].low; band < part[axis].high; ++band)
      sizes[axis].push_back(sheet.size(axis, band));
  WantedStack wanted_there;
  for (std::size_t r = rows.low; r < rows.high && !wanted.empty(); ++r)
    for (std::size_t c = columns.low; c < columns.high; ++c)
      wanted_there.push_back(wanted[r * sheet.bands(vertical) + c]);
  const auto letter_there = [&](Crease crease) {
    return sheet.letter({crease.axis, part[crease.axis].low + crease.line,
                         part[other(crease.axis)].low + crease.along});
  };
  const Sheet detail =
      with_letters(SheetData::of(Sheet::open(rows.size(), columns.size())), letter_there)
          .with_widths(sizes[vertical])
          .with_heights(sizes[horizontal]);

  Canvas canvas(title, 1, top_view_height(SheetData::of(detail)));
  const Stack stack(SheetData::of(detail), Layers::all);
  const PaperFigure figure(
      canvas, SheetData::of(detail), stack,
      canvas.add_card("", fmt::format("Rows {} to {} and columns {} to {}, of {} x {} panels",
                                      sheet.shown(rows.low), sheet.shown(rows.high - 1),
                                      sheet.shown(columns.low), sheet.shown(columns.high - 1),
                                      sheet.bands(horizontal), sheet.bands(vertical))));
  figure.draw_from_above();
  for (const Mark& mark : marks)
    if (const Mark inside{mark.kind, mark.row - rows.low, mark.column - columns.low};
        inside.row < rows.size() && inside.column < columns.size())
      figure.mark(inside);
  figure.name_panels(sheet.shown(rows.low), sheet.shown(columns.low), wanted_there);
  figure.number_panels(wanted_there);
  const std::size_t count = answer.moves() ? answer.moves()->size() : 0;
  for (std::size_t step = 0; step < std::min(count, picture::most_drawn_steps); ++step)
    canvas.add_paragraph(fmt::format("{}. {}", step + 1, words[step]));
  if (count > picture::most_drawn_steps)
    canvas.add_paragraph(last_caption(answer, picture::most_drawn_steps));
  return canvas;
}

void list_stack(Canvas& canvas, const SheetData& sheet, const std::vector<StackLeaf>& leaves) {
  constexpr std::size_t most_listed = 64;
  canvas.add_paragraph(
      "The stack, from page 1 on. A panel's front faced you when the sheet was flat.");
  for (const StackLeaf& leaf : std::span(leaves).first(std::min(most_listed, leaves.size())))
    canvas.add_paragraph(fmt::format("Panel {}, {} up: page {} on the front, page {} on the back",
                                     sheet.panel_name(leaf.row, leaf.column),
                                     leaf.front_up ? "front" : "back", leaf.pages[0],
                                     leaf.pages[1]));
  if (leaves.size() > most_listed)
    canvas.add_paragraph(fmt::format("And {} more.", leaves.size() - most_listed));
}

Canvas drawn_steps(std::string_view title, const FoldPuzzle& puzzle, const FoldAnswer& answer,
                   bool name_panels) {
  Proportioned shown = in_proportion(puzzle, answer);
  const WantedStack wanted = wanted_stack(puzzle);
  if (answer.moves() && SheetData::of(shown.sheet).has_open_creases() &&
      SheetData::of(shown.sheet).panels() <= most_drawn_panels) {
    const FoldPuzzle open{shown.sheet, puzzle.layers};
    shown.sheet = sheet_as_folded(SheetData::of(open.sheet), stack_after(open, shown.moves));
  }
  const SheetData& sheet = SheetData::of(shown.sheet);
  std::vector<Mark> marks = answer.marks();
  const auto words = answer.moves() ? instructions(SheetData::of(puzzle.sheet), *answer.moves())
                                    : std::vector<std::string>();
  if (sheet.panels() > most_drawn_panels)
    return overview(title, sheet, wanted, answer, marks, words);

  const std::vector<Fold>* moves = answer.moves();
  const std::size_t steps = moves ? std::min(moves->size(), picture::most_drawn_steps) : 0;
  const double top_height = top_view_height(sheet);
  Canvas canvas(title, steps + 1, top_height + (moves ? side_view_height + 16 : 0));
  const auto draw = [&](const Stack& stack, Box box, Axis side_axis) {
    const PaperFigure figure(canvas, sheet, stack, {box.x, box.y, box.width, top_height});
    figure.draw_from_above();
    // They point at the flat sheet, which is the first figure.
    for (const Mark& mark : std::exchange(marks, {})) figure.mark(mark);
    if (!moves || name_panels) figure.name_panels(sheet.shown(0), sheet.shown(0), wanted);
    figure.number_panels(wanted);
    if (!moves) return figure;
    canvas.text(box.x, box.y + top_height + 8, 8,
                side_axis == vertical ? "layers, left to right" : "layers, top to bottom",
                R"(fill="#55555c")");
    figure.draw_from_the_side(side_axis,
                              {box.x, box.y + top_height + 16, box.width, side_view_height});
    return figure;
  };
  Stack stack(sheet, puzzle.layers);
  Axis last_axis = vertical;
  for (std::size_t step = 0; moves && step < moves->size(); ++step) {
    const Fold& move = shown.moves[step];
    const Stack before = stack;
    fold_or_throw(stack, move);
    last_axis = axis_of(move.side);
    if (step < steps)
      draw(before, canvas.add_card(std::to_string(step + 1), words[step]), last_axis)
          .draw_fold(move, stack.moved(), !wanted.empty());
  }
  draw(stack, canvas.add_card("", last_caption(answer, steps)), last_axis);
  canvas.add_paragraph(legend);
  if (sheet.has_open_creases())
    canvas.add_paragraph("Dots: an open crease, which may be folded either way.");
  if (!wanted.empty())
    canvas.add_paragraph(
        "A bold number is the leaf that a panel must become, or after p, its page.");
  return canvas;
}

}  // namespace

std::string to_svg(const FoldPuzzle& puzzle, const FoldAnswer& answer, const ShowOptions& options) {
  if (options.puzzle_only) {
    Canvas canvas = drawn_steps(challenge_of(answer), puzzle, {Stopped<Fold>()}, true);
    canvas.add_paragraph(rules_in_words(puzzle), picture::most_rule_lines);
    return canvas.finish();
  }
  Canvas canvas =
      drawn_steps(headline(answer), puzzle, answer, options.stack || puzzle.layers == Layers::some);
  for (const std::string& note : answer.notes) canvas.add_paragraph(note);
  if (options.stack && answer.moves())
    list_stack(canvas, SheetData::of(puzzle.sheet), folded_stack(puzzle, *answer.moves(), options));
  return canvas.finish();
}

}  // namespace fewest
