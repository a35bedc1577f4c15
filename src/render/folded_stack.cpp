#include "render/folded_stack.hpp"

#include <fewest/error.hpp>

#include "verify/folds.hpp"
#include "verify/leaves.hpp"

namespace fewest {
namespace {

/// Page 1 stands upright with the spine on its left, and every crease mirrors what lies beyond it.
/// Only equal panels make a book that may be bound along a horizontal crease.
void turn_upright(const SheetData& sheet, std::vector<StackLeaf>& leaves) {
  PanelNumbers pages(sheet.bands(horizontal), std::vector<std::size_t>(sheet.bands(vertical)));
  for (const StackLeaf& leaf : leaves) pages[leaf.row][leaf.column] = leaf.pages[0];
  const Side spine =
      spine_of(pages, sheet.has_equal_bands(vertical) && sheet.has_equal_bands(horizontal));
  const StackLeaf cover = leaves.front();
  const bool sideways = axis_of(spine) == horizontal;
  for (StackLeaf& leaf : leaves) {
    const bool mirrored = (sideways ? leaf.column + cover.column : leaf.row + cover.row) % 2 == 1;
    leaf.turn = (sideways ? 90 : 0) + ((is_low(spine) == cover.front_up) == mirrored ? 180 : 0);
  }
}

}  // namespace

std::vector<StackLeaf> folded_stack(const FoldPuzzle& puzzle, const std::vector<Fold>& moves,
                                    const ShowOptions& options) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  const Stack stack = stack_after(puzzle, moves, [&](const Fold&, const Stack&) {
    if (options.should_stop && options.should_stop()) throw ShowStopped();
  });
  const auto numbered = number_leaves(sheet, stack, wanted_stack(puzzle));
  if (const auto* fault = std::get_if<std::string>(&numbered))
    throw InputError("the plan does not fit the puzzle: " + *fault);
  const auto& [panels, from_above] = std::get<Leaves>(numbered);
  std::vector<StackLeaf> leaves;
  for (const std::uint32_t panel : panels) {
    const std::size_t page = 2 * leaves.size() + 1;
    const bool front_up = stack.faces_up(panel) == from_above;
    leaves.push_back({stack.band_of(panel, horizontal), stack.band_of(panel, vertical), front_up,
                      front_up ? std::array{page, page + 1} : std::array{page + 1, page}});
  }
  turn_upright(sheet, leaves);
  return leaves;
}

}  // namespace fewest
