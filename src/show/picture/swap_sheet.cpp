#include <algorithm>
#include <fewest/show.hpp>

#include "check/swaps.hpp"
#include "model/grid/grid_data.hpp"
#include "show/picture/canvas.hpp"
#include "show/wording.hpp"

namespace fewest {
namespace {

using picture::Box;
using picture::Canvas;

/// A larger grid is shown by at most this many evenly spaced lines.
constexpr std::size_t most_shown_lines = 64;
/// Odd, so that a chessboard still looks like one.
std::size_t stride_for(std::size_t lines) {
  return ((lines + most_shown_lines - 1) / most_shown_lines) | 1;
}
std::size_t shown_of(std::size_t lines) { return (lines - 1) / stride_for(lines) + 1; }

constexpr double label_room = 26;
constexpr double arrow_room = 18;
constexpr double grid_room = Canvas::card_width - 8 - label_room - arrow_room;

class GridFigure {
 public:
  explicit GridFigure(const Grid& grid)
      : grid_(grid),
        cells_(cells_of(grid)),
        rows_(shown_of(grid.rows())),
        columns_(shown_of(grid.columns())),
        size_(std::min(32.0, grid_room / static_cast<double>(std::max(rows_, columns_)))) {}

  [[nodiscard]] bool is_sampled() const {
    return rows_ < grid_.rows() || columns_ < grid_.columns();
  }
  [[nodiscard]] double height() const { return label_room / 2 + span(rows_) + arrow_room; }

