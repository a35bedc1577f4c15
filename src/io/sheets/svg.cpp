// Walks the plain SVG that drawing programs write, and refuses whatever else could change a crease.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/limits.hpp"
#include "core/units.hpp"
#include "io/lines.hpp"
#include "io/node.hpp"
#include "io/sheets/formats.hpp"
#include "io/sheets/svg_figures.hpp"
#include "io/sheets/svg_style.hpp"
#include "io/xml.hpp"

namespace fewest::svg {
namespace {

using Element = pugi::xml_node;

[[noreturn]] void refuse(const std::string& what, const std::string& place = {}) {
  throw InputError(what + " is not read, and could change the creases", place);
}

/// What an element's ancestors do to it.
struct Setting {
  Style style = initial_style();
  Transform transform = {};
  std::vector<Box> clips = {};
  double opacity = 1;
  std::size_t depth = 0;
};

Paint paint_of(const Setting& setting, const std::string& property) {
  const std::string& text = setting.style.at(property);
  Paint paint = parse_paint(text == "currentcolor" ? setting.style.at("color") : text);
  paint.alpha *= setting.opacity * parse_fraction(setting.style.at(property + "-opacity"));
  if (is_among(setting.style.at("visibility"), "hidden collapse")) paint.alpha = 0;
  return paint;
}

/// False where the stroke has no width, or only gaps for dashes.
bool leaves_ink(const Style& style) {
  if (parse_length(style.at("stroke-width"), 1) == 0) return false;
  const auto dashes = split(style.at("stroke-dasharray"), ", \t\n");
  if (dashes.size() % 2 != 0 || style.at("stroke-linecap") != "butt") return true;
  std::array<double, 2> ink_and_gaps{};
  for (std::size_t i = 0; i < dashes.size(); ++i) ink_and_gaps[i % 2] += parse_length(dashes[i], 1);
  return ink_and_gaps[0] > 0 || ink_and_gaps[1] == 0;
}

class Reader {
 public:
  explicit Reader(std::string_view text) : document_(parse_xml(text)) {
    if (const std::size_t at = text.find("<?xml-stylesheet"); at != std::string_view::npos)
      refuse("a style sheet in another file", offset_place(text, at));
  }

  pattern::Drawing read() {
    const Element root = document_.root();
    if (local_name(root) != "svg") document_.fail(root, "this XML is not SVG");
    index(root);
    visit(root,
          {.transform = at_place(document_.place_of(root), [&] { return page_scale(root); })});
    drawing_.segments = segments_of(figures_);
    return std::move(drawing_);
  }

 private:
  /// Notes the ids and style rules, and refuses what changes a drawing from elsewhere in it.
  void index(const Element& element) {
    const std::string tag(local_name(element));
    const std::string_view media = element.attribute("media").as_string("all");
    if (const auto id = element.attribute("id")) ids_.emplace(id.value(), element);
    // Inkscape writes an empty script, and a link to a style sheet is XHTML's.
    if (tag == "set" || tag.starts_with("animate") || element.attribute("onload") ||
        (tag == "script" && (element.first_child() || attribute_named(element, "href"))) ||
        (tag == "link" && element.attribute("rel")) ||
        (tag == "style" && !is_among(media, "all screen")))
      refuse("this <" + printable(tag) + ">", document_.place_of(element));
    if (tag == "style") styles_.add(text_of(element), document_.line_of(element));
    for (const Element& child : element.children()) index(child);
  }

