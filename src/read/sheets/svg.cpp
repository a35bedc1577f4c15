// Walks an SVG document as a browser does when it draws it.
#include <algorithm>
#include <cmath>
#include <map>

#include "model/limits.hpp"
#include "read/bytes/lines.hpp"
#include "read/sheets/formats.hpp"
#include "read/sheets/svg/canvas.hpp"
#include "read/sheets/svg/viewport.hpp"
#include "read/syntax/xml.hpp"

namespace fewest::svg {
namespace {

using css::is_among;

bool is_drawn(std::string_view tag) {
  return is_shape(tag) ||
         is_among(tag, {"svg", "g", "a", "switch", "use", "text", "image", "foreignObject"});
}

class Reader {
 public:
  explicit Reader(std::string_view text) : document_(parse_xml(text)) {
    if (const std::size_t at = text.find("<?xml-stylesheet"); at != std::string_view::npos)
      ignore(offset_place(text, at), "a style sheet in another file");
  }

  pattern::Drawing read() {
    const pugi::xml_node root = document_.root();
    if (local_name(root) != "svg") document_.fail(root, "this XML is not SVG");
    index(root);
    visit(root, {}, {}, 1);
    pattern::Drawing drawing = canvas_.finish();
    drawing.unit = unit_;
    return drawing;
  }

 private:
  void ignore(const std::string& place, const std::string& what) {
    canvas_.warn(place, what + " is ignored, so a browser may draw other lines");
  }

  /// Notes the ids, the style rules, and whatever changes a drawing from elsewhere in it.
  void index(const pugi::xml_node& element) {
    const std::string_view tag = local_name(element);
    const auto place = [&] { return document_.place_of(element); };
    if (const auto id = element.attribute("id")) ids_.emplace(id.value(), element);
    if (tag == "style" && is_among(element.attribute("type").value(), {"", "text/css"}))
      styles_.add(text_of(element), element.attribute("media").value(),
                  [&](const std::string& what, std::size_t lines_down) {
                    ignore(line_place(document_.line_of(element) + lines_down), what);
                  });
    if (tag == "script" || element.attribute("onload")) ignore(place(), "a script");
    if (tag == "set" || tag.starts_with("animate")) ignore(place(), "an animation");
    if (tag == "link" && element.attribute("rel").value() == std::string_view("stylesheet"))
      ignore(place(), "a style sheet in another file");
    for (const pugi::xml_node& child : element.children()) index(child);
  }

  /// An element that names no namespace is given the benefit of the doubt.
  bool is_svg(const pugi::xml_node& element) {
    const std::string_view name = element.name();
    const std::size_t colon = name.find(':');
    const std::string declaration =
        colon == std::string_view::npos ? "xmlns" : "xmlns:" + std::string(name.substr(0, colon));
    for (pugi::xml_node node = element; node; node = node.parent())
      for (const pugi::xml_attribute& attribute : node.attributes()) {
        effort_.spend(1);
        if (attribute.name() == declaration)
          return (node == document_.root() && colon == std::string_view::npos) ||
                 is_among(attribute.value(), {"", "http://www.w3.org/2000/svg"});
      }
    return true;
  }

  /// Whether a browser set to English would draw it.
  bool applies(const pugi::xml_node& element) {
    effort_.spend(16 + std::string_view(element.name()).size());
    if (!is_drawn(local_name(element)) || !is_svg(element)) return false;
    if (const auto needed = element.attribute("requiredExtensions");
        needed && needed.value() != std::string_view("http://www.w3.org/1999/xhtml"))
      return false;
    const auto languages = element.attribute("systemLanguage");
    if (!languages) return true;
    effort_.spend(4 * std::string_view(languages.value()).size());
    if (local_name(element) != "text")
      canvas_.warn(document_.place_of(element),
                   "what is drawn depends on the systemLanguage, which is taken as English");
    return std::ranges::any_of(css::split(languages.value(), ","), [](std::string_view language) {
      return language == "en" || language.starts_with("en-");
    });
  }

  /// Takes "#id" or "url(#id)". Null where the file has no such element.
  [[nodiscard]] pugi::xml_node target_of(std::string_view link) const {
    if (const auto call = link.starts_with('#') ? std::nullopt : css::take_call(link))
      link = call->arguments;
    link = css::unquoted(link);
    const auto found = link.starts_with('#') ? ids_.find(link.substr(1)) : ids_.end();
    return found == ids_.end() ? pugi::xml_node() : found->second;
  }

