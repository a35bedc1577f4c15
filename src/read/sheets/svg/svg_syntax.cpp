#include "read/sheets/svg/svg_syntax.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "read/bytes/lines.hpp"

namespace fewest::pattern {
namespace {

void skip_separators(std::string_view& text) {
  while (!text.empty() && (is_space(text.front()) || text.front() == ',')) text.remove_prefix(1);
}

/// Numbers may touch, as in "1-2.5.5".
std::optional<double> take_number(std::string_view& text) {
  skip_separators(text);
  if (text.empty() || is_letter(text.front())) return std::nullopt;
  std::string_view rest = text.substr(text.starts_with('+') ? 1 : 0);
  const auto number = take_real(rest);
  if (number) text = rest;
  return number;
}

Transform one_transform(std::string_view name, const std::vector<double>& v) {
  const double angle = v.empty() ? 0 : v[0] * std::numbers::pi / 180;
  const Transform turn{std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
  if (name == "matrix" && v.size() == 6) return {v[0], v[1], v[2], v[3], v[4], v[5]};
  if (name == "translate" && !v.empty() && v.size() <= 2)
    return {1, 0, 0, 1, v[0], v.size() == 2 ? v[1] : 0};
  if (name == "scale" && !v.empty() && v.size() <= 2) return {v[0], 0, 0, v.back()};
  if (name == "rotate" && v.size() == 1) return turn;
  if (name == "rotate" && v.size() == 3)
    return Transform{1, 0, 0, 1, v[1], v[2]}.of(turn).of({1, 0, 0, 1, -v[1], -v[2]});
  if (name == "skewX" && v.size() == 1) return {1, 0, std::tan(angle)};
  if (name == "skewY" && v.size() == 1) return {1, std::tan(angle)};
  throw InputError("the transform " + in_quotes(name) +
                   " is not known, or has the wrong count of numbers");
}

/// Red, green and blue from 0 to 1.
std::optional<std::array<double, 3>> parse_colour(const std::string& colour) {
  using Named = std::pair<std::string_view, std::array<double, 3>>;
  for (const auto& [name, parts] : {Named{"black", {0, 0, 0}},
                                    {"red", {1, 0, 0}},
                                    {"blue", {0, 0, 1}},
                                    {"green", {0, 1, 0}},
                                    {"lime", {0, 1, 0}},
                                    {"yellow", {1, 1, 0}},
                                    {"magenta", {1, 0, 1}},
                                    {"fuchsia", {1, 0, 1}}})
    if (colour == name) return parts;
  std::array<double, 3> parts{};
  if (colour.starts_with('#') && colour.size() >= 4) {
    const std::size_t digits = colour.size() >= 7 ? 2 : 1;
    for (std::size_t i = 0; i < 3; ++i) {
      int part = 0;
      if (std::from_chars(&colour[1 + i * digits], &colour[1 + (i + 1) * digits], part, 16).ec !=
          std::errc())
        return std::nullopt;
      parts[i] = part / (digits == 2 ? 255.0 : 15.0);
    }
    return parts;
  }
  if (!colour.starts_with("rgb")) return std::nullopt;
  std::string_view rest = std::string_view(colour).substr(colour.find('(') + 1);
  for (double& part : parts) {
    const auto number = take_number(rest);
    if (!number) return std::nullopt;
    part = *number / (rest.starts_with('%') ? 100 : 255);
    if (rest.starts_with('%')) rest.remove_prefix(1);
  }
  return parts;
}

}  // namespace

Transform Transform::of(const Transform& inner) const {
  const Spot origin = apply({inner.e, inner.f});
  return {a * inner.a + c * inner.b,
          b * inner.a + d * inner.b,
          a * inner.c + c * inner.d,
          b * inner.c + d * inner.d,
          origin.x,
          origin.y};
}

std::vector<double> parse_numbers(std::string_view text) {
  std::vector<double> numbers;
  while (const auto number = take_number(text)) numbers.push_back(*number);
  if (!text.empty()) throw InputError(in_quotes(text) + " is not a number");
  return numbers;
}

double parse_coordinate(std::string_view text) {
  using Unit = std::pair<std::string_view, double>;
  std::string_view rest = trimmed(text);
  if (rest.empty()) return 0;
  const auto number = take_number(rest);
  for (const auto& [unit, size] : {Unit{"", 1},
                                   {"px", 1},
                                   {"in", 96},
                                   {"cm", 96 / 2.54},
                                   {"mm", 96 / 25.4},
                                   {"pt", 96 / 72.0},
                                   {"pc", 16}})
    if (number && rest == unit) return *number * size;
  throw InputError(in_quotes(text) + " is not a coordinate in a fixed unit");
}

Transform parse_transform(std::string_view text) {
  Transform transform;
  for (skip_separators(text); !text.empty() && text != "none"; skip_separators(text)) {
    const std::size_t open = text.find('(');
    const std::size_t close = text.find(')', open);
    if (close == std::string_view::npos)
      throw InputError("the transform " + in_quotes(text) + " is cut off");
    transform = transform.of(one_transform(trimmed(text.substr(0, open)),
                                           parse_numbers(text.substr(open + 1, close - open - 1))));
    text.remove_prefix(close + 1);
  }
  return transform;
}

Strokes parse_path(std::string_view text) {
  Strokes strokes;
  Spot at;
  Spot start;
  char command = 0;
  for (skip_separators(text); !text.empty(); skip_separators(text)) {
    if (is_letter(text.front())) {
      command = text.front();
      text.remove_prefix(1);
    }
    const bool relative = command >= 'a';
    const char kind = static_cast<char>(relative ? command - 'a' + 'A' : command);
    const auto coordinate = [&](double current) {
      const auto number = take_number(text);
      if (!number) throw InputError("the path lacks a number before " + in_quotes(text));
      return *number + (relative ? current : 0);
    };
    if (std::string_view("CSQTA").find(kind) != std::string_view::npos)
      throw InputError("the path has a curve, and only straight creases can be folded");
    if (std::string_view("MLHVZ").find(kind) == std::string_view::npos)
      throw InputError("the path lacks a command before " + in_quotes(text));
    const Spot next = kind == 'Z' ? start
                                  : Spot{kind == 'V' ? at.x : coordinate(at.x),
                                         kind == 'H' ? at.y : coordinate(at.y)};
    if (kind == 'M')
      start = next;
    else
      strokes.emplace_back(at, next);
    at = next;
    if (kind == 'M') command = relative ? 'l' : 'L';
    if (kind == 'Z') command = 0;
  }
  return strokes;
}

/// Print colours come out a little off, so each part need only be near its end of the range.
std::optional<Stroke> stroke_for_colour(std::string_view colour) {
  const auto parts = parse_colour(lower_case(colour));
  if (!parts || std::ranges::any_of(*parts, [](double part) { return part > 0.25 && part < 0.75; }))
    return std::nullopt;
  constexpr std::array strokes{Stroke::border,   Stroke::valley,     Stroke::cut,  Stroke::flat,
                               Stroke::mountain, Stroke::unassigned, Stroke::flat, Stroke::flat};
  std::size_t index = 0;
  for (const double part : *parts) index = 2 * index + (part > 0.5 ? 1 : 0);
  return strokes[index];
}

}  // namespace fewest::pattern
