#include "render/paper_figure.hpp"

#include "verify/fold_line.hpp"

namespace fewest::picture {
namespace {

/// The table that some bands cover.
template <class Wanted>
Stack::Extent bounds_of(const SheetData& sheet, const Stack& stack, Axis axis, Wanted wanted) {
  std::optional<Stack::Extent> bounds;
  for (std::size_t band = 0; band < sheet.bands(axis); ++band)
    if (const Stack::Extent& extent = stack.extent(axis, band); wanted(band))
      bounds = {std::min(extent.low(), bounds.value_or(extent).low()),
                std::max(extent.high(), bounds.value_or(extent).high())};
  return bounds.value_or(Stack::Extent());
}

double size_of(const Stack::Extent& extent) { return (extent.high() - extent.low()).approximate(); }

}  // namespace

std::string crease_style(char letter, double weight, std::string_view colour) {
  const std::string_view dashes = letter == '?' ? "1.5 2.5" : (letter == 'u' ? "5 3" : "8 2 1.5 2");
  return fmt::format(R"(fill="none" stroke="{}" stroke-width="{:.1f}" stroke-dasharray="{}")",
                     colour, weight, dashes);
}

std::string line_name(const SheetData& sheet, Axis axis, std::size_t line) {
  constexpr std::size_t letters = 26;
  const std::size_t index = line - 1 + (axis == vertical ? 0 : sheet.bands(vertical) - 1);
  std::string name(1 + index / letters, static_cast<char>('A' + index % letters));
  return name;
}

PaperFigure::PaperFigure(Canvas& canvas, const SheetData& sheet, const Stack& stack, Box box)
    : canvas_(canvas), sheet_(sheet), stack_(stack) {
  for (const Axis axis : both_axes)
    bounds_[axis] = bounds_of(sheet, stack, axis, [](std::size_t) { return true; });
  const auto fitting = [&](double width, double height) {
    return std::min((box.width - 20) / width, (box.height - 20) / height);
  };
  // Steps share the flat sheet's scale, and double it whenever the paper has shrunk enough.
  const double most = fitting(size_of(bounds_[vertical]), size_of(bounds_[horizontal]));
  scale_ =
      std::min(most, fitting(sheet.position(vertical, sheet.bands(vertical)).approximate(),
                             sheet.position(horizontal, sheet.bands(horizontal)).approximate()));
  while (2.5 * scale_ < most) scale_ *= 2;
  const std::array centre{box.x + box.width / 2, box.y + box.height / 2};
  for (const Axis axis : both_axes)
    origin_[axis] =
        centre[axis] - scale_ * (bounds_[axis].from + bounds_[axis].to).approximate() / 2;
}

std::string PaperFigure::line_data(Axis axis, double across, double from, double to) const {
  return axis == vertical ? fmt::format("M{:.2f} {:.2f}V{:.2f}", across, from, to)
                          : fmt::format("M{:.2f} {:.2f}H{:.2f}", from, across, to);
}

std::string PaperFigure::crease_data(Crease crease) const {
  const Stack::Extent& along = stack_.extent(other(crease.axis), crease.along);
  return line_data(crease.axis, page(crease.axis, stack_.extent(crease.axis, crease.line).from),
                   page(other(crease.axis), along.low()), page(other(crease.axis), along.high()));
}

void PaperFigure::draw_from_above() const {
  // Of panels in the very same place only the top one shows.
  std::map<std::array<Length, 4>, std::uint32_t> topmost;
  const auto place_of = [&](std::uint32_t panel) {
    return std::array{
        stack_.panel_extent(panel, vertical).low(), stack_.panel_extent(panel, horizontal).low(),
        stack_.panel_extent(panel, vertical).high(), stack_.panel_extent(panel, horizontal).high()};
  };
  for (const std::uint32_t panel : stack_.pile()) topmost[place_of(panel)] = panel;
  for (const std::uint32_t panel : stack_.pile()) {
    const auto place = place_of(panel);
    if (topmost[place] != panel) continue;
    const std::string_view paper = stack_.faces_up(panel) ? "#fffdf5" : "#cfdbe8";
    canvas_.rectangle(box_of(panel), fmt::format(R"(fill="{0}" stroke="{0}")", paper));
    constexpr char edge = '|';
    std::map<char, std::string> sides;
    for (const Axis axis : both_axes) {
      const std::size_t band = stack_.band_of(panel, axis);
      const Stack::Extent& along = stack_.panel_extent(panel, other(axis));
      for (const auto& [line, position] : {std::pair(band, stack_.extent(axis, band).from),
                                           std::pair(band + 1, stack_.extent(axis, band).to)}) {
        const bool is_edge =
            line == 0 || line == sheet_.bands(axis) || stack_.is_folded(axis, line);
        char look =
            is_edge ? edge : sheet_.letter({axis, line, stack_.band_of(panel, other(axis))});
        if ((look == 'u' || look == 'd') && !stack_.faces_up(panel)) look = look == 'u' ? 'd' : 'u';
        sides[look] += line_data(axis, page(axis, position), page(other(axis), along.low()),
                                 page(other(axis), along.high()));
      }
    }
    for (const char letter : {'d', 'u', '?'})
      canvas_.path(sides[letter], crease_style(letter, letter == '?' ? 1.2 : 0.8, "#5c5c66"));
    canvas_.path(sides[edge],
                 fmt::format(R"(stroke="{}" stroke-width="1.2" stroke-linecap="square")", ink));
  }
}

void PaperFigure::draw_fold(const Fold& move, const std::vector<bool>& moved, bool at_edge) const {
  const Axis axis = axis_of(move.side);
  const double hinge = page(axis, std::get<Length>(table_position(sheet_, move)));
  const double from = page(other(axis), bounds_[other(axis)].from);
  const double to = page(other(axis), bounds_[other(axis)].to);
  const bool up = move.direction == Direction::up;
  canvas_.path(line_data(axis, hinge, from, to), R"(stroke="#fff" stroke-width="3")");
  canvas_.path(line_data(axis, hinge, from - 9, to + 9), crease_style(up ? 'u' : 'd', 2.2, accent));
  if (move.line)
    canvas_.text(axis == vertical ? hinge + 3 : to + 3, axis == vertical ? from - 3 : hinge - 3, 9,
                 std::to_string(*move.line),
                 fmt::format(R"(font-weight="bold" fill="{}")", accent));
  const double flap = scale_ * size_of(bounds_of(sheet_, stack_, axis,
                                                 [&](std::size_t band) { return moved[band]; }));
  const double reach = std::clamp(0.65 * flap, 9.0, 45.0) * (is_low(move.side) ? 1 : -1);
  const double middle = at_edge ? (axis == vertical ? to : from) : from + (to - from) * 0.36;
  if (axis == vertical)
    canvas_.arrow(hinge - reach, middle, hinge + reach, middle, 0, up ? -9 : 9, !up);
  else
    canvas_.arrow(middle, hinge - reach, middle, hinge + reach, up ? -9 : 9, 0, !up);
}

Box PaperFigure::box_of(std::size_t panel) const {
  const Stack::Extent& across = stack_.panel_extent(panel, vertical);
  const Stack::Extent& down = stack_.panel_extent(panel, horizontal);
  return {page(vertical, across.low()), page(horizontal, down.low()), scale_ * size_of(across),
          scale_ * size_of(down)};
}

std::vector<std::uint32_t> PaperFigure::legible_panels(double least_room) const {
  const auto& pile = stack_.pile();
  std::vector<std::uint32_t> legible;
  for (auto panel = pile.begin(); panel != pile.end(); ++panel)
    if (const Box box = box_of(*panel);
        std::min(box.width, box.height) >= least_room &&
        std::none_of(panel + 1, pile.end(),
                     [&](std::uint32_t above) { return stack_.overlap(*panel, above); }))
      legible.push_back(*panel);
  return legible;
}

void PaperFigure::name_panels(std::size_t first_row, std::size_t first_column,
                              const WantedStack& wanted) const {
  for (const std::uint32_t panel : legible_panels()) {
    const Box box = box_of(panel);
    const double room = std::min(box.width, box.height);
    const bool is_numbered = !wanted.empty() && wanted[panel].leaf != 0;
    if (room < (is_numbered ? 36 : 13)) continue;
    const std::string name = fmt::format("{},{}", first_row + stack_.band_of(panel, horizontal),
                                         first_column + stack_.band_of(panel, vertical));
    const double size = std::min(8.0, 1.5 * room / static_cast<double>(name.size()));
    canvas_.text(box.x + box.width / 2, box.y + box.height / 2 + (is_numbered ? 15 : size / 3),
                 size, name, R"(text-anchor="middle" fill="#55555c")");
  }
}

void PaperFigure::number_panels(const WantedStack& wanted) const {
  if (wanted.empty()) return;
  for (const std::uint32_t panel : legible_panels()) {
    const auto [leaf, front] = wanted[panel];
    if (leaf == 0) continue;
    const std::string number =
        front == 0 ? std::to_string(leaf)
                   : fmt::format("p{}", stack_.faces_up(panel) ? front : 4 * leaf - 1 - front);
    const Box box = box_of(panel);
    const double size = std::min(
        {14.0, 0.7 * box.height, 1.2 * box.width / static_cast<double>(number.size() + 1)});
    canvas_.text(box.x + box.width / 2, box.y + box.height / 2 + size / 3, size, number,
                 R"(text-anchor="middle" font-weight="bold")");
  }
}

void PaperFigure::name_lines() const {
  std::map<std::pair<Axis, std::size_t>, std::uint32_t> first_panels;
  std::vector<std::uint32_t> panels = legible_panels(0);
  std::ranges::sort(panels);
  for (const std::uint32_t panel : panels)
    for (const Axis axis : both_axes)
      if (const std::size_t line = stack_.band_of(panel, axis);
          line > 0 && !stack_.is_folded(axis, line))
        first_panels.emplace(std::pair(axis, line), panel);
  for (const auto& [place, panel] : first_panels) {
    const auto [axis, line] = place;
    // Inside the paper, so that it survives the cut, and at one end, to leave the dashes in view.
    const Box box = box_of(panel);
    const double radius = std::min(6.0, std::min(box.width, box.height) / 4.5);
    const double on_line = page(axis, stack_.extent(axis, line).from);
    const double x = axis == vertical ? on_line : box.x + radius + 1.5;
    const double y = axis == vertical ? box.y + radius + 1.5 : on_line;
    canvas_.rectangle(
        {x - radius, y - radius, 2 * radius, 2 * radius},
        fmt::format(R"(rx="{:.1f}" fill="#fff" stroke="{}" stroke-width="0.4")", radius, ink));
    canvas_.fitted(x, y, 1.6 * radius, 1.5 * radius, line_name(sheet_, axis, line), ink);
  }
}

void PaperFigure::mark(const Mark& mark) const {
  if (mark.kind == Mark::Kind::cell) {
    const Box box = box_of(mark.row * sheet_.bands(vertical) + mark.column);
    canvas_.rectangle(
        {box.x + box.width / 12, box.y + box.height / 12, box.width * 5 / 6, box.height * 5 / 6},
        fmt::format(R"(rx="3" fill="#ffd84d" stroke="{}" stroke-width="0.8")", ink));
    return;
  }
  const Crease crease = mark.kind == Mark::Kind::vertical_crease
                            ? Crease{vertical, mark.column, mark.row}
                            : Crease{horizontal, mark.row, mark.column};
  canvas_.path(crease_data(crease), R"(stroke="#ffd84d" stroke-width="7" stroke-linecap="round")");
  canvas_.path(crease_data(crease), crease_style(sheet_.letter(crease), 1.4, ink));
}

void PaperFigure::draw_from_the_side(Axis axis, Box box) const {
  // The cut runs through the narrowest band, which lies under or over most of the others.
  std::size_t narrowest = 0;
  for (std::size_t band = 0; band < sheet_.bands(other(axis)); ++band)
    if (sheet_.size(other(axis), band) < sheet_.size(other(axis), narrowest)) narrowest = band;
  const Length cut = stack_.extent(other(axis), narrowest).low();
  std::map<std::uint32_t, double> levels;
  double highest = 1;
  for (const std::uint32_t panel : stack_.pile()) {
    if (stack_.panel_extent(panel, other(axis)).low() > cut ||
        stack_.panel_extent(panel, other(axis)).high() <= cut)
      continue;
    double level = 0;
    for (const auto& [lower, its_level] : levels)
      level = stack_.overlap(panel, lower) ? std::max(level, its_level + 1) : level;
    highest = std::max(highest, levels[panel] = level);
  }
  const double rise = std::min(6.0, box.height / highest);
  const double scale = std::min(scale_, (box.width - 30) / size_of(bounds_[axis]));
  const auto x = [&](Length at) {
    return box.x + box.width / 2 +
           scale * (at + at - bounds_[axis].from - bounds_[axis].to).approximate() / 2;
  };
  const auto y = [&](double level) {
    return box.y + box.height / 2 + rise * (highest / 2 - level);
  };
  std::string data;
  for (const auto& [panel, level] : levels) {
    const Stack::Extent& extent = stack_.panel_extent(panel, axis);
    const double forward = extent.from < extent.to ? 1 : -1;
    const double inset = forward * std::min(3.0, scale * size_of(extent) / 4);
    data += fmt::format("M{:.1f} {:.1f}H{:.1f}", x(extent.from) + inset, y(level),
                        x(extent.to) - inset);
    const std::size_t line = stack_.band_of(panel, axis) + 1;
    if (line == sheet_.bands(axis)) continue;
    const double next = y(levels.at(
        panel + (axis == vertical ? 1 : static_cast<std::uint32_t>(sheet_.bands(vertical)))));
    const double next_inset =
        forward * std::min(3.0, scale * size_of(stack_.extent(axis, line)) / 4);
    const double bulge = x(extent.to) + forward * std::min(14.0, std::abs(next - y(level)) / 2);
    data += stack_.is_folded(axis, line)
                ? fmt::format("C{0:.1f} {1:.1f} {0:.1f} {2:.1f} {3:.1f} {2:.1f}", bulge, y(level),
                              next, x(extent.to) - next_inset)
                : fmt::format("L{:.1f} {:.1f}", x(extent.to) + next_inset, next);
  }
  canvas_.path(
      data, fmt::format(R"(fill="none" stroke="{}" stroke-width="{:.2f}" stroke-linecap="round")",
                        ink, std::min(1.3, rise / 2)));
}

}  // namespace fewest::picture
