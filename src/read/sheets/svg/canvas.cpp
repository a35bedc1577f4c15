#include "read/sheets/svg/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fewest/error.hpp>

#include "base/text.hpp"
#include "read/syntax/xml.hpp"

namespace fewest::svg {
namespace {

using pattern::Segment;
using pattern::Stroke;

/// Cyan is Oriedita's auxiliary line. It, white and light grey are flat, as yellow is.
std::optional<Stroke> meaning_of(const css::Colour& colour) {
  const auto [least, most] = std::ranges::minmax({colour.red, colour.green, colour.blue});
  if (most <= 0.25) return Stroke::border;
  if (most - least < 0.1 && least >= 0.75) return Stroke::flat;
  const auto within = [hue = std::round(colour.hue())](double low, double high) {
    return hue >= low && hue <= high;
  };
  const double saturation = (most - least) / most;
  // A pale blue is still blue, while a pale red could be meant for magenta.
  if (within(191, 262) && saturation >= (most >= 0.75 ? 0.2 : 0.35)) return Stroke::valley;
  if (saturation < 0.35) return std::nullopt;
  if (within(0, 20) || within(338, 360)) return Stroke::mountain;
  if (within(85, 160)) return Stroke::cut;
  // Purple and violet have magenta's hue, but are not taken for it.
  if (within(285, 330) && most >= 0.75 && saturation >= 0.6) return Stroke::unassigned;
  if (most >= 0.75 && (within(45, 75) || within(165, 190))) return Stroke::flat;
  return std::nullopt;
}

bool is_crease(std::optional<Stroke> stroke) {
  return stroke == Stroke::mountain || stroke == Stroke::valley || stroke == Stroke::unassigned;
}

Spot between(Spot from, Spot to, double share) {
  return {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

double distance(Spot a, Spot b) { return std::hypot(a.x - b.x, a.y - b.y); }

bool is_near(Spot spot, const Segment& segment, double reach) {
  const Spot run{segment.to.x - segment.from.x, segment.to.y - segment.from.y};
  const double along = (spot.x - segment.from.x) * run.x + (spot.y - segment.from.y) * run.y;
  const double square = run.x * run.x + run.y * run.y;
  return square > 0 && distance(spot, between(segment.from, segment.to,
                                              std::clamp(along / square, 0.0, 1.0))) <= reach;
}

/// Cuts a segment down to what the window shows; false if nothing. A line on its edge is seen.
bool clip(Segment& segment, const Window& window, double slack) {
  const Spot from = window.into.apply(segment.from);
  const Spot to = window.into.apply(segment.to);
  const Box& box = window.box;
  slack *= std::max(box.width, box.height);
  double low = 0;
  double high = 1;
  for (const auto& [start, end, size] : {std::array{from.x - box.x, to.x - box.x, box.width},
                                         std::array{from.y - box.y, to.y - box.y, box.height}}) {
    if (std::max(start, end) < -slack || std::min(start, end) > size + slack) return false;
    if (std::abs(end - start) <= slack) continue;
    const auto meets = [first = start, last = end, slack, limit = size](double value) {
      const bool is_outside = value < -slack || value > limit + slack;
      return ((is_outside ? std::clamp(value, 0.0, limit) : value) - first) / (last - first);
    };
    low = std::max(low, meets(start));
    high = std::min(high, meets(end));
  }
  const Spot first = segment.from;
  if (low > 0) segment.from = between(first, segment.to, low);
  if (high < 1) segment.to = between(first, segment.to, high);
  return low < high;
}

bool encloses(const std::vector<Spot>& polygon, Spot spot) {
  bool inside = false;
  Spot a = polygon.back();
  for (const Spot b : polygon) {
    if ((a.y > spot.y) != (b.y > spot.y) && spot.x < between(a, b, (spot.y - a.y) / (b.y - a.y)).x)
      inside = !inside;
    a = b;
  }
  return inside;
}

/// Whether an area is so long and narrow that it looks like a line.
bool is_thin(const std::vector<Spot>& polygon) {
  double area = 0;
  double perimeter = 0;
  Spot a = polygon.back();
  for (const Spot b : polygon) {
    area += (a.x * b.y - b.x * a.y) / 2;
    perimeter += distance(a, b);
    a = b;
  }
  const double share = std::abs(area) / (perimeter * perimeter);
  return share > 1e-7 && share < 0.02;
}

std::vector<Spot> placed(std::vector<Spot> points, const Transform& transform) {
  for (Spot& point : points) point = transform.apply(point);
  return points;
}

}  // namespace

void Canvas::warn(const std::string& place, const std::string& words) {
  constexpr std::size_t most_warnings = 20;
  if (warned_.size() < most_warnings && warned_.insert(words).second)
    drawing_.warnings.insert(place + ": " + words);
}

void Canvas::leave_out(const std::string& place, const std::string& words) {
  if (drawing_.left_out.empty()) drawing_.left_out = place + ": " + words;
}

void Canvas::paint(const pugi::xml_node& shape, const Style& style, const Setting& setting,
                   const std::string& place) {
  const auto shows = [&](const std::optional<css::Colour>& paint) {
    return paint && paint->alpha > 0;
  };
  if (style.keyword("visibility") != "visible" || setting.opacity == 0)
    return leave_out(place, "this is invisible");
  const std::string_view tag = local_name(shape);
  const auto inside = tag == "line" ? std::nullopt : style.paint("fill");
  const auto colour = style.paint("stroke");
  const bool stroked = shows(colour) && style.stroke_has_area();
  const auto meaning = stroked ? meaning_of(*colour) : std::nullopt;
  if ((stroked && !meaning) || (!colour && style.keyword("stroke") != "none"))
    warn(place, "lines of the colour " + in_quotes(style["stroke"]) +
                    " are ignored: a mountain is red, a valley blue and the border black");
  else if (!stroked && (tag != "rect" || !shows(inside)))
    leave_out(place, "this has no stroke that can be seen");
  else if (meaning == Stroke::flat && colour->blue > 0.5 && tag != "rect")
    leave_out(place, "lines of the colour " + in_quotes(style["stroke"]) + " are not folded");

  const Stroke kind = meaning.value_or(Stroke::flat);
  std::vector<Run> runs;
  try {
    if (stroked || shows(inside)) runs = outline_of(shape, style, setting.viewport);
  } catch (const InputError&) {
    // A background or a guide need not be understood.
    if (kind != Stroke::flat) throw;
  }
  if (shows(inside)) fill(runs, *inside, setting, place);
  if (!stroked) return;
  if (tag == "rect" && kind != Stroke::flat)
    for (const char* radius : {"rx", "ry"})
      if (const auto given = css::parse_quantity(
              style[radius].empty() ? shape.attribute(radius).value() : style[radius]);
          given && given->number > 0)
        warn(place, "the rectangle's round corners are taken as square");
  // Origami Simulator writes a fold angle as the opacity.
  for (const Run& run : runs)
    stroke(run, {{}, {}, kind, place, setting.opacity * colour->alpha < 1}, shows(inside), setting);
}

void Canvas::fill(const std::vector<Run>& runs, const css::Colour& colour, const Setting& setting,
                  const std::string& place) {
  for (const Run& run : runs) {
    const std::vector<Spot> polygon = placed(run.points, setting.transform);
    if (is_crease(meaning_of(colour)) && is_thin(polygon))
      warn(place, "a thin filled shape is ignored: draw a crease as a stroke");
    if (!run.curved && polygon.size() > 2 && colour.alpha * setting.opacity == 1)
      warn_if_covering(polygon, place);
  }
}

void Canvas::warn_if_covering(const std::vector<Spot>& polygon, const std::string& place) {
  const Box bounds = Box::around(polygon);
  if (bounds.width == 0 || bounds.height == 0 ||
      std::hypot(bounds.width, bounds.height) < shortest_crease_ / 2)
    return;
  effort_.spend(drawing_.segments.size());
  for (const Segment& segment : drawing_.segments) {
    const Spot middle = between(segment.from, segment.to, 0.5);
    if (middle.x < bounds.x || middle.x > bounds.x + bounds.width || middle.y < bounds.y ||
        middle.y > bounds.y + bounds.height || !is_crease(segment.stroke))
      continue;
    effort_.spend(8 * polygon.size());
    // Both sides must be covered, or this is only the panel next to it.
    const Spot aside{(segment.to.y - segment.from.y) / 1e3, (segment.from.x - segment.to.x) / 1e3};
    const auto is_covered = [&](double share) {
      const Spot spot = between(segment.from, segment.to, share);
      return encloses(polygon, {spot.x + aside.x, spot.y + aside.y}) &&
             encloses(polygon, {spot.x - aside.x, spot.y - aside.y});
    };
    if (is_covered(0.25) && is_covered(0.75))
      return warn(place, "this shape's fill hides a crease, which is folded all the same");
  }
}

void Canvas::stroke(const Run& run, Segment segment, bool filled, const Setting& setting) {
  constexpr double rounding = 1e-4;
  constexpr double stroke_room = 1e-2;
  const std::vector<Spot> points = placed(run.points, setting.transform);
  if (!std::ranges::all_of(points, [](Spot spot) { return std::isfinite(spot.x + spot.y); })) {
    if (segment.stroke == Stroke::flat) return;
    throw InputError("a coordinate is not a number below 10^11");
  }
  const std::size_t first = drawing_.segments.size();
  for (std::size_t i = 1; i < points.size(); ++i) {
    effort_.spend(16 * (1 + setting.windows.size()));
    segment.from = points[i - 1];
    segment.to = points[i];
    if (!std::ranges::all_of(setting.windows, [&](const Window& window) {
          return clip(segment, window, rounding);
        })) {
      leave_out(segment.place, "this is clipped away");
      continue;
    }
    drawing_.segments.push_back(segment);
    if (const double length = distance(segment.from, segment.to);
        is_crease(segment.stroke) && length > 0)
      shortest_crease_ = std::min(shortest_crease_, length);
    if (page_ && segment.stroke != Stroke::flat && !run.curved &&
        (!clip(segment, *page_, stroke_room) ||
         distance(segment.from, segment.to) <
             0.99 * distance(drawing_.segments.back().from, drawing_.segments.back().to)))
      warn(segment.place,
           "a line beyond the edge of the page is read, though a browser cuts it off");
  }
  const Box bounds = Box::around(points);
  const double size = std::max(bounds.width, bounds.height);
  const bool is_round = distance(points.front(), points.back()) <= size / 10 &&
                        std::min(bounds.width, bounds.height) > size / 2;
  if (segment.stroke == Stroke::flat || first == drawing_.segments.size()) return;
  if (run.curved && !is_round)
    throw InputError("the path has a curve, and only straight creases can be folded");
  if (is_round && (run.curved || filled))
    marks_.push_back({bounds, run.curved, segment.place, first, drawing_.segments.size()});
}

/// A dot is small beside the sheet, and sits on a line. Any other circle is a hole or a crease.
void Canvas::drop_dots() {
  constexpr double largest_dot = 0.05;
  std::vector<Spot> ends;
  for (const Segment& segment : drawing_.segments)
    if (segment.stroke != Stroke::flat) ends.insert(ends.end(), {segment.from, segment.to});
  const Box sheet = Box::around(ends);
  const auto size_of = [](const Box& box) { return std::max(box.width, box.height); };
  const auto is_small = [&](const Mark& mark) {
    return size_of(mark.bounds) <= largest_dot * size_of(sheet);
  };
  std::vector<bool> dropped(drawing_.segments.size());
  for (const Mark& mark : marks_)
    for (std::size_t i = mark.first; i < mark.end; ++i) dropped[i] = is_small(mark);
  std::vector<Segment> kept;
  for (std::size_t i = 0; i < dropped.size(); ++i)
    if (!dropped[i]) kept.push_back(drawing_.segments[i]);
  ends.clear();
  for (const Segment& segment : kept) ends.insert(ends.end(), {segment.from, segment.to});
  std::ranges::sort(ends, {}, &Spot::x);
  const auto is_on_a_line = [&](const Box& box) {
    const Spot centre{box.x + box.width / 2, box.y + box.height / 2};
    const double reach = size_of(box) / 4;
    for (auto end = std::ranges::lower_bound(ends, centre.x - reach, {}, &Spot::x);
         end != ends.end() && end->x <= centre.x + reach; ++end) {
      effort_.spend(1);
      if (std::abs(end->y - centre.y) <= reach) return true;
    }
    return std::ranges::any_of(kept, [&](const Segment& segment) {
      effort_.spend(4);
      return is_near(centre, segment, reach);
    });
  };
  for (const Mark& mark : marks_) {
    if (is_small(mark) && is_on_a_line(mark.bounds)) continue;
    if (mark.curved)
      throw InputError("this is a curve, and only straight creases can be folded", mark.place);
    for (std::size_t i = mark.first; i < mark.end; ++i)
      if (dropped[i]) kept.push_back(drawing_.segments[i]);
  }
  drawing_.segments = std::move(kept);
}

pattern::Drawing Canvas::finish() {
  if (!marks_.empty()) drop_dots();
  std::erase_if(drawing_.segments, [](const Segment& one) { return one.stroke == Stroke::flat; });
  if (!drawing_.warnings.empty()) drawing_.left_out = *drawing_.warnings.begin();
  return std::move(drawing_);
}

}  // namespace fewest::svg
