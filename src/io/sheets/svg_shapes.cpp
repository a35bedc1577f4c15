#include "io/sheets/svg_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <fewest/error.hpp>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/xml.hpp"

namespace fewest::svg {
namespace {

/// Of a curve's length: how far rounding may have moved a control point off the line.
constexpr double straightness = 1e-3;

bool lies_between(Spot control, Spot from, Spot to) {
  const Spot chord{to.x - from.x, to.y - from.y};
  const Spot offset{control.x - from.x, control.y - from.y};
  const double square = chord.x * chord.x + chord.y * chord.y;
  if (square == 0) return offset.x == 0 && offset.y == 0;
  const double along = (offset.x * chord.x + offset.y * chord.y) / square;
  const double across = (offset.x * chord.y - offset.y * chord.x) / square;
  return std::abs(across) <= straightness && along >= -straightness && along <= 1 + straightness;
}

class PathReader {
 public:
  explicit PathReader(std::string_view text) : text_(text) {}

  std::vector<Run> read() {
    char command = 0;
    std::size_t count = 0;
    for (skip_separators(text_); !text_.empty(); skip_separators(text_)) {
      limits::require_at_most(++count, most_points, "points or more");
      if (is_letter(text_.front())) {
        command = text_.front();
        text_.remove_prefix(1);
      }
      relative_ = command >= 'a';
      const char kind = static_cast<char>(relative_ ? command - 'a' + 'A' : command);
      if (std::string_view(runs_.empty() ? "M" : "MLHVZCSQTA").find(kind) == std::string_view::npos)
        throw InputError("the path lacks a command before " + in_quotes(text_));
      follow(kind);
      previous_ = kind;
      if (kind == 'M') command = relative_ ? 'l' : 'L';
      if (kind == 'Z') command = 0;
    }
    std::erase_if(runs_, [](const Run& run) { return run.points.size() < 2; });
    return std::move(runs_);
  }

 private:
  double coordinate(double current) { return take_number(text_) + (relative_ ? current : 0); }
  Spot spot() { return {coordinate(at_.x), coordinate(at_.y)}; }

  void follow(char kind) {
    if (kind == 'M') {
      at_ = spot();
      runs_.push_back({{at_}});
      return;
    }
    if (previous_ == 'Z') runs_.push_back({{at_}});
    if (kind == 'A') return arc();
    std::vector<Spot> controls;
    if (kind == 'S' || kind == 'T') {
      const bool continues = previous_ == kind || previous_ == (kind == 'S' ? 'C' : 'Q');
      controls.push_back(continues ? Spot{2 * at_.x - control_.x, 2 * at_.y - control_.y} : at_);
    }
    if (kind == 'C') controls.push_back(spot());
    if (kind == 'C' || kind == 'S' || kind == 'Q') controls.push_back(spot());
    if (!controls.empty()) control_ = controls.back();
    go(kind == 'Z'   ? runs_.back().points[0]
       : kind == 'H' ? Spot{coordinate(at_.x), at_.y}
       : kind == 'V' ? Spot{at_.x, coordinate(at_.y)}
                     : spot(),
       controls);
  }

  /// An arc is a dot or a fault, so a rough box around it will do.
  void arc() {
    const auto [least, radius] =
        std::ranges::minmax({std::abs(take_number(text_)), std::abs(take_number(text_))});
    take_number(text_);
    // The two flags are one digit each, and need no separator.
    for (int flag = 0; flag < 2; ++flag) {
      skip_separators(text_);
      if (!text_.starts_with('0') && !text_.starts_with('1'))
        throw InputError("the path lacks a 0 or 1 before " + in_quotes(text_));
      text_.remove_prefix(1);
    }
    const Spot to = spot();
    const Spot middle{(at_.x + to.x) / 2, (at_.y + to.y) / 2};
    if (least == 0) return go(to, {});
    go(to, {{middle.x - radius, middle.y},
            {middle.x + radius, middle.y},
            {middle.x, middle.y - radius},
            {middle.x, middle.y + radius}});
  }

  void go(Spot to, const std::vector<Spot>& controls) {
    Run& run = runs_.back();
    if (!std::ranges::all_of(controls, [&](Spot one) { return lies_between(one, at_, to); })) {
      run.curved = true;
      run.points.insert(run.points.end(), controls.begin(), controls.end());
    }
    run.points.push_back(at_ = to);
  }

  std::string_view text_;
  std::vector<Run> runs_;
  Spot at_;
  Spot control_;
  char previous_ = 0;
  bool relative_ = false;
};

}  // namespace

std::vector<Run> outline_of(const pugi::xml_node& element, const Viewport& viewport) {
  const std::string_view tag = local_name(element);
  const auto spot = [&](const char* x, const char* y) {
    return Spot{parse_length(element.attribute(x).value(), viewport[0]),
                parse_length(element.attribute(y).value(), viewport[1])};
  };
  if (tag == "path") return PathReader(element.attribute("d").value()).read();
  if (tag == "line") return {Run{{spot("x1", "y1"), spot("x2", "y2")}}};
  const Spot radii = tag == "circle" ? spot("r", "r") : spot("rx", "ry");
  const double r = std::max(radii.x, radii.y);
  if (tag == "rect") {
    const auto [x, y] = spot("x", "y");
    const auto [width, height] = spot("width", "height");
    if (width <= 0 || height <= 0) return {};
    return {Run{{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}, {x, y}}, r > 0}};
  }
  if (tag == "circle" || tag == "ellipse") {
    const auto [x, y] = spot("cx", "cy");
    if (r <= 0) return {};
    return {Run{{{x + r, y}, {x, y + r}, {x - r, y}, {x, y - r}, {x + r, y}}, true}};
  }
  const std::vector<double> numbers = parse_numbers(element.attribute("points").value());
  if (numbers.size() % 2 != 0) throw InputError("the last point lacks its second coordinate");
  if (numbers.size() < 4) return {};
  Run run;
  for (std::size_t i = 0; i < numbers.size(); i += 2)
    run.points.push_back({numbers[i], numbers[i + 1]});
  if (tag == "polygon") run.points.push_back({numbers[0], numbers[1]});
  return {std::move(run)};
}

}  // namespace fewest::svg
