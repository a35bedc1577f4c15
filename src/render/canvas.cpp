#include "render/canvas.hpp"

#include "render/cell_looks.hpp"

namespace fewest::picture {
namespace {

constexpr double gap = 20;
constexpr double caption_height = 50;

}  // namespace

std::string escaped(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    if (c == '<' || c == '>' || c == '&' || c == '"' || c == '\'')
      out += fmt::format("&#{};", static_cast<int>(c));
    else
      out += c;
  }
  return out;
}

Canvas::Canvas(std::string_view title, std::size_t cards, double figure_height)
    : title_(title),
      per_row_(cards <= 2 || cards == 4 ? 2 : 3),
      width_(static_cast<double>(per_row_) * (card_width + gap) + gap),
      figure_height_(figure_height) {
  constexpr std::size_t most_title_lines = 16;
  bottom_ =
      wrapped(gap, gap, width_ - 2 * gap, 14, title, most_title_lines, R"(font-weight="bold")") +
      gap / 2;
}

/// Returns the bottom of the last line. Widths are estimated, on the wide side, since fonts differ.
double Canvas::wrapped(double x, double y, double width, double size, std::string_view content,
                       std::size_t most_lines, std::string_view attributes) {
  const auto room = static_cast<std::size_t>(width / (0.6 * size));
  const std::vector<std::string_view> letters = characters(content);
  for (std::size_t start = 0, line = 1; start < letters.size() && line <= most_lines; ++line) {
    std::size_t end = std::min(letters.size(), start + room);
    std::size_t space = end;
    while (end < letters.size() && space > start && letters[space] != " ") --space;
    if (space > start) end = space;
    const std::string shown(letters[start].begin(), letters[end - 1].end());
    text(x, y += 1.3 * size, size,
         line == most_lines && end < letters.size() ? shown + "\u2026" : shown, attributes);
    start = end + (end < letters.size() && letters[end] == " " ? 1 : 0);
  }
  return y;
}

Box Canvas::add_card(std::string_view number, std::string_view caption) {
  if (cards_ % per_row_ == 0) {
    row_top_ = bottom_ + gap / 2;
    bottom_ = row_top_ + caption_height + figure_height_ + gap;
  }
  const double x = gap + static_cast<double>(cards_++ % per_row_) * (card_width + gap);
  rectangle({x - 5, row_top_, card_width + 10, bottom_ - row_top_},
            R"(rx="8" fill="none" stroke="#c9c9cf")");
  const double indent = number.empty() ? 4 : 32;
  if (!number.empty()) {
    rectangle({x + 2, row_top_ + 8, 24, 24}, fmt::format(R"(rx="12" fill="{}")", ink));
    text(x + 14, row_top_ + 24.5, 12, number,
         R"(fill="#fff" font-weight="bold" text-anchor="middle")");
  }
  wrapped(x + indent, row_top_ + 5, card_width - indent, 11, caption, 3);
  return {x + 4, row_top_ + caption_height + 6, card_width - 8, figure_height_};
}

void Canvas::add_paragraph(std::string_view content, std::size_t most_lines) {
  bottom_ = wrapped(gap, bottom_ + 6, width_ - 2 * gap, 11, content, most_lines);
}

void Canvas::rectangle(Box box, std::string_view attributes) {
  body_ += fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" {}/>)"
                       "\n",
                       box.x, box.y, box.width, box.height, attributes);
}

void Canvas::path(std::string_view data, std::string_view attributes) {
  if (!data.empty())
    body_ += fmt::format(R"(<path d="{}" {}/>)"
                         "\n",
                         data, attributes);
}

void Canvas::text(double x, double y, double size, std::string_view content,
                  std::string_view attributes) {
  body_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{:.1f}" {}>{}</text>)"
                       "\n",
                       x, y, size, attributes, escaped(content));
}

void Canvas::fitted(double x, double y, double width, double size, std::string_view content,
                    std::string_view colour) {
  if (content.empty()) return;
  const std::string part = shortened({content}, most_letters)[0];
  size = std::min(size, width / (0.58 * static_cast<double>(characters(part).size())));
  text(x, y + 0.35 * size, size, part, fmt::format(R"(text-anchor="middle" fill="{}")", colour));
}

void Canvas::arrow(double x1, double y1, double x2, double y2, double bulge_x, double bulge_y,
                   bool hollow) {
  const double via_x = (x1 + x2) / 2 + 2 * bulge_x;
  const double via_y = (y1 + y2) / 2 + 2 * bulge_y;
  path(fmt::format("M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}", x1, y1, via_x, via_y, x2, y2),
       fmt::format(R"(fill="none" stroke="{}" stroke-width="1.6")", accent));
  const double angle = std::atan2(y2 - via_y, x2 - via_x);
  const auto barb = [&](double turn) {
    return fmt::format("{:.1f} {:.1f}", x2 - 9 * std::cos(angle + turn),
                       y2 - 9 * std::sin(angle + turn));
  };
  path(
      fmt::format("M{:.1f} {:.1f}L{}L{}Z", x2, y2, barb(hollow ? 0.7 : 0.4),
                  barb(hollow ? 0 : -0.4)),
      fmt::format(R"(fill="{}" stroke="{}" stroke-width="1.2")", hollow ? "#fff" : accent, accent));
}

std::string Canvas::finish() const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0:.0f} {1:.0f}" width="{0:.0f}" style="max-width:100%;height:auto" role="img" font-family="Helvetica,Arial,sans-serif" fill="{2}">)"
      "\n<title>{3}</title>\n"
      R"(<rect width="{0:.0f}" height="{1:.0f}" fill="#fff"/>)"
      "\n{4}</svg>\n",
      width_, bottom_ + gap, ink, escaped(title_), body_);
}

}  // namespace fewest::picture
