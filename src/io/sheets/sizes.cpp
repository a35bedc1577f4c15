// From measured sizes to the exact ones that are meant.
#include "io/sheets/drawing.hpp"

namespace fewest::pattern {
namespace {

/// The simplest fraction within `slack` of `value`, by continued fractions: its denominator.
double denominator_near(double value, double slack) {
  double previous = 0;
  double denominator = 1;
  for (double rest = value - std::floor(value);
       rest > 0 && std::abs(std::remainder(value * denominator, 1)) > slack * denominator;
       rest -= std::floor(rest)) {
    rest = 1 / rest;
    previous = std::exchange(denominator, std::floor(rest) * denominator + previous);
  }
  return denominator;
}

Length shortest_decimal(double value, double slack) {
  for (int places = 0;; ++places)
    if (const std::string text = fmt::format("{:.{}f}", value, places);
        places == 18 || std::abs(*parse_real(text) - value) <= slack)
      return Length::parse(text);
}

}  // namespace

std::vector<double> distinct_values(std::vector<double> values, double tolerance) {
  std::ranges::sort(values);
  std::vector<double> distinct;
  for (auto first = values.begin(), end = first; first != values.end(); first = end) {
    double excess = 0;
    for (; end != values.end() && *end <= *first + tolerance; ++end) excess += *end - *first;
    distinct.push_back(*first + excess / static_cast<double>(end - first));
  }
  return distinct;
}

std::size_t nearest_index(const std::vector<double>& sorted, double value) {
  const std::size_t after =
      std::lower_bound(sorted.begin(), sorted.end() - 1, value) - sorted.begin();
  return after > 0 && value - sorted[after - 1] < sorted[after] - value ? after - 1 : after;
}

std::vector<Length> snapped_sizes(const std::vector<double>& sizes, double noise) {
  const std::vector<double> distinct = distinct_values(sizes, noise);
  const double slack = noise / 32;
  // Sizes such as 1/3 and 2/3 must still add up once they are decimals, or a flap would overshoot a
  // crease by a rounding error. So sizes that are all small multiples of one unit are made so
  // exactly.
  constexpr int most_parts = 64;
  int parts = 1;
  for (const double size : distinct)
    if (const double ratio = size / distinct[0]; parts <= most_parts)
      parts = std::lcm(
          parts, int(std::min(denominator_near(ratio, slack * (1 + ratio) / distinct[0]), 128.0)));
  const double unit = distinct[0] / parts;
  const bool are_multiples =
      parts <= most_parts && unit > 100 * slack && distinct.back() / unit < 1e4;
  const std::vector<Length> decimals = mapped(distinct, [&](double size) {
    return are_multiples
               ? shortest_decimal(unit, slack / parts).scaled(std::llround(size / unit), 1)
               : shortest_decimal(size, slack);
  });
  return mapped(sizes, [&](double size) { return decimals[nearest_index(distinct, size)]; });
}

void ask_if_nearly_equal(std::vector<Length> sizes, double tolerance, std::string_view noun) {
  std::ranges::sort(sizes);
  // Sizes as short as 99.5 show their last place, and rounding parts them by only one of those.
  double last_place = 1;
  for (const Length size : sizes)
    if (const std::string text = size.text(); contains(text, '.'))
      last_place = std::min(last_place, std::pow(0.1, text.size() - text.find('.') - 1));
  const double rounding =
      std::min(20 * tolerance, last_place >= tolerance ? 1.5 * last_place : HUGE_VAL);
  const auto is_near = [&](Length a, Length b) {
    return (b - a).approximate() < std::min(rounding, a.approximate() / 50);
  };
  const auto close = std::ranges::adjacent_find(
      sizes, [&](Length a, Length b) { return a != b && is_near(a, b); });
  if (close == sizes.end()) return;
  // The allowance must span all the sizes that rounding may have made of one.
  const Length last = find_if_not(sizes, [&](Length size) { return is_near(*close, size); })[-1];
  ask(fmt::format("the {} {} and {} may differ only by rounding", noun, close->text(), last.text()),
      {{"they are equal", {"allowance=" + (last - *close).text()}},
       {"they differ", {"allowance=0"}}});
}

}  // namespace fewest::pattern
