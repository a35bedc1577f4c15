// A sheet at a size to cut out and fold, with letters for its lines, and its answer.

#include "core/names.hpp"
#include "render/paper_figure.hpp"
#include "render/worksheet/card.hpp"
#include "verify/folds.hpp"

namespace fewest::worksheet {
namespace {

/// In millimetres. Fingers cannot fold a narrower panel.
constexpr double narrowest_panel = 8;
constexpr std::array<double, 2> largest_cut_out{176, 128};
/// What a PaperFigure leaves free on each side of its box, in its own units.
constexpr double paper_margin = 10;

double length_across(const SheetData& sheet, Axis axis) {
  return sheet.position(axis, sheet.bands(axis)).approximate();
}

double narrowest_of(const SheetData& sheet) {
  Length least = sheet.size(vertical, 0);
  for (const Axis axis : both_axes)
    for (std::size_t band = 0; band < sheet.bands(axis); ++band)
      least = std::min(least, sheet.size(axis, band));
  return least.approximate();
}

/// Millimetres of the cut-out for each unit of the sheet.
double cut_out_scale(const SheetData& sheet) {
  constexpr double handy_panel = 19;
  return std::min({handy_panel / narrowest_of(sheet),
                   largest_cut_out[vertical] / length_across(sheet, vertical),
                   largest_cut_out[horizontal] / length_across(sheet, horizontal)});
}

std::string cut_out(const SheetData& sheet, const WantedStack& wanted) {
  // Large units make the creases' dashes long enough to tell apart at arm's length.
  constexpr double millimetres = 0.42;
  const auto side = [&](Axis axis) {
    return length_across(sheet, axis) * cut_out_scale(sheet) / millimetres;
  };
  picture::Canvas canvas;
  const Stack flat(sheet, Layers::all);
  const picture::PaperFigure paper(canvas, sheet, flat,
                                   {-paper_margin, -paper_margin, side(vertical) + 2 * paper_margin,
                                    side(horizontal) + 2 * paper_margin});
  paper.draw_from_above();
  paper.number_panels(wanted);
  paper.name_lines();
  return R"(<figure class="cut">)" +
         drawing(canvas, {-4, -4, side(vertical) + 8, side(horizontal) + 8}, millimetres,
                 fmt::format("A sheet of {} x {} panels to cut out", sheet.bands(horizontal),
                             sheet.bands(vertical))) +
         "</figure>";
}

/// Valley and mountain come together, so that maps share one key.
std::string crease_key(const SheetData& sheet) {
  bool has_letters = false;
  sheet.for_each_crease([&](Crease crease) { has_letters |= !sheet.is_open(crease); });
  const auto entry = [](std::string_view style, std::string_view meaning) {
    picture::Canvas canvas;
    canvas.path("M0 3H35", style);
    return fmt::format("<span>{} {}</span>", drawing(canvas, {0, 0, 35, 6}, 0.42, "This line"),
                       meaning);
  };
  const auto crease = [](char letter) { return picture::crease_style(letter, 1, picture::ink); };
  std::string key = entry(R"(stroke="#000" stroke-width="1.2")", "<b>Cut</b> here.");
  if (has_letters)
    key += entry(crease('u'), "<b>Valley:</b> the printed side closes inside.") +
           entry(crease('d'), "<b>Mountain:</b> the printed side stays outside.");
  if (sheet.has_open_creases()) key += entry(crease('?'), "Fold <b>either way</b>.");
  return R"(<p class="key">)" + key + "</p>";
}

/// The paper as it lies, small, with whatever `add` draws on it.
template <class Add>
std::string small_paper(const SheetData& sheet, const Stack& stack, const WantedStack& wanted,
                        double panel, Add add) {
  const double scale = std::min({panel / narrowest_of(sheet), 200 / length_across(sheet, vertical),
                                 140 / length_across(sheet, horizontal)});
  const auto side = [&](Axis axis) {
    return scale * length_across(sheet, axis) + 2 * paper_margin;
  };
  picture::Canvas canvas;
  const picture::PaperFigure paper(canvas, sheet, stack, {0, 0, side(vertical), side(horizontal)});
  paper.draw_from_above();
  add(paper);
  paper.number_panels(wanted);
  paper.name_lines();
  return drawing(canvas, {6, -2, side(vertical) - 12, side(horizontal) + 6}, 0.3,
                 "The paper, from above");
}

/// Makes the fold, and says it. "Up" would be ambiguous: the top part that comes up goes down the
/// page.
std::string fold_in_words(const SheetData& sheet, Stack& stack, const Fold& move) {
  fold_or_throw(stack, move);
  std::vector<std::string> lines;
  for (std::size_t line = 1; line < stack.moved().size(); ++line)
    if (stack.moved()[line] != stack.moved()[line - 1])
      lines.push_back(picture::line_name(sheet, axis_of(move.side), line));
  return fmt::format("{}: {} {}", joined(lines, "+"), name(move.side),
                     move.direction == Direction::up ? "over" : "under");
}

/// A reason numbers the lines, which here have letters.
std::string with_lettered_lines(std::string text, const SheetData& sheet) {
  for (const Axis axis : both_axes)
    for (std::size_t line = sheet.bands(axis); line-- > 1;) {
      // Without its first letter, which may be a capital.
      const std::string words = fmt::format("{} line {}", name(axis).substr(1), line);
      for (std::size_t at = 0; (at = text.find(words, at)) != nowhere;)
        text.replace(
            at - 1, words.size() + 1,
            (text[at - 1] < 'a' ? "Line " : "line ") + picture::line_name(sheet, axis, line));
    }
  return text;
}

/// A Z of three panels, asked for in the way of the puzzle.
std::string fold_example(const FoldPuzzle& like) {
  const bool is_open = SheetData::of(like.sheet).has_open_creases();
  FoldPuzzle puzzle{Sheet::from_creases({is_open ? "??" : "ud"})};
  if (!like.pages.empty()) puzzle.pages = {{2, 3, 6}};
  if (like.pages.empty() && !like.order.empty()) puzzle.order = {{1, 2, 3}};
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  const WantedStack wanted = wanted_stack(puzzle);
  constexpr double panel = 44;
  Stack stack(sheet, Layers::all);
  std::string html;
  for (std::size_t step = 0;
       const Fold& move : {Fold{Side::left, Direction::up, {}, Length(1)},
                           Fold{Side::right, Direction::down, {}, Length(2)}}) {
    const Stack before = stack;
    const std::string words = fold_in_words(sheet, stack, move);
    html += figure(small_paper(sheet, before, wanted, panel,
                               [&](const picture::PaperFigure& paper) {
                                 paper.draw_fold(move, stack.moved(), true);
                               }),
                   step_caption(step++, words));
  }
  return html + figure(small_paper(sheet, stack, wanted, panel, [](const auto&) {}), "Done");
}

}  // namespace

void require_printable_sheet(std::size_t rows, std::size_t columns) {
  const auto most = [](Axis axis) {
    return static_cast<std::size_t>(largest_cut_out[axis] / narrowest_panel);
  };
  if (rows > most(horizontal) || columns > most(vertical))
    refuse("a sheet of {} x {} panels is too large for a worksheet, which takes {} x {}", rows,
           columns, most(horizontal), most(vertical));
}

void require_printable(const FoldPuzzle& puzzle) {
  require_printable_sheet(puzzle.sheet.rows(), puzzle.sheet.columns());
  const Sheet shown = in_proportion(puzzle, {}).sheet;
  const double narrowest = narrowest_of(SheetData::of(shown)) * cut_out_scale(SheetData::of(shown));
  constexpr double rounding = 1e-6;
  if (narrowest < narrowest_panel - rounding)
    refuse(
        "on a worksheet this sheet's narrowest panel would be {:.1f} mm, and it takes "
        "{} mm to fold",
        narrowest, narrowest_panel);
}

WorksheetCard card_of(const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  const Proportioned shown = in_proportion(puzzle, answer);
  const SheetData& sheet = SheetData::of(shown.sheet);
  const WantedStack wanted = wanted_stack(puzzle);
  Stack stack(sheet, puzzle.layers);
  std::vector<std::string> steps;
  for (const Fold& move : shown.moves) steps.push_back(fold_in_words(sheet, stack, move));
  WorksheetCard card = headed_card("Fold", answer, steps);
  card.answer = with_lettered_lines(std::move(card.answer), sheet);
  card.rules =
      paragraph("Cut it out, and lay it down as it is printed. " + rules_in_words(puzzle) +
                " For each fold, write the line’s letter, the part that moves (left, right, top or "
                "bottom), and whether it goes over or under the rest. Lines that fold together are "
                "written A+C.") +
      crease_key(sheet);
  card.example = fold_example(puzzle);
  card.figures = cut_out(sheet, wanted);
  const auto marks = [&](const picture::PaperFigure& paper) {
    for (const Mark& mark : answer.marks()) paper.mark(mark);
  };
  card.marked = figure(small_paper(sheet, Stack(sheet, puzzle.layers), wanted, 28, marks), "");
  return card;
}

}  // namespace fewest::worksheet
