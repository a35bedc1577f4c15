#include "io/sheets/svg_figures.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "io/lines.hpp"

namespace fewest::svg {
namespace {

using pattern::Segment;
using pattern::Stroke;

bool is_line(const Figure& figure) {
  return figure.stroke.alpha > 0 && figure.stroke.meaning != Stroke::flat;
}

Box box_of(const Figure& figure) {
  Box box;
  box.add(figure.run.points);
  return box;
}

/// Area over the square of the perimeter: 1/16 for a square, and 0 for a line.
double plumpness(const std::vector<Spot>& polygon) {
  double area = 0;
  double perimeter = 0;
  Spot a = polygon.back();
  for (const Spot b : polygon) {
    area += (a.x * b.y - b.x * a.y) / 2;
    perimeter += std::hypot(a.x - b.x, a.y - b.y);
    a = b;
  }
  return std::abs(area) / (perimeter * perimeter);
}

/// Small beside the sheet, closed, and about as wide as it is high.
bool may_be_a_dot(const Figure& figure, const Box& sheet) {
  const Box box = box_of(figure);
  const Spot first = figure.run.points.front();
  const Spot last = figure.run.points.back();
  return (figure.run.curved || figure.fill.alpha > 0) && box.size() <= sheet.size() / 20 &&
         std::hypot(first.x - last.x, first.y - last.y) <= box.size() / 10 &&
         std::min(box.high.x - box.low.x, box.high.y - box.low.y) > box.size() / 2;
}

bool covers(const Box& box, const Segment& segment) {
  return is_crease(segment.stroke) &&
         std::ranges::all_of(std::array{0.25, 0.75}, [&](double share) {
           const Spot spot{std::lerp(segment.from.x, segment.to.x, share),
                           std::lerp(segment.from.y, segment.to.y, share)};
           return box.holds(spot, box.size() / 1e3);
         });
}

}  // namespace

void Box::add(const std::vector<Spot>& points) {
  for (const auto [x, y] : points) {
    low = {std::min(low.x, x), std::min(low.y, y)};
    high = {std::max(high.x, x), std::max(high.y, y)};
  }
}

double Box::size() const { return std::max(high.x - low.x, high.y - low.y); }

bool Box::holds(Spot spot, double margin) const {
  return std::min({spot.x - low.x, high.x - spot.x, spot.y - low.y, high.y - spot.y}) >= margin;
}

std::vector<Segment> segments_of(const std::vector<Figure>& figures) {
  Box sheet;
  for (const Figure& figure : figures)
    if (is_line(figure)) sheet.add(figure.run.points);
  std::vector<Spot> ends;
  for (const Figure& figure : figures)
    if (figure.stroke.alpha > 0 && !may_be_a_dot(figure, sheet))
      ends.insert(ends.end(), figure.run.points.begin(), figure.run.points.end());
  std::ranges::sort(ends, {}, &Spot::x);

  std::vector<Segment> segments;
  std::uint64_t steps = 0;
  const auto any_of = [&](const auto& items, auto test) {
    limits::require_at_most(steps += items.size(), 1'000'000'000, "steps to place dots and fills");
    return std::ranges::any_of(items, test);
  };
  for (const Figure& figure : figures) {
    const auto& [run, stroke, fill, number] = figure;
    const Line line{{}, number};
    const Box box = box_of(figure);
    if (may_be_a_dot(figure, sheet)) {
      const std::ranges::subrange near(std::ranges::lower_bound(ends, box.low.x, {}, &Spot::x),
                                       std::ranges::upper_bound(ends, box.high.x, {}, &Spot::x));
      if (!is_line(figure) || any_of(near, [&](Spot end) { return box.holds(end); })) continue;
    }
    if (run.curved && is_line(figure))
      line.fail("the path has a curve, and only straight creases can be folded");
    const bool is_filled = fill.alpha > 0 && plumpness(run.points) > 1e-7;
    if (is_filled && fill.meaning && is_crease(*fill.meaning) && plumpness(run.points) < 0.02)
      line.fail("this thin filled shape looks like a crease: draw a crease as a stroke");
    if (is_filled && fill.alpha == 1 &&
        any_of(segments, [&](const Segment& earlier) { return covers(box, earlier); }))
      line.fail("this shape's fill hides a crease: put it behind the creases, or give it no fill");
    if (!is_line(figure)) continue;
    if (!stroke.meaning)
      line.fail(
          "this line's colour has no meaning: make it red for a mountain, blue for a valley, black "
          "for the border or yellow for a guide");
    // Origami Simulator writes a fold angle as the opacity. Editors leave values just short of 1.
    const bool partial = stroke.alpha < 0.95;
    for (std::size_t i = 1; i < run.points.size(); ++i)
      segments.push_back(
          {run.points[i - 1], run.points[i], *stroke.meaning, line_place(number), partial});
  }
  return segments;
}

}  // namespace fewest::svg
