// What the painted outlines of a drawing mean for a crease pattern.
#pragma once

#include <limits>

#include "io/sheets/svg_paint.hpp"
#include "io/sheets/svg_shapes.hpp"

namespace fewest::svg {

struct Box {
  static constexpr double far = std::numeric_limits<double>::infinity();
  Spot low{far, far};
  Spot high{-far, -far};

  void add(const std::vector<Spot>& points);
  [[nodiscard]] double size() const;
  /// At least `margin` inside its edges.
  [[nodiscard]] bool holds(Spot spot, double margin = 0) const;
};

struct Figure {
  /// On the page.
  Run run;
  Paint stroke;
  Paint fill;
  std::size_t line;
};

/// Takes figures in the order in which they are painted. Dots on vertices are passed over. Throws
/// InputError for a curve, a colour with no meaning, and a fill that hides or mimics a crease.
std::vector<pattern::Segment> segments_of(const std::vector<Figure>& figures);

}  // namespace fewest::svg
