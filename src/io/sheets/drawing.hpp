// A crease pattern as its file draws it: loose segments in a plane, x to the right and y down, seen
// from the side on which the valleys are valleys.
#pragma once

#include <complex>

#include "io/node.hpp"

namespace fewest::pattern {

using Spot = std::complex<double>;

/// Twice the area of the triangle between the two and 0, with its sign.
inline double cross(Spot a, Spot b) { return (std::conj(a) * b).imag(); }
/// Positive where the corners run clockwise.
double area_of(std::span<const Spot> corners);

/// A `flat` line is drawn, but not folded.
enum class Stroke : std::uint8_t { flat, border, mountain, valley, unassigned, cut };

constexpr bool is_crease(Stroke stroke) {
  return stroke >= Stroke::mountain && stroke != Stroke::cut;
}

struct Segment {
  Spot from;
  Spot to;
  Stroke stroke;
  /// Where the file has it: "edge 7", "line 12".
  std::string place;
  /// Meant for less than 180 degrees.
  bool partial = false;
};

struct Drawing {
  std::vector<Segment> segments;
  /// The file's own y is the negative of ours, which matters to messages only.
  bool y_is_up = false;
  /// Its writer is known to keep every digit.
  bool is_unrounded = false;
  /// Why something that may have been a crease was left out, with its place; else empty.
  std::string left_out = {};
  std::optional<Unit> unit = {};
};

/// Throws InputError, with the place, for a drawing that is no rectangle with a full grid of
/// creases. Without an `allowance`, it asks about sizes that may differ only by rounding.
Sheet sheet_from_drawing(const Drawing& drawing, const std::optional<std::string>& allowance);

/// One value for each run of values that lie within `tolerance` of the run's first, in order.
std::vector<double> distinct_values(std::vector<double> values, double tolerance);
std::size_t nearest_index(const std::vector<double>& sorted, double value);
/// Positive sizes as the short decimals that they are meant to be. Those within `noise` of each
/// other become exactly equal.
std::vector<Length> snapped_sizes(const std::vector<double>& sizes, double noise);
/// Sizes just outside the tolerance may be coarse rounding, which can change the answer.
void ask_if_nearly_equal(std::vector<Length> sizes, double tolerance, std::string_view noun);

/// `pattern` picks one of several crease patterns, from 0.
Drawing read_fold(const Node& root, std::optional<std::size_t> pattern);
bool looks_like_cp(std::string_view text);
Drawing read_cp(std::string_view text);
Drawing read_svg(std::string_view text);
/// A map's strings, one a line, bare or drawn with `X` panels between the letters.
Sheet read_map(const std::string& given);

}  // namespace fewest::pattern
