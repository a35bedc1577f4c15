// A crease pattern as its file draws it: loose segments in a plane, x to the right and y down, seen
// from the side on which the valleys are valleys.
#pragma once

#include <cstdint>
#include <fewest/sheet.hpp>
#include <set>
#include <string>
#include <vector>

namespace fewest::pattern {

struct Spot {
  double x = 0;
  double y = 0;
};

/// A `flat` line is drawn, but not folded.
enum class Stroke : std::uint8_t { border, mountain, valley, flat, unassigned, cut };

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
  std::set<std::string> warnings = {};
  /// Why something that may have been a crease was left out, with its place; else empty.
  std::string left_out = {};
  /// Of the coordinates, where the file gives a physical one: "mm".
  std::string unit = {};
};

struct SheetReading {
  Sheet sheet;
  std::vector<std::string> warnings;
};

/// Throws InputError, with the place, for a drawing that is no rectangle with a full grid of
/// creases.
SheetReading sheet_from_drawing(const Drawing& drawing);

}  // namespace fewest::pattern
