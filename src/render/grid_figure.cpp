#include "render/grid_figure.hpp"

#include "core/grid_data.hpp"
#include "render/wording.hpp"

namespace fewest::picture {
namespace {

constexpr double label_room = 26;
constexpr double arrow_room = 18;
constexpr double grid_room = Canvas::card_width - 8 - label_room - arrow_room;
constexpr double smallest_with_text = 10;
constexpr std::string_view soft = "#55555c";

std::vector<std::string> names_of(const Grid& grid, const std::vector<std::string>& labels,
                                  const std::vector<std::size_t>& order,
                                  const std::vector<std::size_t>& places) {
  std::vector<std::string> numbers;
  std::vector<std::string_view> names;
  for (const std::size_t place : places) {
    numbers.push_back(std::to_string(shown(grid, place)));
    if (!labels.empty()) names.emplace_back(labels[order[place]]);
  }
  return labels.empty() ? numbers : shortened(names, most_letters);
}

std::optional<std::size_t> index_in(const std::vector<std::size_t>& places, std::size_t place) {
  const auto found = std::ranges::find(places, place);
  if (found == places.end()) return std::nullopt;
  return static_cast<std::size_t>(found - places.begin());
}

/// A disc that is half filled.
void draw_flip_sign(Canvas& canvas, double x, double y) {
  const std::string half = fmt::format("M{:.1f} {:.1f}a6 6 0 0 0 0 12", x, y - 6);
  canvas.path(half + "a6 6 0 0 0 0 -12z",
              fmt::format(R"(fill="#fff" stroke="{}" stroke-width="1.4")", accent));
  canvas.path(half, fmt::format(R"(fill="{}")", accent));
}

}  // namespace

GridFigure::GridFigure(const Grid& grid, std::vector<std::size_t> rows,
                       std::vector<std::size_t> columns, const std::optional<Grid>& palette)
    : grid_(grid),
      palette_(palette.value_or(grid)),
      rows_(std::move(rows)),
      columns_(std::move(columns)),
      size_(std::min(32.0,
                     grid_room / static_cast<double>(std::max(rows_.size(), columns_.size())))) {}

GridFigure GridFigure::for_print(const Grid& grid, double cell_size,
                                 const std::optional<Grid>& palette) {
  GridFigure figure(grid, std::vector<std::size_t>(grid.rows()),
                    std::vector<std::size_t>(grid.columns()), palette);
  std::iota(figure.rows_.begin(), figure.rows_.end(), std::size_t{0});
  std::iota(figure.columns_.begin(), figure.columns_.end(), std::size_t{0});
  figure.size_ = cell_size;
  figure.names_colours_ = true;
  return figure;
}

double GridFigure::height() const { return label_room / 2 + span(rows_.size()) + arrow_room; }

std::optional<double> GridFigure::row_top(std::size_t row) const {
  const auto index = index_in(rows_, row);
  return index ? std::optional(top_ + span(*index)) : std::nullopt;
}

std::optional<double> GridFigure::column_left(std::size_t column) const {
  const auto index = index_in(columns_, column);
  return index ? std::optional(left_ + span(*index)) : std::nullopt;
}

CellLook GridFigure::look_at(const Order& order, std::size_t r, std::size_t c) const {
  const Cells& cells = cells_of(grid_);
  return look_of(cells, cells.at(order.rows[rows_[r]], order.columns[columns_[c]]),
                 cells_of(palette_));
}

void GridFigure::draw(Canvas& canvas, Box box, const Order& order) {
  const std::size_t rows = rows_.size();
  const std::size_t columns = columns_.size();
  left_ = box.x + label_room + (grid_room - span(columns)) / 2;
  top_ = box.y + label_room / 2;
  std::map<std::string_view, std::string> areas;
  std::string stripes;
  for (std::size_t r = 0; r < rows; ++r)
    for (std::size_t c = 0; c < columns; ++c) {
      const std::string_view fill = look_at(order, r, c).fill;
      if (fill != "#fff") areas[fill] += fmt::format("M{} {}h1v1h-1z", c, r);
      if (fill == wild_look.fill)
        stripes += fmt::format("M{} {}.5l.5-.5m.5 0l-1 1m.5 0l.5-.5", c, r);
    }
  const std::string in_cells = fmt::format(
      R"svg(transform="translate({:.2f} {:.2f}) scale({:.4f})")svg", left_, top_, size_);
  for (const auto& [fill, area] : areas)
    canvas.path(area, fmt::format(R"(fill="{}" {})", fill, in_cells));
  canvas.path(stripes,
              fmt::format(R"(stroke="{}" stroke-width="0.04" {})", wild_look.ink, in_cells));
  const bool roomy = size_ >= smallest_with_text;
  std::string rules;
  for (std::size_t r = 0; r <= rows; r += roomy ? 1 : rows)
    rules += fmt::format("M{:.2f} {:.2f}h{:.2f}", left_, top_ + span(r), span(columns));
  for (std::size_t c = 0; c <= columns; c += roomy ? 1 : columns)
    rules += fmt::format("M{:.2f} {:.2f}v{:.2f}", left_ + span(c), top_, span(rows));
  canvas.path(rules, R"(stroke="#9a9aa2" stroke-width="0.6")");
  if (roomy) draw_texts(canvas, order);
}

void GridFigure::draw_texts(Canvas& canvas, const Order& order) const {
  const auto row_names = names_of(grid_, grid_.row_labels(), order.rows, rows_);
  const auto column_names = names_of(grid_, grid_.column_labels(), order.columns, columns_);
  for (std::size_t r = 0; r < rows_.size(); ++r) {
    const double y = top_ + span(r) + size_ / 2;
    canvas.fitted(left_ - label_room / 2 - 1, y, label_room - 2, 8, row_names[r], soft);
    for (std::size_t c = 0; c < columns_.size(); ++c) {
      const CellLook look = look_at(order, r, c);
      canvas.fitted(left_ + span(c) + size_ / 2, y, size_ - 2, size_ * 0.5,
                    std::string(names_colours_ ? look.initial : "").append(look.text), look.ink);
    }
  }
  for (std::size_t c = 0; c < columns_.size(); ++c)
    canvas.fitted(left_ + span(c) + size_ / 2, top_ - 8, size_ - 3, 8, column_names[c], soft);
}

void GridFigure::mark(Canvas& canvas, const Mark& mark) const {
  const bool has_row = mark.kind != Mark::Kind::column;
  const bool has_column = mark.kind != Mark::Kind::row;
  const auto y = has_row ? row_top(mark.row) : top_;
  const auto x = has_column ? column_left(mark.column) : left_;
  if (!x || !y) return;
  const Box box{*x, *y, has_column ? size_ : span(columns_.size()),
                has_row ? size_ : span(rows_.size())};
  const double weight = std::clamp(size_ / 6, 0.4, 2.5);
  canvas.rectangle(box,
                   fmt::format(R"(fill="none" stroke="#fff" stroke-width="{:.1f}")", 2 * weight));
  canvas.rectangle(box,
                   fmt::format(R"(fill="none" stroke="{}" stroke-width="{:.1f}")", accent, weight));
  // Where the lines have no room for numbers, those that the words name still get theirs.
  if (size_ >= smallest_with_text || (has_row && has_column)) return;
  canvas.fitted(has_row ? left_ - label_room / 2 : *x + size_ / 2,
                has_row ? *y + size_ / 2 : top_ - 8, label_room, 7,
                std::to_string(shown(grid_, has_row ? mark.row : mark.column)), accent);
}

/// The arrows run beside the cells' centres, to leave their text clear.
void GridFigure::point_at_cells(Canvas& canvas, const Swap& move) const {
  const std::size_t width = grid_.columns();
  const auto left = column_left(move.i % width);
  const auto top = row_top(move.i / width);
  const auto other_left = column_left(move.j % width);
  const auto other_top = row_top(move.j / width);
  if (!left || !top || !other_left || !other_top) return;
  const double dx = *other_left - *left;
  const double dy = *other_top - *top;
  const double aside = std::max(0.3 * size_, 6.0) / std::hypot(dx, dy);
  const double x = *left + size_ / 2 + aside * dy;
  const double y = *top + size_ / 2 - aside * dx;
  const double bulge_x = 0.4 * aside * dy;
  const double bulge_y = -0.4 * aside * dx;
  canvas.path(fmt::format("M{:.1f} {:.1f}q{:.1f} {:.1f} {:.1f} {:.1f}", x, y, dx / 2 + 2 * bulge_x,
                          dy / 2 + 2 * bulge_y, dx, dy),
              R"(fill="none" stroke="#fff" stroke-width="4.5" stroke-linecap="round")");
  canvas.arrow(x, y, x + dx, y + dy, bulge_x, bulge_y);
  canvas.arrow(x + dx, y + dy, x, y, bulge_x, bulge_y);
}

void GridFigure::point_at(Canvas& canvas, const Swap& move) const {
  for (const Mark& line : marks_of(grid_, move)) mark(canvas, line);
  const double right = left_ + span(columns_.size()) + 4;
  const double bottom = top_ + span(rows_.size()) + 4;
  const double half = size_ / 2;
  if (move.lines == Lines::cells) return point_at_cells(canvas, move);
  if (const auto top = row_top(move.i); top && move.lines == Lines::row_flip)
    draw_flip_sign(canvas, right + 7, *top + half);
  if (const auto left = column_left(move.i); left && move.lines == Lines::column_flip)
    draw_flip_sign(canvas, *left + half, bottom + 7);
  if (is_flip(move.lines)) return;
  for (const auto& [i, j] : {std::pair(move.i, move.j), std::pair(move.j, move.i)}) {
    if (const auto from = row_top(i), to = row_top(j); from && to && move.lines != Lines::columns)
      canvas.arrow(right, *from + half, right, *to + half, 14, 0);
    if (const auto from = column_left(i), to = column_left(j);
        from && to && move.lines != Lines::rows)
      canvas.arrow(*from + half, bottom, *to + half, bottom, 0, 14);
  }
}

}  // namespace fewest::picture
