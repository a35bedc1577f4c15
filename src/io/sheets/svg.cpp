// Walks the plain SVG that drawing programs write, in Origami Simulator's colours.
#include "io/sheets/svg.hpp"

#include "core/units.hpp"

namespace fewest {

namespace svg {
namespace {

using pattern::Segment;

constexpr std::string_view shape_tags = "line rect polyline polygon path circle ellipse";

[[noreturn]] void refuse_unread(std::string_view what, const std::string& place = {}) {
  refuse_at(place, "{} is not read, and could change the creases", what);
}

struct Box {
  double left = HUGE_VAL, top = HUGE_VAL, right = -HUGE_VAL, bottom = -HUGE_VAL;

  Box& add(std::span<const Spot> points) {
    for (const Spot at : points)
      *this = {std::min(left, at.real()), std::min(top, at.imag()), std::max(right, at.real()),
               std::max(bottom, at.imag())};
    return *this;
  }
  [[nodiscard]] double size() const { return std::max(right - left, bottom - top); }
  /// At least that share of its size inside its edges.
  [[nodiscard]] bool holds(Spot at, double margin = 0) const {
    return std::min({at.real() - left, right - at.real(), at.imag() - top, bottom - at.imag()}) >=
           margin * size();
  }
};

/// A painted outline, on the page.
struct Figure : Run {
  Paint stroke;
  Paint fill;
  Line line;
  Box box = Box().add(points);

