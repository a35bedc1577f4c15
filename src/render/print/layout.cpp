#include "render/print/layout.hpp"

#include "core/units.hpp"
#include "render/folded_stack.hpp"
#include "verify/folds.hpp"

namespace fewest::print {
namespace {

constexpr std::size_t most_printed_panels = 4096;
/// A PDF page ends at 200 inches.
constexpr double longest_side = 4900;
constexpr double widest_margin = 50;
/// Beyond the bleed.
constexpr double mark_start = 2, mark_end = 7, room_for_marks = 10;

constexpr Pen valley_pen{"valley", 0x1d4ed8, {6, 4, 6, 4}};
constexpr Pen mountain_pen{"mountain", 0xb0179b, {9, 3, 1, 3}};
constexpr Pen mark_pen{"mark", 0x000000};
constexpr Pen fold_mark_pen{"fold-mark", 0x000000, {2, 2, 2, 2}};

double margin_in(const std::string& typed, Unit unit, const char* option) {
  try {
    const Measure measure = parse_measure(typed);
    const double size =
        converted(measure.length, measure.unit.value_or(unit), Unit::mm).approximate();
    if (size < 0 || size > widest_margin) refuse("it must be from 0 to {} mm", widest_margin);
    return size;
  } catch (const InputError& error) {
    refuse("the option `{}`: {}", option, error.cause());
  }
}

/// From the sheet's left and top edges.
using LinePlaces = std::array<std::vector<double>, 2>;

LinePlaces line_places(const SheetData& sheet) {
  LinePlaces lines;
  for (const Axis axis : both_axes) {
    if (sheet.given_sizes[axis].empty())
      refuse(
          "a sheet is printed at true size, so it needs the panels' `widths=SIZES` and "
          "`heights=SIZES`");
    lines[axis] = {0};
    for (const Length size : sheet.given_sizes[axis])
      lines[axis].push_back(lines[axis].back() +
                            converted(size, sheet.unit.value_or(Unit::mm), Unit::mm).approximate());
    if (lines[axis].back() > longest_side) refuse("a printed sheet is at most 4.9 metres long");
  }
  return lines;
}

std::string_view trade_name(const SheetData& sheet, const std::vector<StackLeaf>& leaves,
                            const StackLeaf& leaf, bool is_back) {
  const bool faces_reader = leaf.front_up != is_back;
  if (&leaf == &leaves.front()) return faces_reader ? "front cover" : "inside front cover";
  if (&leaf == &leaves.back()) return faces_reader ? "inside back cover" : "back cover";
  const std::size_t along = leaf.row + leaf.column;
  const bool is_strip = sheet.bands(vertical) == 1 || sheet.bands(horizontal) == 1;
  if (!is_strip || (along != 0 && along + 1 != sheet.panels()) || is_back == leaves[0].front_up)
    return "";
  // The second flap of a gate lies beside the cover, not under it.
  const auto length = [&](const StackLeaf& of) {
    return sheet.size(sheet.bands(vertical) == 1 ? horizontal : vertical, of.row + of.column);
  };
  return length(leaf) + length(leaves.front()) <= length(leaves.back()) ? "front flap"
                                                                        : "inside flap";
}

/// At both ends of each line.
std::vector<Stroke> marks_around(const Layout& layout, const LinePlaces& lines, bool is_back) {
  std::vector<Stroke> marks;
  const Area from = layout.trim.grown(layout.bleed + mark_start);
  const Area to = layout.trim.grown(layout.bleed + mark_end);
  for (const Axis axis : both_axes)
    for (const double& place : lines[axis]) {
      const bool is_cut = &place == &lines[axis].front() || &place == &lines[axis].back();
      const auto on_line = [&](Point corner) {
        if (axis == horizontal) return Point{corner.x, layout.trim.low.y + place};
        return Point{is_back ? layout.trim.high.x - place : layout.trim.low.x + place, corner.y};
      };
      for (const auto corner : {&Area::low, &Area::high})
        marks.push_back(
            {is_cut ? mark_pen : fold_mark_pen, {on_line(from.*corner), on_line(to.*corner)}});
    }
  return marks;
}

}  // namespace

std::string Layout::text(double millimetres) const {
  constexpr std::int64_t nanometres = 1'000'000;
  return measure_text(Length(std::llround(millimetres * nanometres)).scaled(1, nanometres),
                      Unit::mm, unit);
}

Layout lay_out(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
               const PrintOptions& options) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  limits::require_at_most(sheet.panels(), most_printed_panels, "panels to print");
  const LinePlaces lines = line_places(sheet);
  if (const Verdict verdict = check_folds(puzzle, plan); !verdict.works)
    throw InputError("the plan does not fit the puzzle: " + verdict.reason);
  const Stack stack = stack_after(puzzle, plan);
  const std::vector<StackLeaf> leaves = folded_stack(puzzle, plan, {});

  const Unit unit = sheet.shown_unit.value_or(sheet.unit.value_or(Unit::mm));
  const double bleed = margin_in(options.bleed.value_or("0"), unit, "bleed");
  const double margin = bleed + (options.marks ? room_for_marks : 0);
  const Point end{margin + lines[vertical].back(), margin + lines[horizontal].back()};
  Layout layout{{end.x + margin, end.y + margin},
                {{margin, margin}, end},
                bleed,
                margin_in(options.safe.value_or(unit == Unit::in ? "1/8in" : "3mm"), unit, "safe"),
                unit};
  for (const bool is_back : {false, true}) {
    PrintedSide& side = layout.sides[is_back == leaves[0].front_up ? 1 : 0];
    side.is_back = is_back;
    const auto crossing = [&](std::size_t row, std::size_t column) {
      const double x = lines[vertical][column];
      return Point{is_back ? end.x - x : margin + x, margin + lines[horizontal][row]};
    };
    for (const StackLeaf& leaf : leaves)
      side.slots.push_back({leaf.pages[is_back ? 1 : 0],
                            trade_name(sheet, leaves, leaf, is_back),
                            {crossing(leaf.row, leaf.column + (is_back ? 1 : 0)),
                             crossing(leaf.row + 1, leaf.column + (is_back ? 0 : 1))},
                            is_back ? leaf.back_turn : leaf.turn});
    sheet.for_each_crease([&](Crease crease) {
      const auto [kind, row, column] = mark_of(crease);
      side.creases.push_back(
          {(stack.letter(crease) == 'u') != is_back ? valley_pen : mountain_pen,
           {crossing(row, column),
            crease.axis == vertical ? crossing(row + 1, column) : crossing(row, column + 1)}});
    });
    if (options.marks) side.marks.strokes = marks_around(layout, lines, is_back);
  }
  return layout;
}

}  // namespace fewest::print

std::string fewest::printing_advice(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
                                    const PrintOptions& options) {
  const print::Layout layout = print::lay_out(puzzle, plan, options);
  const bool is_upside_down = all_of(layout.sides, [](const print::PrintedSide& side) {
    return all_of(side.slots, [](const auto& slot) { return slot.turn == 180; });
  });
  return fmt::format(
      "The outside and then the inside, each {}. Print at 100% on both sides, and flip on the {} "
      "edge{}.{}",
      layout.text(layout.page), layout.flips_on_short_edge() ? "short" : "long",
      layout.trim.low.x > 0 ? "; then trim to " + layout.text(layout.trim.size()) : "",
      is_upside_down ? " With this cover the pages stand on their heads, which puts the spine on "
                       "the bound side."
                     : "");
}