  /// From user units to the unit of the root's size, or with none to those of the viewBox.
  Transform page_scale(const Element& root) {
    std::string unit;
    for (std::size_t i = 0; i < 2; ++i) {
      const std::string_view size = trimmed(root.attribute(i == 0 ? "width" : "height").value());
      if (size.empty() || size == "auto" || size.ends_with('%') || size.ends_with("em")) continue;
      viewport_[i] = parse_length(size);
      if (unit.empty() && is_letter(size.back()) && !size.ends_with("px"))
        unit = size.ends_with("pc") ? "pt" : size.substr(size.size() - 2);
    }
    drawing_.unit = unit_named(unit);
    const double pixel = 1 / parse_length("1" + unit);
    const std::vector<double> view = parse_numbers(root.attribute("viewBox").value());
    if (view.empty()) return {pixel, 0, 0, pixel};
    if (view.size() != 4 || view[2] <= 0 || view[3] <= 0)
      throw InputError("the viewBox is not a corner and two sizes above 0");
    const auto [width, height] = std::exchange(viewport_, {view[2], view[3]});
    double across = width ? *width / view[2] : height.value_or(view[3]) / view[3];
    double down = height ? *height / view[3] : across;
    const std::string_view fit = root.attribute("preserveAspectRatio").value();
    if (!is_among("none", fit))
      across = down = is_among("slice", fit) ? std::max(across, down) : std::min(across, down);
    return unit.empty() ? Transform{1, 0, 0, down / across}
                        : Transform{across * pixel, 0, 0, down * pixel};
  }

  /// Takes "#id" or "url(#id)".
  [[nodiscard]] Element target_of(std::string_view link) const {
    if (link.starts_with("url(")) link.remove_prefix(4);
    const auto names = split(link, "'\")");
    const auto found =
        names.empty() || names[0][0] != '#' ? ids_.end() : ids_.find(names[0].substr(1));
    if (found == ids_.end())
      throw InputError("this refers to an element that the file does not have");
    return found->second;
  }

  /// Programs keep their own data in other namespaces, and behind `requiredExtensions`.
  [[nodiscard]] bool is_drawn(const Element& element) const {
    const std::string_view name = element.name();
    const std::string_view tag = local_name(element);
    const std::string key =
        name == tag ? "xmlns" : "xmlns:" + std::string(name.substr(0, name.find(':')));
    const auto space = element.attribute(key.c_str()) ? element.attribute(key.c_str())
                                                      : document_.root().attribute(key.c_str());
    return (is_among(tag, shape_tags) ||
            is_among(tag, "svg g a switch use text image foreignObject")) &&
           (!space || std::string_view(space.value()).ends_with("/2000/svg")) &&
           !element.attribute("requiredExtensions");
  }

  void visit(const Element& element, Setting setting) {
    at_place(document_.place_of(element), [&] {
      limits::require_at_most(++setting.depth, limits::nesting, "levels of nesting or more");
      spend_on(element, setting.style);
      if (local_name(element) == "text") return;
      setting.style = styles_.style_of(element, setting.style);
      if (setting.style.at("display") == "none") return leave_out(element, "this is hidden");
      setting.opacity *= parse_fraction(setting.style.at("opacity"));
      setting.transform = setting.transform.of(placement_of(element));
      if (const std::string& clip = setting.style.at("clip-path"); clip != "none")
        setting.clips.push_back(clip_box(target_of(clip), setting.transform));
      draw(element, setting);
    });
  }

