#include "core/wanted_stack.hpp"

namespace fewest {
namespace {

void require_sheet_shape(const PanelNumbers& numbers, const SheetData& sheet,
                         const std::string& field) {
  const std::size_t rows = sheet.bands(horizontal);
  const std::size_t columns = sheet.bands(vertical);
  for (const std::vector<std::size_t>& row : numbers)
    if (numbers.size() != rows || row.size() != columns)
      refuse_at(field, "this grid has {}, one of them of {}, but the sheet has {} x {} panels",
                counted(numbers.size(), "row"), counted(row.size(), "number"), rows, columns);
}

void add_numbers(const PanelNumbers& numbers, bool are_pages, const SheetData& sheet,
                 WantedStack& wanted) {
  const std::string field = are_pages ? "pages" : "order";
  require_sheet_shape(numbers, sheet, field);
  const std::size_t columns = sheet.bands(vertical);
  const auto panel_name = [&](std::size_t panel) {
    return sheet.panel_name(panel / columns, panel % columns);
  };
  for (std::size_t panel = 0; panel < numbers.size() * columns; ++panel) {
    const std::size_t number = numbers[panel / columns][panel % columns];
    if (number == 0) continue;
    if (const std::size_t most = wanted.size() * (are_pages ? 2 : 1); number > most)
      refuse_at(field, "panel {} has {}, but the sheet's {} go from 1 to {}", panel_name(panel),
                number, are_pages ? "pages" : "leaves", most);
    const WantedLeaf given{static_cast<std::uint32_t>(are_pages ? (number + 1) / 2 : number),
                           static_cast<std::uint32_t>(are_pages ? number : 0)};
    if (wanted[panel].leaf == given.leaf) continue;
    if (wanted[panel].leaf != 0)
      refuse_at(field, "panel {} cannot be both {} and {}", panel_name(panel), wanted[panel].name(),
                given.name());
    if (const auto other = std::ranges::find(wanted, given.leaf, &WantedLeaf::leaf);
        other != wanted.end())
      refuse_at(field, "{}, on panels {} and {}",
                other->page == given.page
                    ? given.name() + " is used twice"
                    : fmt::format("{} and {} are the same leaf", other->name(), given.name()),
                panel_name(other - wanted.begin()), panel_name(panel));
    wanted[panel] = given;
  }
}

/// A spread's numbers say which panel is the front cover and, where the creases leave a choice,
/// which is the back cover.
PanelNumbers leaf_by_leaf(PanelNumbers pages, bool has_choice) {
  const auto spread = spread_pages(pages);
  const std::size_t last = 2 * spread.size();
  for (std::size_t panel = 0; panel < spread.size(); ++panel) {
    const auto [front, back] = spread[panel];
    std::size_t& page = pages.size() == 1 ? pages[0][panel] : pages[panel][0];
    page = 0;
    if (has_choice && (front == last || back == last)) page = front == last ? last : last - 1;
    if (front == 1 || back == 1) page = front == 1 ? 1 : 2;
  }
  return pages;
}

}  // namespace

std::vector<std::array<std::size_t, 2>> spread_pages(const PanelNumbers& pages) {
  std::vector<std::size_t> fronts;
  for (const std::vector<std::size_t>& row : pages) {
    if (pages.size() > 1 && row.size() != 1) return {};
    fronts.insert(fronts.end(), row.begin(), row.end());
  }
  const std::size_t count = fronts.size();
  if (count < 3 || std::ranges::min(fronts) == 0 || std::ranges::max(fronts) > 2 * count) return {};
  const auto later = [&](std::size_t page, std::size_t by) {
    return (page - 1 + by) % (2 * count) + 1;
  };
  const bool rises = fronts[1] == later(fronts[0], 1);
  std::vector<std::array<std::size_t, 2>> spread;
  for (std::size_t panel = 0; panel < count; ++panel) {
    const std::size_t before = rises ? panel : count - 1 - panel;
    if (fronts[panel] != later(rises ? fronts.front() : fronts.back(), before)) return {};
    spread.push_back({fronts[panel], later(fronts[panel], 2 * (count - before) - 1)});
  }
  return spread;
}

WantedStack wanted_stack(const FoldPuzzle& puzzle) {
  if (puzzle.pages.empty() && puzzle.order.empty()) return {};
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  limits::require_at_most(sheet.panels(), limits::ordered_panels, "panels to put in order");
  WantedStack wanted(sheet.panels());
  add_numbers(leaf_by_leaf(puzzle.pages, sheet.has_open_creases()), true, sheet, wanted);
  add_numbers(puzzle.order, false, sheet, wanted);
  if (none_of(wanted, &WantedLeaf::leaf)) wanted.clear();
  return wanted;
}

void set_cover(FoldPuzzle& puzzle, std::size_t row, std::size_t column) {
  const Sheet& sheet = puzzle.sheet;
  if (row >= sheet.rows() || column >= sheet.columns())
    refuse("the sheet has {} x {} panels, and none is {}", sheet.rows(), sheet.columns(),
           SheetData::of(sheet).panel_name(row, column));
  limits::require_at_most(SheetData::of(sheet).panels(), limits::ordered_panels,
                          "panels to put in order");
  require_sheet_shape(puzzle.order, SheetData::of(sheet), "order");
  puzzle.order.resize(sheet.rows(), std::vector<std::size_t>(sheet.columns()));
  if (puzzle.order[row][column] > 1)
    refuse("that panel is already leaf {}", puzzle.order[row][column]);
  puzzle.order[row][column] = 1;
}

Side spine_of(const PanelNumbers& pages, Axis usual, bool may_lie_sideways) {
  for (std::size_t r = 0; r < pages.size(); ++r)
    for (std::size_t c = 0; c < pages[r].size(); ++c) {
      if (pages[r][c] > 2) continue;
      std::pair<std::size_t, Side> latest{0,
                                          side_of(usual, pages[r][c] == 1 || usual == horizontal)};
      const auto offer = [&](std::size_t row, std::size_t column, Side side) {
        if (row < pages.size() && column < pages[row].size() &&
            (may_lie_sideways || axis_of(side) == usual))
          latest = std::max(latest, {pages[row][column], side});
      };
      offer(r, c - 1, Side::left);
      offer(r, c + 1, Side::right);
      offer(r - 1, c, Side::top);
      offer(r + 1, c, Side::bottom);
      return latest.second;
    }
  return Side::left;
}

}  // namespace fewest
