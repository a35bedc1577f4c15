#include "io/sheets/svg_values.hpp"

#include <algorithm>
#include <cmath>
#include <fewest/error.hpp>
#include <numbers>

#include "core/text.hpp"

namespace fewest::svg {
namespace {

Transform one_transform(std::string_view name, const std::vector<double>& v) {
  const double angle = v.empty() ? 0 : v[0] * std::numbers::pi / 180;
  const Transform turn{std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
  const bool one_or_two = v.size() == 1 || v.size() == 2;
  if (name == "matrix" && v.size() == 6) return {v[0], v[1], v[2], v[3], v[4], v[5]};
  if (name == "translate" && one_or_two) return Transform::shift(v[0], v.size() == 2 ? v[1] : 0);
  if (name == "scale" && one_or_two) return {v[0], 0, 0, v.back()};
  if (name == "rotate" && v.size() == 1) return turn;
  if (name == "rotate" && v.size() == 3)
    return Transform::shift(v[1], v[2]).of(turn).of(Transform::shift(-v[1], -v[2]));
  if (name == "skewX" && v.size() == 1) return {1, 0, std::tan(angle)};
  if (name == "skewY" && v.size() == 1) return {1, std::tan(angle)};
  throw InputError("the transform " + in_quotes(name) +
                   " is not known, or has the wrong count of numbers");
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, std::string_view marks) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(marks), text.size());
    if (const auto part = trimmed(text.substr(0, end)); !part.empty()) parts.push_back(part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty())
    if (take_word(words) == word) return true;
  return false;
}

void skip_separators(std::string_view& text) {
  while (!text.empty() && (is_space(text.front()) || text.front() == ',')) text.remove_prefix(1);
}

double take_number(std::string_view& text) {
  skip_separators(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  const std::string_view start = text;
  const auto number = take_real(text);
  if (!number || !std::isfinite(*number))
    throw InputError("expected a number, but found " + in_quotes(start));
  return *number;
}

std::vector<double> parse_numbers(std::string_view text) {
  std::vector<double> numbers;
  for (skip_separators(text); !text.empty(); skip_separators(text))
    numbers.push_back(take_number(text));
  return numbers;
}

double parse_fraction(std::string_view text, double whole) {
  return std::clamp(parse_length(text, whole) / whole, 0.0, 1.0);
}

double parse_length(std::string_view text, std::optional<double> whole) {
  std::string_view unit = trimmed(text);
  const double number = unit.empty() ? 0 : take_number(unit);
  if (unit == "%" && (whole || number == 0)) return number * whole.value_or(0) / 100;
  using Unit = std::pair<std::string_view, double>;
  for (const auto& [name, pixels] : {Unit{"", 1},
                                     {"px", 1},
                                     {"in", 96},
                                     {"cm", 96 / 2.54},
                                     {"mm", 96 / 25.4},
                                     {"pt", 96 / 72.0},
                                     {"pc", 16}})
    if (unit == name) return number * pixels;
  throw InputError(in_quotes(text) + " is not a length in a fixed unit");
}

Transform Transform::of(const Transform& inner) const {
  const Spot origin = apply({inner.e, inner.f});
  const Spot across = Transform{a, b, c, d}.apply({inner.a, inner.b});
  const Spot down = Transform{a, b, c, d}.apply({inner.c, inner.d});
  return {across.x, across.y, down.x, down.y, origin.x, origin.y};
}

Transform parse_transform(std::string_view text) {
  Transform transform;
  for (skip_separators(text); !text.empty() && text != "none"; skip_separators(text)) {
    const std::size_t open = text.find('(');
    const std::size_t close = text.find(')', open);
    if (close == std::string_view::npos)
      throw InputError("the transform " + in_quotes(text) + " is cut off");
    const std::vector<double> numbers = parse_numbers(text.substr(open + 1, close - open - 1));
    transform = transform.of(one_transform(trimmed(text.substr(0, open)), numbers));
    text.remove_prefix(close + 1);
  }
  return transform;
}

}  // namespace fewest::svg
