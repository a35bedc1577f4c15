#include "render/worksheet/card.hpp"

namespace fewest::worksheet {

using picture::escaped;

void require_printable_plan(std::size_t moves) {
  if (moves > most_moves)
    refuse("a plan of {} moves is too long for a worksheet, which takes {}", moves, most_moves);
}

std::string drawing(const picture::Canvas& canvas, picture::Box view, double scale,
                    std::string_view name) {
  return fmt::format(
      R"(<svg viewBox="{:.2f} {:.2f} {:.2f} {:.2f}" width="{:.1f}mm" role="img" aria-label="{}">{}</svg>)",
      view.x, view.y, view.width, view.height, view.width * scale, escaped(name), canvas.shapes());
}

std::string figure(const std::string& drawn, std::string_view above, std::string_view below) {
  return fmt::format("<figure>{}{}{}</figure>\n",
                     above.empty() ? "" : fmt::format("<figcaption>{}</figcaption>", above), drawn,
                     below);
}

std::string paragraph(std::string_view text) { return "<p>" + escaped(text) + "</p>"; }

std::string step_caption(std::size_t step, std::string_view words) {
  return fmt::format("<b>{}.</b> {}", step + 1, escaped(words));
}

std::string listed_steps(const std::vector<std::string>& steps) {
  std::string items;
  for (const std::string& step : steps) items += "<li>" + escaped(step) + "</li>";
  return items.empty() ? "" : "<ol>" + items + "</ol>";
}

}  // namespace fewest::worksheet
