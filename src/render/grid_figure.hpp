#pragma once

#include <fewest/show.hpp>

#include "render/canvas.hpp"
#include "render/cell_looks.hpp"
#include "render/graph_layout.hpp"

namespace fewest::picture {

/// Some rows and columns of a grid, in a box. A line that is not among them is never marked.
class GridFigure {
 public:
  /// Both lists are places, in rising order. Figures with one `palette_of` their puzzle give a
  /// value the same shade.
  GridFigure(const Grid& grid, std::vector<std::size_t> rows, std::vector<std::size_t> columns,
             const std::optional<Grid>& palette = {});
  /// Every line, in cells of that size, which can be told apart in black and white.
  static GridFigure for_print(const Grid& grid, double cell_size,
                              const std::optional<Grid>& palette = {});

  [[nodiscard]] double height() const;
  /// Where the cells were drawn.
  [[nodiscard]] Box extent() const {
    return {left_, top_, span(columns_.size()), span(rows_.size())};
  }
  void draw(Canvas& canvas, Box box, const Order& order);
  void mark(Canvas& canvas, const Mark& mark) const;
  void point_at(Canvas& canvas, const Swap& move) const;

 private:
  [[nodiscard]] double span(std::size_t lines) const { return size_ * static_cast<double>(lines); }
  [[nodiscard]] std::optional<double> row_top(std::size_t row) const;
  [[nodiscard]] std::optional<double> column_left(std::size_t column) const;
  [[nodiscard]] CellLook look_at(const Order& order, std::size_t r, std::size_t c) const;
  void draw_texts(Canvas& canvas, const Order& order) const;
  void point_at_cells(Canvas& canvas, const Swap& move) const;

  Grid grid_;
  Grid palette_;
  std::vector<std::size_t> rows_;
  std::vector<std::size_t> columns_;
  double size_;
  bool names_colours_ = false;
  double left_ = 0;
  double top_ = 0;
};

/// The cells as discs on their graph: a card for each step, or the start and the goals alone.
Canvas drawn_on_graph(const SwapPuzzle& puzzle, const SwapAnswer& answer, const GraphLayout& layout,
                      bool puzzle_only);

}  // namespace fewest::picture
