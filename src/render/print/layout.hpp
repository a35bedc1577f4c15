// Where each page of a folded sheet lies on the two sides that are printed, in millimetres from the
// top left corner. Templates and imposed pages both start from this, so they cannot differ.
#pragma once

#include <fewest/leaflet.hpp>

#include "core/sheet_data.hpp"

namespace fewest::print {

inline constexpr double points_per_millimetre = 72 / 25.4;

struct Point {
  double x = 0;
  double y = 0;
};

struct Area {
  Point low;
  Point high;

  [[nodiscard]] Point size() const { return {high.x - low.x, high.y - low.y}; }
  [[nodiscard]] Point centre() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
  [[nodiscard]] Area grown(double by) const {
    return {{low.x - by, low.y - by}, {high.x + by, high.y + by}};
  }
};

struct Pen {
  std::string_view name;
  /// 0xRRGGBB.
  unsigned colour = 0;
  /// In points: on, off, on, off. All 0 for a solid line.
  std::array<unsigned short, 4> dashes = {};
};
inline constexpr double pen_width = 0.2;

struct Stroke {
  Pen pen;
  std::vector<Point> points;
  bool closed = false;
};

/// The middle of its baseline lies `drop` below `centre`, before both are turned.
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

/// The face of a panel that takes one page.
struct Slot {
  std::size_t page = 0;
  /// What the trade calls it, if anything.
  std::string_view name;
  Area area;
  /// Degrees clockwise.
  int turn = 0;

  /// As a reader sees it.
  [[nodiscard]] Point upright_size() const {
    return turn % 180 == 0 ? area.size() : Point{area.size().y, area.size().x};
  }
};

struct PrintedSide {
  /// The back is what shows when the front is turned over from left to right.
  bool is_back = false;
  std::vector<Slot> slots = {};
  std::vector<Stroke> creases = {};
  /// For trimming and folding, outside the bleed.
  Layer marks{"marks"};
};

struct Layout {
  Point page;
  Area trim;
  double bleed = 0;
  double safe = 0;
  /// Of sentences and labels.
  Unit unit = Unit::mm;
  /// The outside, which has page 1, and the inside.
  std::array<PrintedSide, 2> sides = {};

  /// Turning from left to right is about the upright edges.
  [[nodiscard]] bool flips_on_short_edge() const { return page.x > page.y; }
  [[nodiscard]] std::string text(double millimetres) const;
  [[nodiscard]] std::string text(Point size) const { return text(size.x) + " x " + text(size.y); }
};

Layout lay_out(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
               const PrintOptions& options);

/// The guides, the marks and the page numbers of one side of a template.
std::array<Layer, 3> template_layers(const Layout& layout, std::size_t side);

// The letters of a template, as pen strokes. A PDF carries them as a font of its own, so it prints
// alike everywhere, and no font file is needed to make it.

/// In thousandths of the size.
inline constexpr int letter_width = 600;

/// PDF operators that draw a letter, a digit or one of `.,:/-%`, in those units. Lower case comes
/// as small capitals, and anything else as a space.
std::string letter_strokes(char letter);

// The two sides as a PDF of lines and letters, all in ASCII. Reading a PDF takes a library, which
// differs from front end to front end, so that part is left to them.

/// PDF operators for a page of this layout.
std::string drawn_in_pdf(const Layout& layout, const Layer& layer);
/// As "x y width height", in points from the bottom left corner.
std::string rectangle_in_pdf(const Layout& layout, Area area);
/// Moves the origin to `centre`, and turns what follows by a multiple of 90 degrees, clockwise.
std::string turn_in_pdf(const Layout& layout, Point centre, int turn);

/// `contents` has the operators of the outside and the inside, and `letters` all that they write.
std::string pdf_file(const Layout& layout, const std::array<std::string, 2>& contents,
                     std::string_view letters = {});

}  // namespace fewest::print