  [[nodiscard]] bool is_line() const { return stroke.alpha > 0 && stroke.meaning != Stroke::flat; }
  /// Small beside the sheet, closed, and about as wide as it is high.
  [[nodiscard]] bool may_be_a_dot(const Box& sheet) const {
    return (curved || fill.alpha > 0) && box.size() <= sheet.size() / 20 &&
           std::abs(points.front() - points.back()) <= box.size() / 10 &&
           std::min(box.right - box.left, box.bottom - box.top) > box.size() / 2;
  }
  /// Area over the square of the perimeter: 1/16 for a square, and 0 for a line.
  [[nodiscard]] double plumpness() const {
    double perimeter = 0;
    for (Spot last = points.back(); const Spot next : points)
      perimeter += std::abs(std::exchange(last, next) - next);
    return std::abs(pattern::area_of(points)) / (perimeter * perimeter);
  }
};

/// Takes figures in the order in which they are painted. Dots on vertices are passed over.
std::vector<Segment> segments_of(const std::vector<Figure>& figures) {
  Box sheet;
  for (const Figure& figure : figures)
    if (figure.is_line()) sheet.add(figure.points);
  std::vector<Spot> ends;
  for (const Figure& figure : figures)
    if (figure.stroke.alpha > 0 && !figure.may_be_a_dot(sheet))
      ends.insert(ends.end(), figure.points.begin(), figure.points.end());
  const auto x_of = [](Spot at) { return at.real(); };
  std::ranges::sort(ends, {}, x_of);
  std::vector<Segment> segments;
  std::uint64_t steps = 0;
  const auto some = [&](const auto& items, auto test) {
    limits::require_at_most(steps += items.size(), 1'000'000'000, "steps to place dots and fills");
    return any_of(items, test);
  };
  for (const Figure& figure : figures) {
    const Box& box = figure.box;
    const std::span near(std::ranges::lower_bound(ends, box.left, {}, x_of),
                         std::ranges::upper_bound(ends, box.right, {}, x_of));
    if (figure.may_be_a_dot(sheet) &&
        (!figure.is_line() || some(near, [&](Spot end) { return box.holds(end); })))
      continue;
    if (figure.curved && figure.is_line())
      figure.line.fail("the path has a curve, and only straight creases can be folded");
    const bool is_filled = figure.fill.alpha > 0 && figure.plumpness() > 1e-7;
    if (is_filled && is_crease(figure.fill.meaning.value_or(Stroke::flat)) &&
        figure.plumpness() < 0.02)
      figure.line.fail("this thin filled shape looks like a crease: draw a crease as a stroke");
    const auto is_hidden = [&](const Segment& s) {
      return is_crease(s.stroke) && box.holds(0.75 * s.from + 0.25 * s.to, 1e-3) &&
             box.holds(0.25 * s.from + 0.75 * s.to, 1e-3);
    };
    if (is_filled && figure.fill.alpha == 1 && some(segments, is_hidden))
      figure.line.fail(
          "this shape's fill hides a crease: put it behind the creases, or give it no fill");
    if (figure.is_line() && !figure.stroke.meaning)
      figure.line.fail(
          "this line's colour has no meaning: make it red for a mountain, blue for a valley, black "
          "for the border or yellow for a guide");
    // Origami Simulator writes a fold angle as the opacity. Editors leave values just short of 1.
    for (std::size_t i = 1; figure.is_line() && i < figure.points.size(); ++i)
      segments.push_back({figure.points[i - 1], figure.points[i], *figure.stroke.meaning,
                          line_place(figure.line.number), figure.stroke.alpha < 0.95});
  }
  return segments;
}

/// What an element's ancestors do to it.
struct Setting {
  Transform transform;
  Style style = initial_style();
  std::vector<Box> clips = {};
  double opacity = 1;
  std::size_t depth = 0;

  [[nodiscard]] Paint paint(const std::string& property) const {
    Paint own = parse_paint(style.at(style.at(property) == "currentcolor" ? "color" : property));
    own.alpha *= opacity * parse_fraction(style.at(property + "-opacity"));
    if (is_one_of(style.at("visibility"), "hidden collapse")) own.alpha = 0;
    return own;
  }

  /// False where the stroke has no width, or only gaps for dashes.
  [[nodiscard]] bool leaves_ink() const {
    if (parse_length(style.at("stroke-width"), 1) == 0) return false;
    const auto dashes = parts_of(style.at("stroke-dasharray"), ", \t\n");
    if (dashes.size() % 2 != 0 || style.at("stroke-linecap") != "butt") return true;
    std::array<double, 2> ink_and_gaps{};
    for (std::size_t i = 0; i < dashes.size(); ++i)
      ink_and_gaps[i % 2] += parse_length(dashes[i], 1);
    return ink_and_gaps[0] > 0 || ink_and_gaps[1] == 0;
  }
};

class Reader {
 public:
  explicit Reader(std::string_view text) : document_(text) {
    if (const std::size_t at = text.find("<?xml-stylesheet"); at != nowhere)
      refuse_unread("a style sheet in another file", offset_place(text, at));
    const Element root = document_.root();
    if (tag_of(root) != "svg") document_.line_of(root).fail("this XML is not SVG");
    index(root);
    visit(root, {document_.line_of(root).blame([&] { return page_scale(root); })});
    drawing.segments = segments_of(figures_);
  }

  pattern::Drawing drawing;

 private:
  /// Notes the ids and style rules, and refuses what changes a drawing from elsewhere in it.
  void index(const Element& element) {
    const std::string_view tag = element.name();
    if (element.attribute("id")) ids_.emplace(attribute(element, "id"), element);
    // Inkscape writes an empty script, and a link to a style sheet is XHTML's.
    if (tag == "set" || tag.starts_with("animate") || element.attribute("onload") ||
        (tag == "link" && element.attribute("rel")) ||
        (tag == "script" &&
         (element.first_child() || !prefixed_attribute(element, "href").empty())) ||
        (tag == "style" && !is_one_of(element.attribute("media").as_string("all"), "all screen")))
      refuse_unread("this <" + printable(tag) + ">", line_place(document_.line_of(element).number));
    if (tag == "style") styles_.add(text_of(element), document_.line_of(element));
    for (const Element& child : element.children()) index(child);
  }

  /// From user units to the unit of the root's size, or with none to those of the viewBox.
  Transform page_scale(const Element& root) {
    std::string unit;
    for (const std::size_t i : {0, 1}) {
      const std::string_view size = trimmed(attribute(root, i == 0 ? "width" : "height"));
      if (size.empty() || size == "auto" || size.ends_with('%') || size.ends_with("em")) continue;
      viewport_[i] = parse_length(size);
      if (unit.empty() && is_letter(size.back()) && !size.ends_with("px"))
        unit = size.ends_with("pc") ? "pt" : size.substr(size.size() - 2);
    }
    drawing.unit = unit_named(unit);
    const double pixel = 1 / parse_length("1" + unit);
    const std::vector<double> view = parse_numbers(attribute(root, "viewBox"));
    if (view.empty()) return {pixel, {0, pixel}};
    if (view.size() != 4 || view[2] <= 0 || view[3] <= 0)
      refuse("the viewBox is not a corner and two sizes above 0");
    const auto [width, height] = std::exchange(viewport_, {view[2], view[3]});
    double across = width ? *width / view[2] : height.value_or(view[3]) / view[3];
    double down = height ? *height / view[3] : across;
    if (const std::string_view fit = attribute(root, "preserveAspectRatio"); !contains(fit, "none"))
      across = down = contains(fit, "slice") ? std::max(across, down) : std::min(across, down);
    return unit.empty() ? Transform{1, {0, down / across}}
                        : Transform{across * pixel, {0, down * pixel}};
  }

  /// Takes "#id" or "url(#id)".
  [[nodiscard]] Element target_of(std::string_view link) const {
    take_prefix(link, "url(");
    const auto names = parts_of(link, "'\")");
    if (!names.empty() && names[0][0] == '#' && ids_.contains(names[0].substr(1)))
      return ids_.at(names[0].substr(1));
    refuse("this refers to an element that the file does not have");
  }

  void visit(const Element& element, Setting setting) {
    document_.line_of(element).blame([&] {
      limits::require_at_most(++setting.depth, limits::nesting, "levels of nesting or more");
      spend_on(element, setting.style);
      if (tag_of(element) == "text") return;
      setting.style = styles_.style_of(element, setting.style);
      if (setting.style.at("display") == "none") return leave_out(element, "this is hidden");
      setting.opacity *= parse_fraction(setting.style.at("opacity"));
      setting.transform = setting.transform * placement_of(element);
      if (const std::string& clip = setting.style.at("clip-path"); clip != "none")
        setting.clips.push_back(clip_box(target_of(clip), setting.transform));
      draw(element, setting);
    });
  }

  /// By `use`, a small drawing can ask for any amount of work.
  void spend_on(const Element& element, const Style& inherited) {
    steps_ += 500 + styles_.bytes + 100 * std::distance(element.begin(), element.end());
    for (const auto& [name, value] : inherited) steps_ += value.size();
    for (const auto& given : element.attributes())
      steps_ += 32 + 4 * std::string_view(given.value()).size();
    limits::require_at_most(steps_, 1'000'000'000, "steps to style and copy the drawing");
  }

  [[nodiscard]] Transform placement_of(const Element& element) const {
    return parse_transform(attribute(element, "transform")) *
           Transform{.origin =
                         tag_of(element) == "use" ? spot_in(element, "x", "y", viewport_) : 0};
  }

  /// Programs clip a drawing to its artboard, so one upright rectangle is read, perhaps by a `use`.
  Box clip_box(const Element& clip, Transform transform) {
    const Element child = clip.first_child();
    const Element shape =
        tag_of(child) == "use" ? target_of(prefixed_attribute(child, "href")) : child;
    for (const Element& element : {clip, child, shape == child ? Element() : shape}) {
      spend_on(element, {});
      transform = transform * placement_of(element);
    }
    const std::vector<Run> runs = outline_of(shape, viewport_);
    const auto corners = runs.size() == 1 && !runs[0].curved ? mapped(runs[0].points, transform)
                                                             : std::vector<Spot>();
    const Box box = Box().add(corners);
    if (child.next_sibling() || clip.attribute("clip-path") ||
        attribute(clip, "clipPathUnits") == "objectBoundingBox" ||
        !(std::abs(pattern::area_of(corners)) >
          0.9999 * (box.right - box.left) * (box.bottom - box.top)))
      refuse_unread("a clip-path that is not one upright rectangle");
    return box;
  }

  void draw(const Element& element, const Setting& setting) {
    const std::string_view tag = element.name();
    if (element.attribute("systemLanguage")) refuse_unread("a systemLanguage");
    if (is_one_of(tag, shape_tags)) return paint(element, setting);
    if (tag == "use") return visit(target_of(prefixed_attribute(element, "href")), setting);
    if (tag == "foreignObject") return leave_out(element, "this is not SVG");
    if (!is_one_of(tag, "g a switch") && element != document_.root())
      refuse_unread("this <" + printable(tag) + ">");
    for (const Element& child : element.children()) {
      // Programs keep their own data in other namespaces, and behind `requiredExtensions`.
      const std::string_view space =
          attribute(child.attribute("xmlns") ? child : document_.root(), "xmlns");
      if ((!space.empty() && !space.ends_with("/2000/svg")) ||
          child.attribute("requiredExtensions") ||
          (!is_one_of(child.name(), shape_tags) &&
           !is_one_of(child.name(), "svg g a switch use text image foreignobject")))
        continue;
      visit(child, setting);
      if (tag == "switch") break;
    }
  }

  void paint(const Element& shape, const Setting& setting) {
    Paint stroke = setting.paint("stroke");
    if (stroke.alpha > 0 && !setting.leaves_ink()) stroke.alpha = 0;
    const Paint fill = tag_of(shape) == "line" ? Paint{{}, 0} : setting.paint("fill");
    if (const std::string& link = setting.style.at("fill");
        fill.alpha > 0 && link.starts_with("url(") && tag_of(target_of(link)) == "pattern")
      refuse_unread("a fill pattern");
    if (stroke.alpha > 0 ? stroke.meaning == Stroke::flat : fill.alpha == 0)
      leave_out(shape, "this is flat or invisible");
    // With nothing drawn yet, a background hides nothing, and its size need not be known.
    if (stroke.alpha == 0 &&
        (fill.alpha == 0 || (figures_.empty() && fill.meaning == Stroke::flat)))
      return;
    for (const Run& run : outline_of(shape, viewport_)) {
      limits::require_at_most(points_ += run.points.size(), most_points, "points or more");
      figures_.push_back({{mapped(run.points, setting.transform), run.curved},
                          stroke,
                          fill,
                          document_.line_of(shape)});
      for (const Spot at : figures_.back().points) {
        if (!std::isfinite(at.real() + at.imag()))
          refuse("a coordinate is not a number below 10^11");
        if (figures_.back().is_line() &&
            !all_of(setting.clips, [&](const Box& clip) { return clip.holds(at, -1e-4); }))
          refuse("a clip-path cuts this line off: release the clip, or trim the line");
      }
    }
  }

  void leave_out(const Element& element, const std::string& why) {
    if (drawing.left_out.empty())
      drawing.left_out = line_place(document_.line_of(element).number) + ": " + why;
  }

  XmlDocument document_;
  std::map<std::string_view, Element> ids_;
  StyleSheet styles_;
  Viewport viewport_;
  std::vector<Figure> figures_;
  std::size_t points_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace
}  // namespace svg

pattern::Drawing pattern::read_svg(std::string_view text) { return svg::Reader(text).drawing; }

}  // namespace fewest
