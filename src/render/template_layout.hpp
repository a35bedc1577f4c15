// A template as plain lines and words, in millimetres from the page's top left corner, so that the
// PDF and the SVG cannot differ.
#pragma once

#include <array>
#include <fewest/puzzle.hpp>
#include <string>
#include <vector>

namespace fewest::print {

struct Point {
  double x = 0;
  double y = 0;
};

struct Pen {
  std::string_view name;
  /// 0xRRGGBB.
  unsigned colour = 0;
  /// In points: on, off, on, off. All 0 for a solid line.
  std::array<unsigned short, 4> dashes = {};
};
inline constexpr double pen_width = 0.2;
inline constexpr double points_per_millimetre = 72 / 25.4;

struct Stroke {
  Pen pen;
  std::vector<Point> points;
  bool closed = false;
};

/// ASCII text. The middle of its baseline lies `drop` below `centre`, before both are turned.
struct Label {
  std::string text;
  Point centre;
  double size = 0;
  /// Degrees clockwise.
  int turn = 0;
  double drop = 0;
};

struct Layer {
  std::string_view name;
  std::vector<Stroke> strokes = {};
  std::vector<Label> labels = {};
};

struct Template {
  Point page;
  /// From the page's edge to the trim, and from the trim to the bleed.
  double margin = 0;
  double bleed = 0;
  /// For the front and the back: the guides, the marks for trimming and folding, the page numbers.
  std::array<std::array<Layer, 3>, 2> faces = {};
};

Template lay_out(const FoldPuzzle& puzzle, const std::vector<Fold>& plan);

}  // namespace fewest::print
