#pragma once

#include "core/wanted_stack.hpp"
#include "render/canvas.hpp"
#include "verify/stack.hpp"

namespace fewest::picture {

/// Origami's notation: dashes for a valley, dashes and dots for a mountain. An open crease has
/// dots.
std::string crease_style(char letter, double weight, std::string_view colour);

/// Letters, since panels have numbers: the upright lines from the left, and then the others.
std::string line_name(const SheetData& sheet, Axis axis, std::size_t line);

/// One state of the paper from above, to scale, in a box.
class PaperFigure {
 public:
  PaperFigure(Canvas& canvas, const SheetData& sheet, const Stack& stack, Box box);

  void draw_from_above() const;
  /// `moved` is the bands that the fold turns over. The arrow goes `at_edge` to keep off numbers.
  void draw_fold(const Fold& move, const std::vector<bool>& moved, bool at_edge) const;
  /// Writes row and column on the panels that show, if there is room, counting from these numbers.
  /// They go below the numbers of what is `wanted`.
  void name_panels(std::size_t first_row, std::size_t first_column,
                   const WantedStack& wanted) const;
  /// Writes the wanted leaf, or the page of the face that shows.
  void number_panels(const WantedStack& wanted) const;
  /// Writes the name of each line that shows and is still to be folded.
  void name_lines() const;
  void mark(const Mark& mark) const;
  /// A cut across the lines of `axis`, with the layers drawn apart.
  void draw_from_the_side(Axis axis, Box box) const;

 private:
  [[nodiscard]] Box box_of(std::size_t panel) const;
  /// Those that nothing covers, and that have room for a word.
  [[nodiscard]] std::vector<std::uint32_t> legible_panels(double least_room = 10) const;
  [[nodiscard]] double page(Axis axis, Length position) const {
    return origin_[axis] + scale_ * position.approximate();
  }
  [[nodiscard]] std::string line_data(Axis axis, double across, double from, double to) const;
  [[nodiscard]] std::string crease_data(Crease crease) const;

  Canvas& canvas_;
  const SheetData& sheet_;
  const Stack& stack_;
  std::array<Stack::Extent, 2> bounds_;
  double scale_ = 0;
  std::array<double, 2> origin_{};
};

}  // namespace fewest::picture

namespace fewest {

struct Proportioned {
  Sheet sheet;
  std::vector<Fold> moves;
};

/// A leaflet with widths in millimetres and no heights is 1 high, and would be drawn as a line. For
/// pictures, an axis that was given no sizes takes the other's largest, and the moves follow.
Proportioned in_proportion(const FoldPuzzle& puzzle, const FoldAnswer& answer);

}  // namespace fewest
