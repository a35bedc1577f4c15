

#include "render/canvas.hpp"
#include "render/print/layout.hpp"

namespace fewest {
namespace {

std::string svg_of(const print::Layer& layer) {
  std::string out;
  for (const print::Stroke& stroke : layer.strokes) {
    out += fmt::format(R"(<path class="{}" fill="none" stroke="#{:06x}" stroke-width="{}")",
                       stroke.pen.name, stroke.pen.colour, print::pen_width);
    if (stroke.pen.dashes[0] > 0) {
      out += R"( stroke-dasharray=")";
      for (const unsigned short dash : stroke.pen.dashes)
        out += fmt::format("{:.2f} ", dash / print::points_per_millimetre);
      out.back() = '"';
    }
    out += R"( d=")";
    for (const print::Point& point : stroke.points)
      out += fmt::format("{}{:.7g} {:.7g}", &point == stroke.points.data() ? 'M' : 'L', point.x,
                         point.y);
    out += stroke.closed ? "Z\"/>\n" : "\"/>\n";
  }
  for (const print::Label& label : layer.labels)
    out += fmt::format(
        R"svg(<text transform="translate({:.7g} {:.7g}) rotate({})" y="{:.4g}" font-size="{:.4g}">{}</text>)svg"
        "\n",
        label.centre.x, label.centre.y, label.turn, label.drop, label.size,
        picture::escaped(label.text));
  return out;
}

}  // namespace

std::string to_template_svg(const FoldPuzzle& puzzle, const std::vector<Fold>& plan, Faces faces,
                            const PrintOptions& options) {
  const print::Layout layout = print::lay_out(puzzle, plan, options);
  const std::array sides{print::template_layers(layout, 0), print::template_layers(layout, 1)};
  const std::size_t first = faces == Faces::inside ? 1 : 0;
  const std::size_t count = faces == Faces::both ? 2 : 1;
  std::string out = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" )"
      R"(width="{0:.7g}mm" height="{1:.7g}mm" viewBox="0 0 {0:.7g} {1:.7g}" )"
      R"(font-family="Helvetica, Arial, sans-serif" text-anchor="middle">)"
      "\n<title>Print template</title>\n",
      layout.page.x, layout.page.y * static_cast<double>(count));
  for (std::size_t layer = 0; layer < sides[0].size(); ++layer) {
    out += fmt::format(R"(<g id="{0}" inkscape:groupmode="layer" inkscape:label="{0}">)"
                       "\n",
                       sides[0][layer].name);
    for (std::size_t face = first; face < first + count; ++face)
      out += fmt::format(
          R"svg(<g class="{}" inkscape:label="{}" transform="translate(0 {:.7g})">)svg"
          "\n{}</g>\n",
          layout.sides[face].is_back ? "back" : "front", face == 0 ? "outside" : "inside",
          face == first ? 0 : layout.page.y, svg_of(sides[face][layer]));
    out += "</g>\n";
  }
  return out + "</svg>\n";
}

}  // namespace fewest
