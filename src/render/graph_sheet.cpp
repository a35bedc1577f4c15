#include "core/grid_data.hpp"
#include "render/grid_figure.hpp"
#include "render/wording.hpp"
#include "rules/comparison.hpp"
#include "verify/swaps.hpp"

namespace fewest::picture {
namespace {

class GraphFigure {
 public:
  GraphFigure(const GraphLayout& layout, Grid palette)
      : layout_(layout),
        palette_(std::move(palette)),
        size_(std::min(30.0, (Canvas::card_width - 2 * margin) /
                                 (std::max(layout.extent[0], layout.extent[1]) + 1))) {}

  [[nodiscard]] double height() const { return size_ * (layout_.extent[1] + 1) + 2 * margin; }

  /// Two marked places that share a link have it drawn heavy.
  void draw(Canvas& canvas, Box box, const Grid& grid, const std::vector<Mark>& marks) const {
    const Cells& cells = cells_of(grid);
    const auto at = [&](std::size_t place) {
      const auto [x, y] = layout_.spots[place];
      return std::pair(box.x + Canvas::card_width / 2 + size_ * (x - layout_.extent[0] / 2),
                       box.y + margin + size_ * (y + 0.5));
    };
    const auto is_marked = [&](std::size_t place) {
      return std::ranges::count(
                 marks, Mark{Mark::Kind::cell, place / cells.columns, place % cells.columns}) > 0;
    };
    const auto stroke = [&](bool heavy) {
      return fmt::format(R"(stroke="{}" stroke-width="{:.1f}")", heavy ? accent : "#8d8d96",
                         heavy ? std::max(1.5, size_ / 7) : 0.8);
    };
    std::array<std::string, 2> lines;
    for (const auto& [a, b] : layout_.links)
      lines[marks.size() == 2 && is_marked(a) && is_marked(b) ? 1 : 0] += fmt::format(
          "M{:.1f} {:.1f}L{:.1f} {:.1f}", at(a).first, at(a).second, at(b).first, at(b).second);
    canvas.path(lines[0], stroke(false));
    canvas.path(lines[1], stroke(true));
    for (std::size_t place = 0; place < layout_.spots.size(); ++place) {
      const auto [x, y] = at(place);
      const CellLook look = look_of(cells, cells.at(place / cells.columns, place % cells.columns),
                                    cells_of(palette_));
      canvas.rectangle({x - size_ / 2, y - size_ / 2, size_, size_},
                       fmt::format(R"(rx="{:.1f}" fill="{}" {})", size_ / 2, look.fill,
                                   stroke(is_marked(place))));
      canvas.fitted(x, y, 0.85 * size_, size_ / 2, look.text, look.ink);
      if (size_ >= 16)
        canvas.fitted(x + 0.55 * size_, y - 0.55 * size_, size_, 6.5, place_in_words(grid, place),
                      "#55555c");
    }
  }

 private:
  static constexpr double margin = 12;
  const GraphLayout& layout_;
  Grid palette_;
  double size_;
};

}  // namespace

Canvas drawn_on_graph(const SwapPuzzle& puzzle, const SwapAnswer& answer, const GraphLayout& layout,
                      bool puzzle_only) {
  const SwapPuzzle compared = as_compared(puzzle);
  const Target& target = compared.targets.at(answer.target);
  const Grid& start = compared.source;
  const GraphFigure figure(layout, palette_of(compared, target));
  if (puzzle_only || !answer.moves()) {
    const std::optional<Grid> goal = goal_to_draw(start, target);
    const bool fits = goal && goal->rows() == start.rows() && goal->columns() == start.columns();
    Canvas canvas(puzzle_only ? challenge_of(answer) : headline(answer), fits ? 2 : 1,
                  figure.height());
    figure.draw(canvas, canvas.add_card("", "Start"), start,
                puzzle_only ? std::vector<Mark>() : answer.marks());
    if (fits) figure.draw(canvas, canvas.add_card("", "Goal"), *goal, {});
    if (puzzle_only) canvas.add_paragraph(rules_in_words(compared, answer.target), most_rule_lines);
    return canvas;
  }
  const std::vector<Swap>& moves = *answer.moves();
  const std::size_t steps = std::min(moves.size(), most_drawn_steps);
  Canvas canvas(headline(answer), steps + 1, figure.height());
  Arrangement played{starting_order(start)};
  for (std::size_t step = 0; step < moves.size(); ++step) {
    if (step < steps)
      figure.draw(canvas,
                  canvas.add_card(std::to_string(step + 1),
                                  instruction(puzzle.source, played, moves[step])),
                  arranged(start, played, {}), marks_of(start, moves[step]));
    apply_move(moves[step], played);
  }
  figure.draw(canvas, canvas.add_card("", last_caption(answer, steps)), arranged(start, played, {}),
              {});
  return canvas;
}

}  // namespace fewest::picture
