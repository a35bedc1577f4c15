// What a designer lays artwork over.

#include "render/print/layout.hpp"

namespace fewest::print {
namespace {

constexpr Pen trim_pen{"trim", 0x000000};
constexpr Pen bleed_pen{"bleed", 0xd92d20};
constexpr Pen safe_pen{"safe", 0x12a150, {1, 2, 1, 2}};

Stroke frame(Pen pen, Area area) {
  return {pen, {area.low, {area.high.x, area.low.y}, area.high, {area.low.x, area.high.y}}, true};
}

/// No larger than `size`, nor wider than `width`.
double size_to_fit(const std::string& text, double size, double width) {
  return std::min(size, 1.5 * width / static_cast<double>(text.size()));
}

void add_slot(const Layout& layout, const Slot& slot, Layer& guides, Layer& pages) {
  const Point centre = slot.area.centre();
  const Point upright = slot.upright_size();
  const double room = std::min(upright.x, upright.y);
  if (layout.safe > 0 && room > 2 * layout.safe)
    guides.strokes.push_back(frame(safe_pen, slot.area.grown(-layout.safe)));

  const double size = std::min(room / 3, 40.0);
  const std::string number = std::to_string(slot.page);
  pages.labels.push_back({number, centre, size, slot.turn, 0.35 * size});
  // The line under every number tells 6 from 9, and shows which way is up for 8 and 11 too.
  const auto turned = [&](Point offset) {
    for (int done = 0; done < slot.turn; done += 90) offset = {-offset.y, offset.x};
    return Point{centre.x + offset.x, centre.y + offset.y};
  };
  const double half = 0.3 * size * static_cast<double>(number.size());
  pages.strokes.push_back({{"underline"}, {turned({-half, size / 2}), turned({half, size / 2})}});

  for (const auto& [text, drop] :
       {std::pair(std::string(slot.name), -0.6), std::pair(layout.text(upright), 0.8)})
    if (!text.empty())
      guides.labels.push_back(
          {text, centre, size_to_fit(text, size / 6, upright.x), slot.turn, drop * size});
}

}  // namespace

std::array<Layer, 3> template_layers(const Layout& layout, std::size_t side) {
  const PrintedSide& printed = layout.sides.at(side);
  Layer guides{"guides", printed.creases};
  Layer pages{"pages"};
  guides.strokes.push_back(frame(trim_pen, layout.trim));
  std::vector<std::string> key{"Dashes: valley. Dash-dot: mountain."};
  if (layout.safe > 0) key.push_back(fmt::format("Dots: safe area, {}.", layout.text(layout.safe)));
  if (layout.bleed > 0) {
    guides.strokes.push_back(frame(bleed_pen, layout.trim.grown(layout.bleed)));
    key.push_back(fmt::format("Black: trim. Red: bleed, {}.", layout.text(layout.bleed)));
  }
  for (const Slot& slot : printed.slots) add_slot(layout, slot, guides, pages);

  // On the cover's panel, clear of the folds and of the edge that a printer leaves blank.
  const Slot& cover = printed.slots.front();
  const Point room = cover.upright_size();
  const double size = size_to_fit(key[0], std::min(3.5, room.y / 40), 0.9 * room.x);
  const auto add_lines = [&](const std::vector<std::string>& lines, double drop) {
    for (const std::string& line : lines)
      guides.labels.push_back({line, cover.area.centre(), size, cover.turn, drop += 1.5 * size});
  };
  add_lines(
      {fmt::format("{}. Print at 100%,", side == 0 ? "OUTSIDE" : "INSIDE"),
       fmt::format("and flip on the {} edge.", layout.flips_on_short_edge() ? "short" : "long")},
      -0.45 * room.y);
  add_lines(key, 0.43 * room.y - 1.5 * size * static_cast<double>(key.size()));
  return {guides, printed.marks, pages};
}

}  // namespace fewest::print
