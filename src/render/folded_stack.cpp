#include "render/folded_stack.hpp"

#include "verify/folds.hpp"

namespace fewest {
namespace {

/// Page 1 stands upright with the spine where the binding says, and every crease mirrors what lies
/// beyond it. Only equal panels make a book that may lie sideways on the sheet.
void turn_upright(const SheetData& sheet, Binding binding, std::vector<StackLeaf>& leaves) {
  PanelNumbers pages(sheet.bands(horizontal), std::vector<std::size_t>(sheet.bands(vertical)));
  for (const StackLeaf& leaf : leaves) pages[leaf.row][leaf.column] = leaf.pages[0];
  const Side spine = spine_of(pages, binding == Binding::top ? horizontal : vertical,
                              sheet.has_equal_bands(vertical) && sheet.has_equal_bands(horizontal));
  const StackLeaf cover = leaves.front();
  // Directions are degrees clockwise from the top of the flat sheet's front. By `Side`:
  constexpr std::array directions{270, 90, 0, 180};
  int head = directions.at(static_cast<std::size_t>(spine));
  if (binding != Binding::top) head += (binding == Binding::left) == cover.front_up ? 90 : 270;
  for (StackLeaf& leaf : leaves) {
    const std::size_t mirrors = head % 180 == 0 ? leaf.row + cover.row : leaf.column + cover.column;
    const auto turn_of = [&](bool faces_reader) {
      const bool tumbles = binding == Binding::top && !faces_reader;
      return (head + ((mirrors % 2 == 1) != tumbles ? 180 : 0)) % 360;
    };
    leaf.turn = turn_of(leaf.front_up);
    leaf.back_turn = (360 - turn_of(!leaf.front_up)) % 360;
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
  turn_upright(sheet, puzzle.binding, leaves);
  if (const auto spread = spread_pages(puzzle.pages); !spread.empty())
    for (StackLeaf& leaf : leaves) leaf.pages = spread[leaf.row + leaf.column];
  return leaves;
}

}  // namespace fewest
