#include "read/sheets/svg/space.hpp"

#include <algorithm>
#include <cmath>
#include <fewest/error.hpp>
#include <numbers>

#include "base/text.hpp"

namespace fewest::svg {
namespace {

using css::is_among;

Transform one_transform(std::string_view name, const std::vector<double>& v) {
  const auto radians = [&](std::size_t i) {
    return i < v.size() ? v[i] * std::numbers::pi / 180 : 0;
  };
  const double angle = radians(0);
  const Transform turn{std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
  if (name == "matrix" && v.size() == 6) return {v[0], v[1], v[2], v[3], v[4], v[5]};
  if (name == "rotate" && v.size() == 3)
    return Transform::shift(v[1], v[2]).of(turn).of(Transform::shift(-v[1], -v[2]));
  if (name == "translate3d" && v.size() == 3) return Transform::shift(v[0], v[1]);
  if (v.size() == 1 || v.size() == 2) {
    if (name == "translate") return Transform::shift(v[0], v.size() == 2 ? v[1] : 0);
    if (name == "scale") return {v[0], 0, 0, v.back()};
    if (name == "skew") return {1, std::tan(radians(1)), std::tan(angle)};
  }
  if (v.size() == 1) {
    if (name == "rotate" || name == "rotatez") return turn;
    if (name == "skewx") return {1, 0, std::tan(angle)};
    if (name == "skewy") return {1, std::tan(angle)};
    if (name == "translatex") return Transform::shift(v[0], 0);
    if (name == "translatey") return Transform::shift(0, v[0]);
    if (name == "translatez") return {};
    if (name == "scalex") return {v[0]};
    if (name == "scaley") return {1, 0, 0, v[0]};
  }
  throw InputError("the transform " + in_quotes(name) +
                   " is not known, or has the wrong count of numbers");
}

Transform attribute_transform(std::string_view text) {
  Transform transform;
  for (skip_separators(text); !text.empty() && trimmed(text) != "none"; skip_separators(text)) {
    const std::string_view name = trimmed(text.substr(0, text.find('(')));
    const auto call = css::take_call(text);
    if (!call) throw InputError("the transform " + in_quotes(text) + " is cut off");
    if (!is_among(name, {"matrix", "translate", "scale", "rotate", "skewX", "skewY"}))
      throw InputError("the transform " + in_quotes(name) + " is not known");
    transform = transform.of(one_transform(call->name, parse_numbers(call->arguments)));
  }
  return transform;
}

/// Unlike the attribute, CSS needs units, and a browser drops a transform without them.
Transform styled_transform(std::string_view name, const std::vector<std::string_view>& words,
                           const Box& box) {
  const bool moves = name.starts_with("translate");
  const bool turns = name.starts_with("rotate") || name.starts_with("skew");
  std::vector<double> numbers;
  for (const std::string_view word : words) {
    const auto given = css::parse_quantity(word);
    const bool fits = given && (moves || turns ? given->number == 0 || !given->unit.empty()
                                               : is_among(given->unit, {"", "%"}));
    if (!fits || (turns && !css::parse_degrees(word)))
      throw InputError(in_quotes(word) + " in the style's transform is not a number with its unit");
    const bool is_down = name == "translatey" || !numbers.empty();
    numbers.push_back(moves   ? parse_length(word, is_down ? box.height : box.width)
                      : turns ? *css::parse_degrees(word)
                              : given->number / (given->unit.empty() ? 1 : 100));
  }
  if (name == "rotate" && numbers.size() > 1) numbers.clear();
  return one_transform(name, numbers);
}

Spot origin_in(const Box& box, std::string_view text) {
  auto words = css::split(text, " \t\n");
  if (words.size() > 3) throw InputError(in_quotes(text) + " is not a transform's origin");
  words.resize(2, "center");
  if (is_among(words[0], {"top", "bottom"}) || is_among(words[1], {"left", "right"}))
    std::swap(words[0], words[1]);
  for (std::string_view& word : words)
    word = is_among(word, {"left", "top"})       ? "0"
           : is_among(word, {"right", "bottom"}) ? "100%"
           : word == "center"                    ? "50%"
                                                 : word;
  return {box.x + parse_length(words[0], box.width), box.y + parse_length(words[1], box.height)};
}

}  // namespace

Box Box::around(const std::vector<Spot>& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &Spot::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Spot::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

bool Box::is_known() const { return !std::isnan(width) && !std::isnan(height); }

Transform Transform::of(const Transform& inner) const {
  const Spot origin = apply({inner.e, inner.f});
  return {a * inner.a + c * inner.b,
          b * inner.a + d * inner.b,
          a * inner.c + c * inner.d,
          b * inner.c + d * inner.d,
          origin.x,
          origin.y};
}

Transform Transform::inverse() const {
  const double area = determinant();
  return Transform{d / area, -b / area, -c / area, a / area}.of(shift(-e, -f));
}

void skip_separators(std::string_view& text) {
  while (!text.empty() && (is_space(text.front()) || text.front() == ',')) text.remove_prefix(1);
}

std::optional<double> take_number(std::string_view& text) {
  skip_separators(text);
  std::string_view rest = text.substr(text.starts_with('+') ? 1 : 0);
  const auto number = take_real(rest);
  if (!number || !std::isfinite(*number)) return std::nullopt;
  text = rest;
  return number;
}

std::vector<double> parse_numbers(std::string_view text) {
  std::vector<double> numbers;
  while (const auto number = take_number(text)) numbers.push_back(*number);
  if (!text.empty()) throw InputError(in_quotes(text) + " is not a number");
  return numbers;
}

std::optional<double> pixels_in(std::string_view unit) {
  using Unit = std::pair<std::string_view, double>;
  for (const auto& [name, size] : {Unit{"", 1},
                                   {"px", 1},
                                   {"in", 96},
                                   {"cm", 96 / 2.54},
                                   {"mm", 96 / 25.4},
                                   {"q", 24 / 25.4},
                                   {"pt", 96 / 72.0},
                                   {"pc", 16}})
    if (unit == name) return size;
  return std::nullopt;
}

double parse_length(std::string_view text, double whole) {
  if (trimmed(text).empty()) return 0;
  const auto length = css::parse_quantity(text);
  if (length && length->unit == "%") {
    if (length->number == 0) return 0;
    if (!std::isnan(whole)) return length->number * whole / 100;
    throw InputError(in_quotes(text) + " depends on the window's size: give the svg a viewBox");
  }
  const auto size = length ? pixels_in(length->unit) : std::nullopt;
  if (!size) throw InputError(in_quotes(text) + " is not a coordinate in a fixed unit");
  return length->number * *size;
}

double length_of(const pugi::xml_node& element, const Style& style, const char* name,
                 double whole) {
  const std::string_view text = style[name].empty() ? element.attribute(name).value() : style[name];
  return text == "auto" ? 0 : parse_length(text, whole);
}

Transform transform_of(const pugi::xml_node& element, const Style& style, const Box& viewport,
                       const std::function<Box()>& bounds) {
  const std::string_view attribute = element.attribute("transform").value();
  if (attribute.empty() && style["transform"].empty() && style["translate"].empty() &&
      style["rotate"].empty() && style["scale"].empty())
    return {};
  const std::string kind = style.keyword("transform-box");
  if (!is_among(kind, {"view-box", "fill-box"}))
    throw InputError("the transform-box " + in_quotes(kind) + " is not understood");
  const Box box = kind == "fill-box" ? bounds() : Box{0, 0, viewport.width, viewport.height};
  Transform transform;
  for (const std::string_view name : {"translate", "rotate", "scale"})
    if (const std::string value = style.keyword(name); value != "none")
      transform = transform.of(styled_transform(name, css::split(value, " \t\n"), box));
  if (style["transform"].empty()) transform = transform.of(attribute_transform(attribute));
  const std::string list = style.keyword("transform");
  for (std::string_view rest = list; !rest.empty() && list != "none";) {
    const auto call = css::take_call(rest);
    if (!call) throw InputError("the transform " + in_quotes(rest) + " is cut off");
    transform = transform.of(styled_transform(call->name, css::split(call->arguments, ","), box));
  }
  const Spot origin = origin_in(box, style.keyword("transform-origin"));
  return Transform::shift(origin.x, origin.y)
      .of(transform)
      .of(Transform::shift(-origin.x, -origin.y));
}

std::optional<Box> view_box_of(const pugi::xml_node& element) {
  const std::string_view text = element.attribute("viewBox").value();
  const std::vector<double> v = parse_numbers(text);
  if (v.empty()) return std::nullopt;
  if (v.size() != 4 || v[2] <= 0 || v[3] <= 0)
    throw InputError("the viewBox " + in_quotes(text) + " is not a corner and two sizes above 0");
  return Box{v[0], v[1], v[2], v[3]};
}

Transform fitted(const pugi::xml_node& element, const Box& view, const Box& port) {
  const std::string_view text = element.attribute("preserveAspectRatio").value();
  std::string_view rest = trimmed(text).empty() ? "xMidYMid" : text;
  const std::string_view align = take_word(rest);
  const std::string_view fit = trimmed(rest);
  const bool stretches = align == "none";
  if (!is_among(fit, {"", "meet", "slice"}) ||
      !(stretches || (is_among(align.substr(0, 4), {"xMin", "xMid", "xMax"}) &&
                      is_among(align.substr(4), {"YMin", "YMid", "YMax"}))))
    throw InputError("the preserveAspectRatio " + in_quotes(text) + " is not understood");
  double across = port.width / view.width;
  double down = port.height / view.height;
  if (!stretches) across = down = fit == "slice" ? std::max(across, down) : std::min(across, down);
  const auto share = [&](std::size_t at) {
    return stretches || align.substr(at, 3) == "Min" ? 0 : align.substr(at, 3) == "Mid" ? 0.5 : 1;
  };
  return Transform::shift(port.x + share(1) * (port.width - across * view.width),
                          port.y + share(5) * (port.height - down * view.height))
      .of({across, 0, 0, down})
      .of(Transform::shift(-view.x, -view.y));
}

}  // namespace fewest::svg
