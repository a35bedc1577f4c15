#include "read/sheets/svg/viewport.hpp"

#include <algorithm>
#include <cmath>
#include <fewest/error.hpp>

#include "base/text.hpp"
#include "read/syntax/xml.hpp"

namespace fewest::svg {
namespace {

bool is_upright_rectangle(const Run& run) {
  const Box box = Box::around(run.points);
  double area = 0;
  Spot a = run.points.back();
  for (const Spot b : run.points) {
    if (a.x != b.x && a.y != b.y) return false;
    area += (a.x - box.x) * (b.y - a.y);
    a = b;
  }
  return !run.curved && area != 0 && std::abs(std::abs(area) / (box.width * box.height) - 1) < 1e-9;
}

}  // namespace

Page page_of(const pugi::xml_node& root, const Style& style) {
  Page page;
  const auto size = [&](const char* name) {
    const auto given =
        css::parse_quantity(style[name].empty() ? root.attribute(name).value() : style[name]);
    const auto pixels = given && given->number > 0 ? pixels_in(given->unit) : std::nullopt;
    if (pixels && *pixels != 1 && page.unit.empty()) page.unit = given->unit;
    return pixels ? given->number * *pixels : unknown;
  };
  Box port{0, 0, size("width"), size("height")};
  page.viewport = page.seen = port;
  if (const auto view = view_box_of(root)) {
    if (std::isnan(port.width))
      port.width = view->width * (std::isnan(port.height) ? 1 : port.height / view->height);
    if (std::isnan(port.height)) port.height = port.width * view->height / view->width;
    const Transform fit = fitted(root, *view, port);
    page.viewport = *view;
    page.seen = {-fit.e / fit.a, -fit.f / fit.d, port.width / fit.a, port.height / fit.d};
    // Where the page lies does not matter, so coordinates keep the file's origin.
    page.transform =
        page.unit.empty() ? Transform{1, 0, 0, fit.d / fit.a} : Transform{fit.a, 0, 0, fit.d};
  }
  const double scale = 1 / *pixels_in(page.unit);
  const Transform own = transform_of(root, style, {0, 0, 1, 1}, [] { return Box{0, 0, 1, 1}; });
  page.transform =
      Transform{scale, 0, 0, scale}.of({own.a, own.b, own.c, own.d}).of(page.transform);
  return page;
}

bool enter_viewport(const pugi::xml_node& element, const Style& style, const pugi::xml_node& user,
                    Setting& setting) {
  if (element.attribute("refX") || element.attribute("refY") || !style["x"].empty() ||
      !style["y"].empty() || !style["width"].empty() || !style["height"].empty())
    throw InputError("browsers disagree on where this lies: place it by x, y, width and height");
  const auto size = [&](const char* name, double whole) {
    const std::string_view text =
        trimmed((user.attribute(name) ? user : element).attribute(name).value());
    return css::is_among(text, {"", "auto", "100%"}) ? whole : parse_length(text, whole);
  };
  const Box port{parse_length(element.attribute("x").value(), setting.viewport.width),
                 parse_length(element.attribute("y").value(), setting.viewport.height),
                 size("width", setting.viewport.width), size("height", setting.viewport.height)};
  if (port.width <= 0 || port.height <= 0) return false;
  const auto view = view_box_of(element);
  if (view && !port.is_known())
    throw InputError("this svg's size depends on the window's: give it a width and a height");
  if (port.is_known() &&
      (style["overflow"].empty() || !css::is_among(style.keyword("overflow"), {"visible", "auto"})))
    setting.windows.push_back({setting.transform.inverse(), port});
  setting.transform =
      setting.transform.of(view ? fitted(element, *view, port) : Transform::shift(port.x, port.y));
  setting.viewport = view.value_or(port);
  return true;
}

std::optional<Window> window_of(const pugi::xml_node& clip_path, const Setting& setting,
                                const css::StyleSheet& sheet, css::Effort& effort) {
  const pugi::xml_node shape = clip_path.first_child();
  if (local_name(clip_path) != "clipPath" || shape.next_sibling() || !is_shape(local_name(shape)) ||
      shape.attribute("rx") || shape.attribute("ry") ||
      !css::is_among(clip_path.attribute("clipPathUnits").value(), {"", "userSpaceOnUse"}))
    return std::nullopt;
  Transform transform = setting.transform;
  Style style;
  for (const pugi::xml_node& element : {clip_path, shape}) {
    style = Style(element, style, sheet, {effort});
    if (!style.doubt().empty() || style.keyword("clip-path") != "none" ||
        style.keyword("display") == "none" || style.keyword("visibility") != "visible")
      return std::nullopt;
    transform = transform.of(transform_of(element, style, setting.viewport, [&] {
      return bounds_of(element, style, setting.viewport);
    }));
  }
  const std::vector<Run> runs = outline_of(shape, style, setting.viewport);
  if (runs.size() != 1 || !is_upright_rectangle(runs[0]) || transform.determinant() == 0)
    return std::nullopt;
  return Window{transform.inverse(), Box::around(runs[0].points)};
}

Box bounds_of(const pugi::xml_node& element, const Style& style, const Box& viewport) {
  const std::string_view tag = local_name(element);
  bool is_plain = is_shape(tag);
  std::vector<Spot> points;
  if (is_plain)
    for (const Run& run : outline_of(element, style, viewport)) {
      is_plain = is_plain && (!run.curved || tag == "circle");
      points.insert(points.end(), run.points.begin(), run.points.end());
    }
  if (!is_plain) throw InputError("the transform-box 'fill-box' is read only for straight shapes");
  return points.empty() ? Box{0, 0, 0, 0} : Box::around(points);
}

}  // namespace fewest::svg
