// Numbers, lengths, transforms, and the outlines of shapes and paths.
#include <numbers>

#include "io/sheets/svg.hpp"

namespace fewest::svg {
namespace {

/// Passes over separators, and says whether anything is left.
bool has_more(std::string_view& text) {
  while (!text.empty() && (is_space(text[0]) || text[0] == ',')) text.remove_prefix(1);
  return !text.empty();
}

double take_number(std::string_view& text) {
  if (has_more(text)) take_prefix(text, "+");
  const std::string_view start = text;
  const double number = take_real(text).value_or(NAN);
  if (!std::isfinite(number)) refuse("expected a number, but found {}", in_quotes(start));
  return number;
}

Transform one_transform(std::string_view name, const std::vector<double>& v) {
  const double angle = v.empty() ? 0 : v[0] * std::numbers::pi / 180;
  const Spot turn = std::polar(1.0, angle);
  const Spot centre = v.size() == 3 ? Spot(v[1], v[2]) : 0;
  const bool one_or_two = v.size() == 1 || v.size() == 2;
  if (name == "matrix" && v.size() == 6) return {{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
  if (name == "translate" && one_or_two) return {.origin = {v[0], v.size() == 2 ? v[1] : 0}};
  if (name == "scale" && one_or_two) return {v[0], {0, v.back()}};
  if (name == "rotate" && (v.size() == 1 || v.size() == 3))
    return {turn, turn * Spot(0, 1), centre - turn * centre};
  if (name == "skewX" && v.size() == 1) return {1, {std::tan(angle), 1}};
  if (name == "skewY" && v.size() == 1) return {{1, std::tan(angle)}};
  refuse("the transform {} is not known, or has the wrong count of numbers", in_quotes(name));
}

/// Rounding may have moved a control point off the line by a thousandth of the curve's length.
bool lies_between(Spot control, Spot from, Spot to) {
  const Spot share = from == to ? Spot(control == from ? 0 : 2) : (control - from) / (to - from);
  return std::abs(share.imag()) <= 1e-3 && std::abs(share.real() - 0.5) <= 0.501;
}

struct PathReader {
  std::string_view text;
  std::vector<Run> runs = {};
  Spot at = 0, control = 0;
  char previous = 0;

  std::vector<Run> read() {
    char command = 0;
    for (std::size_t count = 1; has_more(text); ++count) {
      limits::require_at_most(count, most_points, "points or more");
      if (is_letter(text[0])) command = std::exchange(text, text.substr(1))[0];
      const auto kind = static_cast<char>(command & ~' ');
      if (!contains(runs.empty() ? "M" : "MLHVZCSQTA", kind))
        refuse("the path lacks a command before {}", in_quotes(text));
      follow(kind, command == kind ? 0 : at);
      previous = kind;
      if (kind == 'M' || kind == 'Z') command = kind == 'Z' ? '\0' : command == kind ? 'L' : 'l';
    }
    std::erase_if(runs, [](const Run& run) { return run.points.size() < 2; });
    return std::move(runs);
  }

  void follow(char kind, Spot origin) {
    const auto spot = [&] { return origin + Spot{take_number(text), take_number(text)}; };
    if (kind == 'M') at = spot();
    if (kind == 'M' || previous == 'Z') runs.push_back({{at}});
    if (kind == 'M') return;
    std::vector<Spot> controls;
    if (kind == 'S' || kind == 'T')
      controls = {contains(kind == 'S' ? "CS" : "QT", previous) ? 2.0 * at - control : at};
    if (kind == 'C') controls.push_back(spot());
    if (contains("CSQ", kind)) controls.push_back(spot());
    if (!controls.empty()) control = controls.back();
    const double radius = kind == 'A' ? take_arc_radius() : 0;
    Run& run = runs.back();
    const Spot to = kind == 'Z'   ? run.points[0]
                    : kind == 'H' ? Spot(origin.real() + take_number(text), at.imag())
                    : kind == 'V' ? Spot(at.real(), origin.imag() + take_number(text))
                                  : spot();
    // An arc is a dot or a fault, so a rough box around it will do.
    for (const Spot way : {Spot(-1), Spot(1), Spot(0, -1), Spot(0, 1)})
      if (radius > 0) controls.push_back((at + to) / 2.0 + radius * way);
    if (!all_of(controls, [&](Spot one) { return lies_between(one, at, to); })) {
      run.curved = true;
      run.points.insert(run.points.end(), controls.begin(), controls.end());
    }
    run.points.push_back(at = to);
  }

  double take_arc_radius() {
    const auto [least, radius] =
        std::minmax({std::abs(take_number(text)), std::abs(take_number(text))});
    take_number(text);
    // The two flags are one digit each, and need no separator.
    for (int flag = 0; flag < 2; ++flag)
      if (!has_more(text) || (!take_prefix(text, "0") && !take_prefix(text, "1")))
        refuse("the path lacks a 0 or 1 before {}", in_quotes(text));
    return least == 0 ? 0 : radius;
  }
};

}  // namespace

std::vector<double> parse_numbers(std::string_view text) {
  std::vector<double> numbers;
  while (has_more(text)) numbers.push_back(take_number(text));
  return numbers;
}

double parse_length(std::string_view text, std::optional<double> whole) {
  constexpr std::array<std::string_view, 7> units{"", "px", "in", "cm", "mm", "pt", "pc"};
  constexpr std::array<double, 7> pixels{1, 1, 96, 96 / 2.54, 96 / 25.4, 96 / 72.0, 16};
  std::string_view unit = trimmed(text);
  const double number = unit.empty() ? 0 : take_number(unit);
  if (unit == "%" && (whole || number == 0)) return number * whole.value_or(0) / 100;
  if (!is_in(units, unit)) refuse("{} is not a length in a fixed unit", in_quotes(text));
  return number * pixels[index_in(units, unit)];
}

Transform parse_transform(std::string_view text) {
  Transform transform;
  while (has_more(text) && text != "none") {
    if (text.find(')', text.find('(')) == nowhere)
      refuse("the transform {} is cut off", in_quotes(text));
    const std::string_view name = trimmed(take_up_to(text, '('));
    transform = transform * one_transform(name, parse_numbers(take_up_to(text, ')')));
  }
  return transform;
}

Spot spot_in(const Element& element, const char* x, const char* y, const Viewport& viewport) {
  return {parse_length(attribute(element, x), viewport[0]),
          parse_length(attribute(element, y), viewport[1])};
}

std::vector<Run> outline_of(const Element& element, const Viewport& viewport) {
  const std::string_view tag = element.name();
  const auto spot = [&](const char* x, const char* y) { return spot_in(element, x, y, viewport); };
  if (tag == "path") return PathReader{attribute(element, "d")}.read();
  if (tag == "line") return {{{spot("x1", "y1"), spot("x2", "y2")}}};
  const Spot radii = tag == "circle" ? spot("r", "r") : spot("rx", "ry");
  const double r = std::max(radii.real(), radii.imag());
  if (tag == "rect") {
    const Spot corner = spot("x", "y");
    const Spot size = spot("width", "height");
    if (size.real() <= 0 || size.imag() <= 0) return {};
    return {{{corner, corner + size.real(), corner + size, corner + size - size.real(), corner},
             r > 0}};
  }
  if (const Spot c = spot("cx", "cy"); tag == "circle" || tag == "ellipse")
    return std::vector(r > 0 ? 1 : 0,
                       Run{{c + r, c + Spot(0, r), c - r, c - Spot(0, r), c + r}, true});
  const std::string points(trimmed(attribute(element, "points")));
  if (parse_numbers(points).size() % 2 != 0) refuse("the last point lacks its second coordinate");
  return PathReader{points.empty() ? "" : "M" + points + (tag == "polygon" ? "Z" : "")}.read();
}

}  // namespace fewest::svg
