#include "render/template_layout.hpp"

#include <fmt/core.h>

#include <fewest/error.hpp>

#include "core/limits.hpp"
#include "core/units.hpp"
#include "render/folded_stack.hpp"
#include "verify/folds.hpp"

namespace fewest::print {
namespace {

constexpr std::size_t most_printed_panels = 4096;
/// A PDF page ends at 200 inches.
constexpr double longest_side = 5000;
constexpr double page_margin = 15;

constexpr Pen trim_pen{"trim", 0x000000};
constexpr Pen bleed_pen{"bleed", 0xd92d20};
constexpr Pen safe_pen{"safe", 0x12a150, {1, 2, 1, 2}};
constexpr Pen valley_pen{"valley", 0x1d4ed8, {6, 4, 6, 4}};
constexpr Pen mountain_pen{"mountain", 0xb0179b, {9, 3, 1, 3}};
constexpr Pen mark_pen{"mark", 0x000000};
constexpr Pen fold_mark_pen{"fold-mark", 0x000000, {2, 2, 2, 2}};

Stroke frame(Pen pen, Point low, Point high, double outset) {
  low = {low.x - outset, low.y - outset};
  high = {high.x + outset, high.y + outset};
  return {pen, {low, {high.x, low.y}, high, {low.x, high.y}}, true};
}

class FaceLayout {
 public:
  FaceLayout(const SheetData& sheet, const std::array<std::vector<double>, 2>& lines,
             const Template& whole, bool is_back)
      : sheet_(sheet), lines_(lines), whole_(whole), is_back_(is_back) {}

  std::array<Layer, 3> draw(const std::vector<StackLeaf>& leaves) {
    const Point low{page_margin, page_margin};
    const Point high{whole_.page.x - page_margin, whole_.page.y - page_margin};
    guides_.strokes = {frame(trim_pen, low, high, 0), frame(bleed_pen, low, high, whole_.bleed)};
    sheet_.for_each_crease([&](Crease crease) {
      guides_.strokes.push_back({sheet_.is_valley(crease) != is_back_ ? valley_pen : mountain_pen,
                                 {crossing(crease.axis, crease.line, crease.along),
                                  crossing(crease.axis, crease.line, crease.along + 1)}});
    });
    for (const Axis axis : both_axes)
      for (std::size_t line = 0; line <= sheet_.bands(axis); ++line) add_marks(axis, line);
    for (const StackLeaf& leaf : leaves) add_panel(leaf);
    add_caption(4, is_back_ ? "BACK: turn the front over from left to right. Print at 100%."
                            : "FRONT. Print at 100%.");
    add_caption(whole_.page.y - 2.5,
                fmt::format("Black: trim. Red: bleed, {0}. Dots: safe area, {0}. Dashes: "
                            "valley. Dash-dot: mountain.",
                            sheet_.shown_unit.value_or(sheet_.unit.value_or(Unit::mm)) == Unit::in
                                ? "1/8 in"
                                : "3 mm"));
    return {guides_, marks_, pages_};
  }

 private:
  [[nodiscard]] Point crossing(Axis axis, std::size_t line, std::size_t other_line) const {
    const double x = page_margin + lines_[vertical][axis == vertical ? line : other_line];
    return {is_back_ ? whole_.page.x - x : x,
            page_margin + lines_[horizontal][axis == vertical ? other_line : line]};
  }

  /// Outside the bleed, at both ends of a line.
  void add_marks(Axis axis, std::size_t line) {
    const Point on = crossing(axis, line, 0);
    const double across = axis == vertical ? whole_.page.y : whole_.page.x;
    const auto at = [&](double along) {
      return axis == vertical ? Point{on.x, along} : Point{along, on.y};
    };
    const Pen pen = line == 0 || line == sheet_.bands(axis) ? mark_pen : fold_mark_pen;
    const double near = page_margin - 4;
    const double far = page_margin - 9;
    marks_.strokes.push_back({pen, {at(near), at(far)}});
    marks_.strokes.push_back({pen, {at(across - near), at(across - far)}});
  }

