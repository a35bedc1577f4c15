#include "core/sheet_data.hpp"
#include "render/paper_figure.hpp"

namespace fewest {

Proportioned in_proportion(const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  Proportioned shown{puzzle.sheet, answer.moves() ? *answer.moves() : std::vector<Fold>()};
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  for (const Axis axis : both_axes) {
    if (!sheet.given_sizes[axis].empty() || sheet.given_sizes[other(axis)].empty()) continue;
    const Length size = std::ranges::max(sheet.given_sizes[other(axis)]);
    const std::vector sizes(sheet.bands(axis), size);
    shown.sheet =
        axis == vertical ? puzzle.sheet.with_widths(sizes) : puzzle.sheet.with_heights(sizes);
    for (Fold& move : shown.moves) {
      if (axis_of(move.side) != axis || !move.at) continue;
      const auto bands = std::lround(move.at->approximate());
      Length at;
      for (auto i = std::abs(bands); i > 0; --i) at = bands > 0 ? at + size : at - size;
      move.at = at;
    }
  }
  return shown;
}

}  // namespace fewest