  /// By `use`, a small drawing can ask for any amount of work.
  void spend_on(const Element& element, const Style& inherited) {
    steps_ += 500 + styles_.bytes();
    for (const auto& [name, value] : inherited) steps_ += value.size();
    for (const pugi::xml_attribute& given : element.attributes())
      steps_ += 32 + 4 * std::string_view(given.value()).size();
    steps_ += 100 * std::distance(element.begin(), element.end());
    limits::require_at_most(steps_, 1'000'000'000, "steps to style and copy the drawing");
  }

  [[nodiscard]] Transform placement_of(const Element& element) const {
    const Transform own = parse_transform(element.attribute("transform").value());
    if (local_name(element) != "use") return own;
    return own.of(Transform::shift(parse_length(element.attribute("x").value(), viewport_[0]),
                                   parse_length(element.attribute("y").value(), viewport_[1])));
  }

  /// Programs clip a drawing to its artboard, so one upright rectangle is read, perhaps by a `use`.
  Box clip_box(const Element& clip, Transform transform) {
    const Element child = clip.first_child();
    const Element shape =
        local_name(child) == "use" ? target_of(attribute_named(child, "href").value()) : child;
    for (const Element& element : {clip, child, shape == child ? Element() : shape}) {
      spend_on(element, {});
      transform = transform.of(placement_of(element));
    }
    const std::vector<Run> runs = outline_on_page(shape, transform);
    Box box;
    if (runs.size() == 1 && !runs[0].curved) box.add(runs[0].points);
    double area = 0;
    for (std::size_t i = 1; runs.size() == 1 && i < runs[0].points.size(); ++i)
      area += (runs[0].points[i].x - box.low.x) * (runs[0].points[i].y - runs[0].points[i - 1].y);
    if (child.next_sibling() || clip.attribute("clip-path") ||
        is_among(clip.attribute("clipPathUnits").value(), "objectBoundingBox") ||
        !(std::abs(area) > 0.9999 * (box.high.x - box.low.x) * (box.high.y - box.low.y)))
      refuse("a clip-path that is not one upright rectangle");
    return box;
  }

  [[nodiscard]] std::vector<Run> outline_on_page(const Element& shape,
                                                 const Transform& transform) const {
    std::vector<Run> runs = outline_of(shape, viewport_);
    for (Run& run : runs)
      for (Spot& point : run.points)
        if (point = transform.apply(point); !std::isfinite(point.x + point.y))
          throw InputError("a coordinate is not a number below 10^11");
    return runs;
  }

  void draw(const Element& element, const Setting& setting) {
    const std::string_view tag = local_name(element);
    if (element.attribute("systemLanguage")) refuse("a systemLanguage");
    if (is_among(tag, shape_tags)) return paint(element, setting);
    if (tag == "use") return visit(target_of(attribute_named(element, "href").value()), setting);
    if (tag == "foreignObject") return leave_out(element, "this is not SVG");
    if (!is_among(tag, "g a switch") && element != document_.root())
      refuse("this <" + printable(tag) + ">");
    for (const Element& child : element.children()) {
      if (!is_drawn(child)) continue;
      visit(child, setting);
      if (tag == "switch") break;
    }
  }

  void paint(const Element& shape, const Setting& setting) {
    Paint stroke = paint_of(setting, "stroke");
    if (stroke.alpha > 0 && !leaves_ink(setting.style)) stroke.alpha = 0;
    const Paint fill = local_name(shape) == "line" ? Paint{{}, 0} : paint_of(setting, "fill");
    if (const std::string& link = setting.style.at("fill");
        fill.alpha > 0 && link.starts_with("url(") && local_name(target_of(link)) == "pattern")
      refuse("a fill pattern");
    const bool is_line = stroke.alpha > 0 && stroke.meaning != pattern::Stroke::flat;
    if (!is_line && (stroke.alpha > 0 || fill.alpha == 0))
      leave_out(shape, "this is flat or invisible");
    // With nothing drawn yet, a background hides nothing, and its size need not be known.
    if (stroke.alpha == 0 &&
        (fill.alpha == 0 || (figures_.empty() && fill.meaning == pattern::Stroke::flat)))
      return;
    for (Run& run : outline_on_page(shape, setting.transform)) {
      limits::require_at_most(points_ += run.points.size(), most_points, "points or more");
      for (const Box& clip : setting.clips)
        if (is_line && !std::ranges::all_of(run.points, [&](Spot spot) {
              return clip.holds(spot, -clip.size() / 1e4);
            }))
          throw InputError("a clip-path cuts this line off: release the clip, or trim the line");
      figures_.push_back({std::move(run), stroke, fill, document_.line_of(shape)});
    }
  }

  void leave_out(const Element& element, const std::string& why) {
    if (drawing_.left_out.empty()) drawing_.left_out = document_.place_of(element) + ": " + why;
  }

  XmlDocument document_;
  std::map<std::string_view, Element> ids_;
  StyleSheet styles_;
  Viewport viewport_;
  std::vector<Figure> figures_;
  pattern::Drawing drawing_;
  std::size_t points_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace
}  // namespace fewest::svg

namespace fewest::pattern {

bool looks_like_svg(std::string_view text) { return trimmed(text).starts_with('<'); }

Drawing read_svg(std::string_view text) { return svg::Reader(text).read(); }

}  // namespace fewest::pattern
