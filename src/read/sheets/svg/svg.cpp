#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "model/limits.hpp"
#include "read/bytes/lines.hpp"
#include "read/sheets/formats.hpp"
#include "read/sheets/svg/svg_style.hpp"
#include "read/sheets/svg/svg_syntax.hpp"

namespace fewest::pattern {
namespace {

Strokes outline_of(const pugi::xml_node& element) {
  const std::string_view tag = tag_of(element);
  const auto number = [&](const char* name) {
    return parse_coordinate(element.attribute(name).value());
  };
  if (tag == "path") return parse_path(element.attribute("d").value());
  if (tag == "line") return {{{number("x1"), number("y1")}, {number("x2"), number("y2")}}};
  if (tag == "circle" || tag == "ellipse")
    throw InputError("this is a curve, and only straight creases can be folded");
  std::vector<double> points = parse_numbers(element.attribute("points").value());
  if (points.size() % 2 != 0) throw InputError("the last point lacks its second coordinate");
  if (tag == "rect") {
    const double right = number("x") + number("width");
    const double bottom = number("y") + number("height");
    points = {number("x"), number("y"), right, number("y"), right, bottom, number("x"), bottom};
  }
  Strokes strokes;
  for (std::size_t i = 0; i + (tag == "polyline" ? 2 : 0) < points.size(); i += 2)
    strokes.emplace_back(Spot{points[i], points[i + 1]},
                         Spot{points[(i + 2) % points.size()], points[(i + 3) % points.size()]});
  return strokes;
}

class SvgReader {
 public:
  explicit SvgReader(std::string_view text) {
    const auto result =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result)
      throw InputError("not valid XML: " + lower_case(result.description()),
                       offset_place(text, result.offset));
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos; ++at)
      line_ends_.push_back(at);
  }

  Drawing read() {
    if (tag_of(document_.document_element()) != "svg")
      throw InputError("this XML is not SVG", place_of(document_.document_element()));
    index(document_.document_element(), 1);
    visit(document_.document_element(), {}, 1);
    return std::move(drawing_);
  }

 private:
  struct Inherited {
    Transform transform;
    std::string stroke = "none";
    std::string visibility = "visible";
    double opacity = 1;
    double stroke_opacity = 1;
  };

  [[nodiscard]] std::string place_of(const pugi::xml_node& element) const {
    return line_place(1 + (std::ranges::lower_bound(
                               line_ends_, static_cast<std::size_t>(element.offset_debug())) -
                           line_ends_.begin()));
  }

  /// Notes the ids and the style rules.
  void index(const pugi::xml_node& element, std::size_t depth) {
    limits::require_at_most(depth, limits::nesting, "levels of nesting or more");
    ids_.emplace(std::string("#") + element.attribute("id").value(), element);
    for (const pugi::xml_node& text : element.children())
      if (tag_of(element) == "style") styles_.add(text.value(), drawing_.warnings);
    for (const pugi::xml_node& child : element.children()) index(child, depth + 1);
  }

  void visit(const pugi::xml_node& element, Inherited style, std::size_t depth) {
    constexpr std::size_t most_elements = 2'000'000;
    limits::require_at_most(depth, limits::nesting, "levels of nesting or more");
    limits::require_at_most(++visited_ + drawing_.segments.size(), most_elements,
                            "elements and lines or more");
    const std::string declarations = styles_.declarations_for(element);
    const auto property = [&](const char* name, std::string_view inherited) {
      const std::string_view value =
          find_declaration(declarations, name).value_or(trimmed(element.attribute(name).value()));
      return std::string(value.empty() || value == "inherit" ? inherited : value);
    };
    if (property("display", "") == "none") return;
    const std::string_view tag = tag_of(element);
    const auto is_any = [&](std::initializer_list<std::string_view> tags) {
      return std::ranges::find(tags, tag) != tags.end();
    };
    try {
      style.transform = style.transform.of(parse_transform(element.attribute("transform").value()));
      style.stroke = property("stroke", style.stroke);
      style.visibility = property("visibility", style.visibility);
      style.opacity *= parse_real(property("opacity", "")).value_or(1);
      style.stroke_opacity =
          parse_real(property("stroke-opacity", "")).value_or(style.stroke_opacity);
      if (tag == "use")
        style.transform =
            style.transform.of({1, 0, 0, 1, parse_coordinate(element.attribute("x").value()),
                                parse_coordinate(element.attribute("y").value())});
      if (is_any({"line", "rect", "polyline", "polygon", "path", "circle", "ellipse"}))
        draw(element, style);
    } catch (const InputError& error) {
      throw InputError(error.cause(), place_of(element));
    }
    if (tag == "use") {
      const auto used =
          ids_.find(element.attribute(element.attribute("href") ? "href" : "xlink:href").value());
      if (used == ids_.end())
        throw InputError("this refers to an element that the file does not have",
                         place_of(element));
      visit(used->second, style, depth + 1);
    } else if (is_any({"svg", "g", "a", "switch", "symbol"})) {
      for (const pugi::xml_node& child : element.children())
        if (tag_of(child) != "symbol") visit(child, style, depth + 1);
    }
  }

  /// Origami Simulator writes a fold angle as the opacity.
  void draw(const pugi::xml_node& element, const Inherited& style) {
    const double opacity = style.opacity * style.stroke_opacity;
    if (style.stroke == "none" || style.visibility == "hidden" || opacity == 0) return;
    const auto stroke = stroke_for_colour(style.stroke);
    if (!stroke)
      drawing_.warnings.emplace(
          "lines of the colour " + in_quotes(style.stroke) +
          " are ignored: a mountain is red, a valley blue and the border black");
    if (stroke.value_or(Stroke::flat) == Stroke::flat) return;
    for (const auto& [from, to] : outline_of(element))
      drawing_.segments.push_back({style.transform.apply(from), style.transform.apply(to), *stroke,
                                   place_of(element), opacity < 1});
  }

  pugi::xml_document document_;
  std::vector<std::size_t> line_ends_;
  std::map<std::string, pugi::xml_node> ids_;
  StyleSheet styles_;
  std::size_t visited_ = 0;
  Drawing drawing_;
};

}  // namespace

bool looks_like_svg(std::string_view text) { return trimmed(text).starts_with('<'); }

Drawing read_svg(std::string_view text) { return SvgReader(text).read(); }

}  // namespace fewest::pattern