  /// `user` is the `use` that draws the element, if one does.
  void visit(const pugi::xml_node& element, const Style& parent, Setting setting, std::size_t depth,
             const pugi::xml_node& user = {}) {
    const std::string place = document_.place_of(element);
    try {
      limits::require_at_most(depth, limits::nesting, "levels of nesting or more");
      limits::require_at_most(++visited_ + canvas_.lines(), most_elements,
                              "elements and lines or more");
      const std::string_view tag = local_name(element);
      if (tag == "text") return;
      if (user) setting.copied = element;
      const Style style(element, parent, styles_, {effort_, setting.copied});
      if (style.keyword("display") == "none") return canvas_.leave_out(place, "this is hidden");
      if (tag == "image") return ignore(place, "an image");
      if (tag == "foreignObject") return canvas_.leave_out(place, "this is not SVG");
      if (!style.doubt().empty()) ignore(place, style.doubt());
      setting.opacity *= style.fraction("opacity");
      if (!enter(element, style, setting, user))
        return canvas_.leave_out(place, "this has no size");
      draw(element, style, setting, depth, place);
    } catch (const InputError& error) {
      throw InputError(error.cause(), error.place().empty() ? place : error.place());
    }
  }

  /// Moves into the element's own coordinates. False if nothing can be seen there.
  bool enter(const pugi::xml_node& element, const Style& style, Setting& setting,
             const pugi::xml_node& user) {
    const std::string_view tag = local_name(element);
    const bool is_root = element == document_.root();
    if (is_root) {
      const Page page = page_of(element, style);
      unit_ = page.unit;
      setting.transform = page.transform;
      setting.viewport = page.viewport;
      if (page.seen.is_known()) canvas_.set_page({page.transform.inverse(), page.seen});
    } else {
      setting.transform = setting.transform.of(transform_of(element, style, setting.viewport, [&] {
        return bounds_of(element, style, setting.viewport);
      }));
    }
    if (tag == "use") {
      if (!style["width"].empty() || !style["height"].empty())
        ignore(document_.place_of(element), "a size in the style of a use");
      setting.transform = setting.transform.of(
          Transform::shift(length_of(element, style, "x", setting.viewport.width),
                           length_of(element, style, "y", setting.viewport.height)));
    }
    if (setting.transform.determinant() == 0) return false;
    const bool is_viewport = tag == "svg" || tag == "symbol";
    if (is_viewport && !is_root && !enter_viewport(element, style, user, setting)) return false;
    if (style.keyword("clip-path") != "none") {
      const auto window = is_viewport
                              ? std::nullopt
                              : window_of(target_of(style["clip-path"]), setting, styles_, effort_);
      if (window)
        setting.windows.push_back(*window);
      else
        ignore(document_.place_of(element), "the clip-path " + in_quotes(style["clip-path"]));
    }
    return true;
  }

  void draw(const pugi::xml_node& element, const Style& style, const Setting& setting,
            std::size_t depth, const std::string& place) {
    const std::string_view tag = local_name(element);
    if (is_shape(tag)) {
      if (tag != "line" && style["fill"].starts_with("url") &&
          local_name(target_of(style["fill"])) == "pattern")
        ignore(place, "the fill pattern " + in_quotes(style["fill"]));
      return canvas_.paint(element, style, setting, place);
    }
    if (tag == "use") {
      const auto link = element.attribute("href");
      const auto used = target_of((link ? link : attribute_named(element, "href")).value());
      if (!used) throw InputError("this refers to an element that the file does not have");
      if (local_name(used) == "symbol" || applies(used))
        visit(used, style, setting, depth + 1, element);
      return;
    }
    for (const pugi::xml_node& child : element.children()) {
      if (tag == "switch" && is_among(local_name(child), {"title", "desc", "metadata", "defs"}))
        canvas_.warn(place, "some browsers draw nothing of a switch that starts with no drawing");
      if (!applies(child)) continue;
      visit(child, style, setting, depth + 1);
      if (tag == "switch") break;
    }
  }

  XmlDocument document_;
  std::map<std::string_view, pugi::xml_node> ids_;
  css::StyleSheet styles_{is_property};
  css::Effort effort_;
  Canvas canvas_{effort_};
  std::size_t visited_ = 0;
  std::string unit_;
};

}  // namespace
}  // namespace fewest::svg

namespace fewest::pattern {

bool looks_like_svg(std::string_view text) { return trimmed(text).starts_with('<'); }

Drawing read_svg(std::string_view text) { return svg::Reader(text).read(); }

}  // namespace fewest::pattern
