// A crease pattern as its file draws it: loose segments in a plane, x to the right and y down, seen
// from the side on which the valleys are valleys.
#pragma once

#include <cstdint>
#include <fewest/sheet.hpp>
#include <optional>
#include <string>
#include <vector>

namespace fewest::pattern {

struct Spot {
  double x = 0;
  double y = 0;
};

/// A `flat` line is drawn, but not folded.
enum class Stroke : std::uint8_t { border, mountain, valley, flat, unassigned, cut };

constexpr bool is_crease(Stroke stroke) {
  return stroke == Stroke::mountain || stroke == Stroke::valley || stroke == Stroke::unassigned;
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
  /// Why something that may have been a crease was left out, with its place; else empty.
  std::string left_out = {};
  std::optional<Unit> unit = {};
  /// Its writer is known to keep every digit.
  bool is_unrounded = false;
};

/// Throws InputError, with the place, for a drawing that is no rectangle with a full grid of
/// creases. Without an `allowance`, it asks about sizes that may differ only by rounding.
Sheet sheet_from_drawing(const Drawing& drawing, const std::optional<std::string>& allowance);

}  // namespace fewest::pattern
