#include "io/sheets/frame.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <fewest/error.hpp>
#include <numbers>
#include <numeric>
#include <utility>

namespace fewest::pattern {
namespace {

/// Of the sheet's longer side. Drawing programs keep about five digits.
constexpr double relative_tolerance = 1e-4;

double length_of(const Segment& segment) {
  return std::hypot(segment.to.x - segment.from.x, segment.to.y - segment.from.y);
}

/// The simplest fraction within `slack` of `value`, by continued fractions: its denominator.
double denominator_near(double value, double slack) {
  double previous = 0;
  double denominator = 1;
  for (double rest = value - std::floor(value);
       std::abs(value * denominator - std::round(value * denominator)) > slack * denominator &&
       rest > 0;
       rest -= std::floor(rest)) {
    rest = 1 / rest;
    previous = std::exchange(denominator, std::floor(rest) * denominator + previous);
  }
  return denominator;
}

Length shortest_decimal(double value, double slack) {
  constexpr int most_places = 18;
  int places = 0;
  while (places < most_places &&
         std::abs(std::round(value * std::pow(10.0, places)) / std::pow(10.0, places) - value) >
             slack)
    ++places;
  return Length::parse(fmt::format("{:.{}f}", value, places));
}

/// Sizes such as 1/3 and 2/3 must still add up once they are decimals, or a flap would overshoot a
/// crease by a rounding error. So sizes that are all small multiples of one unit are made so
/// exactly.
std::vector<Length> as_decimals(const std::vector<double>& sizes, double slack) {
  constexpr double most_parts = 64;
  double parts = 1;
  for (const double size : sizes)
    if (parts <= most_parts)
      parts = static_cast<double>(
          std::lcm(std::llround(parts),
                   std::llround(std::min(
                       denominator_near(size / sizes[0], slack * (1 + size / sizes[0]) / sizes[0]),
                       2 * most_parts))));
  const double unit = sizes[0] / parts;
  const bool commensurate = parts <= most_parts && unit > 100 * slack && sizes.back() / unit < 1e4;
  std::vector<Length> lengths;
  for (const double size : sizes)
    lengths.push_back(
        commensurate ? shortest_decimal(unit, slack / parts).scaled(std::llround(size / unit), 1)
                     : shortest_decimal(size, slack));
  return lengths;
}

}  // namespace

Frame::Frame(const Drawing& drawing) : y_is_up_(drawing.y_is_up) {
  // Where all four sides are marked as creases, the creases must tell the angle.
  const bool has_border =
      std::ranges::count(drawing.segments, Stroke::border, &Segment::stroke) > 0;
  const auto guides = [&](const Segment& segment) {
    return has_border ? segment.stroke == Stroke::border : segment.stroke != Stroke::flat;
  };
  const Segment* longest = nullptr;
  for (const Segment& segment : drawing.segments) {
    constexpr double largest = 1e11;
    for (const double coordinate : {segment.from.x, segment.from.y, segment.to.x, segment.to.y})
      if (!(std::abs(coordinate) < largest))
        throw InputError("a coordinate is not a number below 10^11", segment.place);
    if (guides(segment) && (!longest || length_of(segment) > length_of(*longest)))
      longest = &segment;
  }
  constexpr double smallest = 1e-9;
  if (!longest || length_of(*longest) < smallest)
    throw InputError("the pattern has no border, so the sheet's outline is not known");

  // One short piece of border gives a noisy angle, so all pieces that are nearly parallel to an
  // edge vote.
  constexpr double quarter_turn = std::numbers::pi / 2;
  constexpr double nearly_parallel = 0.02;
  const auto angle_of = [](const Segment& s) {
    return std::atan2(s.to.y - s.from.y, s.to.x - s.from.x);
  };
  const double rough = std::remainder(angle_of(*longest), quarter_turn);
  double weight = 0;
  double correction = 0;
  for (const Segment& segment : drawing.segments)
    if (const double off = std::remainder(angle_of(segment) - rough, quarter_turn);
        guides(segment) && std::abs(off) < nearly_parallel) {
      weight += length_of(segment);
      correction += off * length_of(segment);
    }
  cosine_ = std::cos(rough + correction / weight);
  sine_ = std::sin(rough + correction / weight);

  for (const Axis axis : both_axes) {
    std::vector<double> reach;
    for (const Segment& segment : drawing.segments)
      if (guides(segment) ||
          (segment.stroke != Stroke::flat && length_of(segment) > length_of(*longest)))
        reach.insert(reach.end(), {upright(segment.from)[axis], upright(segment.to)[axis]});
    tolerance_ = std::max(tolerance_,
                          relative_tolerance * (std::ranges::max(reach) - std::ranges::min(reach)));
  }
}

std::string Frame::name(Spot spot) const {
  const auto tidy = [&](double value) { return std::abs(value) < tolerance_ ? 0 : value; };
  return fmt::format("({:.6g}, {:.6g})", tidy(spot.x), tidy(y_is_up_ ? -spot.y : spot.y));
}

std::string Frame::name_upright(Axis axis, double across, double along) const {
  const auto [x, y] = axis == vertical ? std::pair(across, along) : std::pair(along, across);
  return name({x * cosine_ - y * sine_, x * sine_ + y * cosine_});
}

std::vector<double> distinct_values(std::vector<double> values, double tolerance) {
  std::ranges::sort(values);
  std::vector<double> distinct;
  for (auto first = values.begin(); first != values.end();) {
    const auto end = std::upper_bound(first, values.end(), *first + tolerance);
    distinct.push_back(*first + std::accumulate(first, end, 0.0, [&](double sum, double value) {
                                  return sum + (value - *first);
                                }) / static_cast<double>(end - first));
    first = end;
  }
  return distinct;
}

std::size_t nearest_index(const std::vector<double>& sorted, double value) {
  const std::size_t after = std::ranges::lower_bound(sorted, value) - sorted.begin();
  return after == sorted.size() || (after > 0 && value - sorted[after - 1] < sorted[after] - value)
             ? after - 1
             : after;
}

std::vector<Length> snapped_sizes(const std::vector<double>& sizes, double noise) {
  const std::vector<double> distinct = distinct_values(sizes, noise);
  const std::vector<Length> decimals = as_decimals(distinct, noise / 32);
  std::vector<Length> snapped;
  for (const double size : sizes) snapped.push_back(decimals[nearest_index(distinct, size)]);
  return snapped;
}

}  // namespace fewest::pattern