  void add_panel(const StackLeaf& leaf) {
    const Point a = crossing(vertical, leaf.column, leaf.row);
    const Point b = crossing(vertical, leaf.column + 1, leaf.row + 1);
    const Point low{std::min(a.x, b.x), a.y};
    const Point high{std::max(a.x, b.x), b.y};
    const double room = std::min(high.x - low.x, high.y - low.y);
    if (room > 2 * whole_.bleed)
      guides_.strokes.push_back(frame(safe_pen, low, high, -whole_.bleed));

    const Point centre{(a.x + b.x) / 2, (a.y + b.y) / 2};
    const int turn = is_back_ ? (360 - leaf.turn) % 360 : leaf.turn;
    const double size = std::min(room / 3, 40.0);
    const std::string number = std::to_string(leaf.pages[is_back_ ? 1 : 0]);
    pages_.labels.push_back({number, centre, size, turn, 0.35 * size});
    // The line under every number tells 6 from 9, and shows which way is up for 8 and 11 too.
    const auto turned = [&](Point offset) {
      for (int done = 0; done < turn; done += 90) offset = {-offset.y, offset.x};
      return Point{centre.x + offset.x, centre.y + offset.y};
    };
    const double half = 0.3 * size * static_cast<double>(number.size());
    pages_.strokes.push_back(
        {{"underline"}, {turned({-half, size / 2}), turned({half, size / 2})}});

    const Unit unit = sheet_.unit.value_or(Unit::mm);
    std::array<std::string, 2> sizes;
    for (const Axis axis : both_axes)
      sizes[axis] =
          measure_text(sheet_.given_sizes[axis][axis == vertical ? leaf.column : leaf.row], unit,
                       sheet_.shown_unit.value_or(unit));
    if (turn % 180 != 0) std::swap(sizes[0], sizes[1]);
    guides_.labels.push_back({sizes[0] + " x " + sizes[1], centre, size / 6, turn, 0.8 * size});
  }

  void add_caption(double y, std::string text) {
    const double size = std::min(2.8, 1.8 * whole_.page.x / static_cast<double>(text.size()));
    guides_.labels.push_back({std::move(text), {whole_.page.x / 2, y}, size});
  }

  const SheetData& sheet_;
  const std::array<std::vector<double>, 2>& lines_;
  const Template& whole_;
  bool is_back_;
  Layer guides_{"guides"};
  Layer marks_{"marks"};
  Layer pages_{"pages"};
};

}  // namespace

Template lay_out(const FoldPuzzle& puzzle, const std::vector<Fold>& plan) {
  const SheetData& given = SheetData::of(puzzle.sheet);
  limits::require_at_most(given.panels(), most_printed_panels, "panels on a template");
  const Unit unit = given.unit.value_or(Unit::mm);
  std::array<std::vector<double>, 2> lines;
  for (const Axis axis : both_axes) {
    if (given.given_sizes[axis].empty())
      throw InputError(
          "a template is at true size, so it needs the panels' `widths=SIZES` and `heights=SIZES`");
    lines[axis] = {0};
    for (const Length size : given.given_sizes[axis])
      lines[axis].push_back(lines[axis].back() + converted(size, unit, Unit::mm).approximate());
    if (lines[axis].back() > longest_side) throw InputError("a template is at most 5 metres long");
  }
  if (const Verdict verdict = check_folds(puzzle, plan); !verdict.works)
    throw InputError("the plan does not fit the puzzle: " + verdict.reason);
  const Sheet folded = sheet_as_folded(given, stack_after(puzzle, plan));
  SheetData sheet = given;
  sheet.creases = SheetData::of(folded).creases;
  const std::vector<StackLeaf> leaves = folded_stack(puzzle, plan, {});
  Template result{
      {lines[vertical].back() + 2 * page_margin, lines[horizontal].back() + 2 * page_margin},
      page_margin,
      given.shown_unit.value_or(unit) == Unit::in ? 25.4 / 8 : 3};
  for (const bool is_back : {false, true})
    result.faces[is_back ? 1 : 0] = FaceLayout(sheet, lines, result, is_back).draw(leaves);
  return result;
}

}  // namespace fewest::print
