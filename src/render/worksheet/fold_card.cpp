// A sheet at a size to cut out and fold, and its answer step by step.
#include <fewest/error.hpp>

#include "render/paper_figure.hpp"
#include "render/proportion.hpp"
#include "render/worksheet/parts.hpp"
#include "verify/fold_line.hpp"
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
  constexpr double handy_panel = 24;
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
                        Add add) {
  constexpr double width = 140;
  const double shape = length_across(sheet, horizontal) / length_across(sheet, vertical);
  const double height = 2 * paper_margin + std::clamp((width - 2 * paper_margin) * shape, 30., 90.);
  picture::Canvas canvas;
  const picture::PaperFigure paper(canvas, sheet, stack, {0, 0, width, height});
  paper.draw_from_above();
  add(paper);
  paper.number_panels(wanted);
  return drawing(canvas, {-4, -2, width + 8, height + 4}, 0.28, "The paper, from above");
}

std::string fold_answer(const FoldPuzzle& puzzle, const FoldAnswer& answer,
                        const Proportioned& shown, const WantedStack& wanted) {
  constexpr std::size_t most_drawn = 12;
  const SheetData& given = SheetData::of(puzzle.sheet);
  const std::vector<std::string> words = instructions(given, *answer.moves());
  std::string html;
  if (!given.given_sizes[vertical].empty() || !given.given_sizes[horizontal].empty())
    html = paragraph("Lengths are those of the full-size sheet, of which the cut-out is a model.");
  if (words.size() > most_drawn) return html + listed_steps(words);

  const Sheet lettered = sheet_as_folded(SheetData::of(shown.sheet),
                                         stack_after({shown.sheet, puzzle.layers}, shown.moves));
  const SheetData& sheet = SheetData::of(lettered);
  Stack stack(sheet, puzzle.layers);
  for (std::size_t step = 0; step < words.size(); ++step) {
    const Stack before = stack;
    fold_or_throw(stack, shown.moves[step]);
    const auto arrow = [&](const picture::PaperFigure& paper) {
      // The number of a line on the table would mean nothing to someone who holds the paper.
      Fold move = shown.moves[step];
      move.at = std::get<Length>(table_position(sheet, move));
      move.line.reset();
      paper.draw_fold(move, stack.moved(), !wanted.empty());
    };
    html += figure(small_paper(sheet, before, wanted, arrow), step_caption(step, words[step]));
  }
  return html;
}

}  // namespace

void require_printable_sheet(std::size_t rows, std::size_t columns) {
  const auto most = [](Axis axis) {
    return static_cast<std::size_t>(largest_cut_out[axis] / narrowest_panel);
  };
  if (rows > most(horizontal) || columns > most(vertical))
    throw InputError(
        fmt::format("a sheet of {} x {} panels is too large for a worksheet, which takes {} x {}",
                    rows, columns, most(horizontal), most(vertical)));
}

void require_printable(const FoldPuzzle& puzzle) {
  require_printable_sheet(puzzle.sheet.rows(), puzzle.sheet.columns());
  const Sheet shown = in_proportion(puzzle, {}).sheet;
  const double narrowest = narrowest_of(SheetData::of(shown)) * cut_out_scale(SheetData::of(shown));
  constexpr double rounding = 1e-6;
  if (narrowest < narrowest_panel - rounding)
    throw InputError(
        fmt::format("on a worksheet this sheet's narrowest panel would be {:.1f} mm, and it takes "
                    "{} mm to fold",
                    narrowest, narrowest_panel));
}

WorksheetCard card_of(const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  const Proportioned shown = in_proportion(puzzle, answer);
  const SheetData& sheet = SheetData::of(shown.sheet);
  const WantedStack wanted = wanted_stack(puzzle);
  WorksheetCard card = headed_card("Fold", answer);
  card.rules = paragraph("Cut it out. " + rules_in_words(puzzle)) + crease_key(sheet);
  card.figures = cut_out(sheet, wanted);
  if (answer.moves()) {
    card.answer += fold_answer(puzzle, answer, shown, wanted);
  } else if (const auto* why = std::get_if<Impossible>(&answer.outcome);
             why && !why->marks.empty()) {
    const auto marks = [&](const picture::PaperFigure& paper) {
      for (const Mark& mark : why->marks) paper.mark(mark);
    };
    card.answer += figure(small_paper(sheet, Stack(sheet, puzzle.layers), wanted, marks), "");
  }
  return card;
}

}  // namespace fewest::worksheet