  void draw(Canvas& canvas, Box box, const Order& order) {
    left_ = box.x + label_room + (grid_room - span(columns_)) / 2;
    top_ = box.y + label_room / 2;
    std::array<std::string, shades.size()> areas;
    const auto symbol_at = [&](std::size_t r, std::size_t c) {
      return cells_.at(order.rows[r * stride_for(grid_.rows())],
                       order.columns[c * stride_for(grid_.columns())]);
    };
    for (std::size_t r = 0; r < rows_; ++r)
      for (std::size_t c = 0; c < columns_; ++c)
        if (const std::size_t shade = shade_of(symbol_at(r, c)); shade != 0)
          areas[shade] += fmt::format("M{0:.2f} {1:.2f}h{2:.2f}v{2:.2f}h-{2:.2f}z", left_ + span(c),
                                      top_ + span(r), size_);
    for (std::size_t shade = 1; shade < shades.size(); ++shade)
      canvas.path(areas[shade], fmt::format(R"(fill="{}")", shades[shade]));
    std::string rules;
    constexpr double smallest_with_text = 10;
    const bool roomy = size_ >= smallest_with_text;
    for (std::size_t r = 0; r <= rows_; r += roomy ? 1 : rows_)
      rules += fmt::format("M{:.2f} {:.2f}h{:.2f}", left_, top_ + span(r), span(columns_));
    for (std::size_t c = 0; c <= columns_; c += roomy ? 1 : columns_)
      rules += fmt::format("M{:.2f} {:.2f}v{:.2f}", left_ + span(c), top_, span(rows_));
    canvas.path(rules, R"(stroke="#9a9aa2" stroke-width="0.6")");
    if (!roomy || is_sampled()) return;
    for (std::size_t r = 0; r < rows_; ++r) {
      fitted(canvas, left_ - label_room / 2 - 1, top_ + span(r) + size_ / 2, label_room - 2, 8,
             grid_.row_labels().empty() ? std::to_string(r) : grid_.row_labels()[order.rows[r]],
             "#55555c");
      for (std::size_t c = 0; c < columns_; ++c)
        fitted(canvas, left_ + span(c) + size_ / 2, top_ + span(r) + size_ / 2, size_ - 2,
               size_ * 0.5, cells_.text(symbol_at(r, c)),
               shade_of(symbol_at(r, c)) == 1 ? "#fff" : picture::ink);
    }
    for (std::size_t c = 0; c < columns_; ++c)
      fitted(canvas, left_ + span(c) + size_ / 2, top_ - 8, size_ - 1, 8,
             grid_.column_labels().empty() ? std::to_string(c)
                                           : grid_.column_labels()[order.columns[c]],
             "#55555c");
  }

  void mark(Canvas& canvas, const Mark& mark) const {
    Box box{left_, top_, span(columns_), span(rows_)};
    if (mark.kind != Mark::Kind::column) box = {box.x, row_top(mark.row), box.width, size_};
    if (mark.kind != Mark::Kind::row) box = {column_left(mark.column), box.y, size_, box.height};
    const double weight = std::clamp(size_ / 6, 1.0, 2.5);
    canvas.rectangle(box,
                     fmt::format(R"(fill="none" stroke="#fff" stroke-width="{:.1f}")", 2 * weight));
    canvas.rectangle(box, fmt::format(R"(fill="none" stroke="{}" stroke-width="{:.1f}")",
                                      picture::accent, weight));
  }

  void point_at(Canvas& canvas, const Swap& move) const {
    for (const Mark& line : marks_of(move)) mark(canvas, line);
    const double right = left_ + span(columns_) + 4;
    const double bottom = top_ + span(rows_) + 4;
    for (const auto& [from, to] : {std::pair(move.i, move.j), std::pair(move.j, move.i)}) {
      if (move.lines != Lines::columns)
        canvas.arrow(right, row_top(from) + size_ / 2, right, row_top(to) + size_ / 2, 14, 0);
      if (move.lines != Lines::rows)
        canvas.arrow(column_left(from) + size_ / 2, bottom, column_left(to) + size_ / 2, bottom, 0,
                     14);
    }
  }

 private:
  /// White, one dark, and light tints that stay apart in grey. Cells also show their text.
  static constexpr std::array<std::string_view, 6> shades{"#fff",    "#3b4252", "#fbe8a6",
                                                          "#9cc9ea", "#d99ab8", "#62b39b"};

  [[nodiscard]] std::size_t shade_of(Symbol symbol) const {
    return (symbol + cells_.values.size() - cells_.values.find("0").value_or(0)) %
           cells_.values.size() % shades.size();
  }
  [[nodiscard]] double span(std::size_t lines) const { return size_ * static_cast<double>(lines); }
  [[nodiscard]] double row_top(std::size_t row) const {
    return top_ + span(row / stride_for(grid_.rows()));
  }
  [[nodiscard]] double column_left(std::size_t column) const {
    return left_ + span(column / stride_for(grid_.columns()));
  }

  static void fitted(Canvas& canvas, double x, double y, double width, double size,
                     std::string_view text, std::string_view colour) {
    constexpr std::size_t most_letters = 9;
    const auto letters = characters(text);
    const std::string shown =
        letters.size() <= most_letters
            ? std::string(text)
            : std::string(text.begin(), letters[most_letters - 1].begin()) + "\u2026";
    size = std::min(size, width / (0.58 * static_cast<double>(std::clamp<std::size_t>(
                                              letters.size(), 1, most_letters))));
    canvas.text(x, y + 0.35 * size, size, shown,
                fmt::format(R"(text-anchor="middle" fill="{}")", colour));
  }

  const Grid& grid_;
  const Cells& cells_;
  std::size_t rows_;
  std::size_t columns_;
  double size_;
  double left_ = 0;
  double top_ = 0;
};

}  // namespace

std::string to_svg(const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  GridFigure figure(puzzle.source);
  const std::vector<Swap>* moves = answer.moves();
  constexpr std::size_t steps_in_an_overview = 5;
  const std::size_t steps =
      moves ? std::min(moves->size(),
                       figure.is_sampled() ? steps_in_an_overview : picture::most_drawn_steps)
            : 0;
  Canvas canvas(headline(answer), steps + 1, figure.height());
  Order order = starting_order(puzzle.source);
  for (std::size_t step = 0; moves && step < moves->size(); ++step) {
    const Swap& move = (*moves)[step];
    if (step < steps) {
      figure.draw(
          canvas,
          canvas.add_card(std::to_string(step + 1), instruction(puzzle.source, order, move)),
          order);
      figure.point_at(canvas, move);
    }
    apply_swap(move, order);
  }
  figure.draw(canvas, canvas.add_card("", last_caption(answer, steps)), order);
  if (const auto* why = std::get_if<Impossible>(&answer.outcome))
    for (const Mark& mark : why->marks) figure.mark(canvas, mark);
  if (figure.is_sampled())
    canvas.add_paragraph(
        fmt::format("The grid is {} x {}. These pictures show evenly spaced lines of it.",
                    puzzle.source.rows(), puzzle.source.columns()));
  return canvas.finish();
}

}  // namespace fewest
