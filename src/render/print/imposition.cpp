#include "render/print/imposition.hpp"

#include "render/print/layout.hpp"

namespace fewest::print {
namespace {

/// On each side, in millimetres. Programs round sizes to whole points, and A5 is half of A4 only to
/// half a millimetre.
constexpr double unnoticed = 0.3;

/// A page as it is meant. The areas are in its own units, with y upward.
struct MeasuredPage {
  Area trim;
  /// What may be printed.
  Area bleed;
  int turn = 0;
  double user_unit = 1;

  /// Of an area as a reader sees it.
  [[nodiscard]] Point millimetres(Point size) const {
    const double scale = user_unit / points_per_millimetre;
    if (turn % 180 != 0) std::swap(size.x, size.y);
    return {size.x * scale, size.y * scale};
  }
};

/// As in ISO 32000, 14.11.2: a box ends with the MediaBox, and one that is not given is the
/// CropBox.
MeasuredPage measured(const GivenPage& page, const std::string& place) {
  constexpr double farthest = 1e7;
  std::array<Area, 4> areas{};
  for (std::size_t i = 0; i < areas.size(); ++i) {
    const Area most = i == 0 ? Area().grown(farthest) : areas[0];
    if (const auto& box = page.boxes[i]) {
      const auto [left, right] = std::minmax((*box)[0], (*box)[2]);
      const auto [bottom, top] = std::minmax((*box)[1], (*box)[3]);
      areas[i] = {{std::max(left, most.low.x), std::max(bottom, most.low.y)},
                  {std::min(right, most.high.x), std::min(top, most.high.y)}};
    } else if (i > 0) {
      areas[i] = areas[i == 1 ? 0 : 1];
    }
    if (!(areas[i].size().x > 0 && areas[i].size().y > 0))
      refuse_at(place, "its {} is missing or empty", GivenPage::box_names[i]);
  }
  if (std::fmod(page.rotate, 90) != 0)
    refuse_at(place, "its Rotate is not a multiple of 90 degrees");
  if (!(page.user_unit > 0 && page.user_unit < farthest))
    refuse_at(place, "its UserUnit is not a size");
  return {areas[3], areas[2], static_cast<int>(std::fmod(page.rotate, 360)) + 360, page.user_unit};
}

/// The slot, and the bleed where it lies at the sheet's edge.
Area with_bleed(const Layout& layout, Area area) {
  const Area inner = layout.trim.grown(-1e-6);
  for (const auto axis : {&Point::x, &Point::y}) {
    if (area.low.*axis < inner.low.*axis) area.low.*axis -= layout.bleed;
    if (area.high.*axis > inner.high.*axis) area.high.*axis += layout.bleed;
  }
  return area;
}

std::string placed_in_pdf(const Layout& layout, const Slot& slot, const MeasuredPage& page) {
  const Point centre = page.trim.centre();
  return fmt::format(
      "q {0} re W n {1} {2:.6f} 0 0 {2:.6f} {3:.4f} {4:.4f} cm {5:.4f} {6:.4f} {7:.4f} {8:.4f} re "
      "W n /Page{9} Do Q\n",
      rectangle_in_pdf(layout, with_bleed(layout, slot.area)),
      turn_in_pdf(layout, slot.area.centre(), slot.turn + page.turn), page.user_unit,
      -centre.x * page.user_unit, -centre.y * page.user_unit, page.bleed.low.x, page.bleed.low.y,
      page.bleed.size().x, page.bleed.size().y, slot.page);
}

std::string rounded_text(const Layout& layout, double millimetres) {
  const double step = layout.unit == Unit::in ? 25.4 / 64 : 0.1;
  return layout.text(std::round(millimetres / step) * step);
}

/// What is done to a page that is not quite its panel's size, as the ends of sentences.
std::vector<std::string> misfits(const Layout& layout, const Slot& slot, const MeasuredPage& page) {
  const Point size = page.millimetres(page.trim.size());
  const Point panel = slot.upright_size();
  const Point excess{(size.x - panel.x) / 2, (size.y - panel.y) / 2};
  if (std::max(std::abs(excess.x), std::abs(excess.y)) >
      std::max(layout.safe, layout.bleed) + unnoticed)
    refuse_at(fmt::format("page {}", slot.page),
              "it is {} x {}, but its panel is {}. Pages are never scaled, and may be off by "
              "only the `safe` margin, {} on each side. Export them at the panel's size, or "
              "give theirs as `finished`",
              rounded_text(layout, size.x), rounded_text(layout, size.y), layout.text(panel),
              layout.text(layout.safe));
  std::vector<std::string> remarks;
  for (const auto& [by, more, less, sides] :
       {std::tuple(excess.x, "wider", "narrower", "left and right"),
        std::tuple(excess.y, "taller", "shorter", "top and bottom")})
    if (std::abs(by) > unnoticed)
      remarks.push_back(fmt::format("{} than the panel, so centred, with {} {} at the {}",
                                    by > 0 ? more : less, rounded_text(layout, std::abs(by)),
                                    by > 0 ? "cut off" : "to spare", sides));
  const Point printed = page.millimetres(page.bleed.size());
  const Point needed = with_bleed(layout, slot.area).size();
  if (needed.x + needed.y > panel.x + panel.y + unnoticed &&
      std::min(printed.x - panel.x, printed.y - panel.y) / 2 < layout.bleed - unnoticed)
    remarks.push_back("too little artwork beyond the trim to fill a bleed of " +
                      layout.text(layout.bleed));
  return remarks;
}

}  // namespace

Imposed empty_sheet(const FoldPuzzle& puzzle, const std::vector<Fold>& plan,
                    const std::vector<GivenPage>& pages, const PrintOptions& options,
                    const std::string& file_name) {
  const Layout layout = lay_out(puzzle, plan, options);
  std::vector<std::pair<std::size_t, const Slot*>> slots(2 * layout.sides[0].slots.size());
  for (const std::size_t side : {0, 1})
    for (const Slot& slot : layout.sides[side].slots) slots[slot.page - 1] = {side, &slot};
  if (pages.size() != slots.size())
    throw InputError(fmt::format("it has {}, but this fold has {}: one for each side of each panel",
                                 counted(pages.size(), "page"), slots.size()),
                     {}, file_name);

  std::array<std::string, 2> contents;
  std::map<std::string, std::vector<std::string>> pages_by_remark;
  for (const auto& [side, slot] : slots) {
    const GivenPage& given = pages[slot->page - 1];
    const std::string number = std::to_string(slot->page);
    try {
      const MeasuredPage page = measured(given, "page " + number);
      contents[side] += placed_in_pdf(layout, *slot, page);
      for (const std::string& remark : misfits(layout, *slot, page))
        pages_by_remark[remark].push_back(number);
    } catch (const InputError& error) {
      throw error.in(file_name);
    }
    if (given.has_annotations)
      pages_by_remark["comments and form fields are left out"].push_back(number);
  }
  for (const std::size_t side : {0, 1})
    contents[side] += drawn_in_pdf(layout, layout.sides[side].marks);
  Imposed sheet{pdf_file(layout, contents)};
  for (const auto& [remark, numbers] : pages_by_remark)
    sheet.warnings.push_back(fmt::format("{} {}: {}.", numbers.size() == 1 ? "Page" : "Pages",
                                         joined(numbers, ", "), remark));
  return sheet;
}

}  // namespace fewest::print
