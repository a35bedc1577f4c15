#include "show/folded_stack.hpp"

#include <fewest/error.hpp>

#include "model/limits.hpp"

namespace fewest {

void fold_or_throw(Stack& stack, const Fold& move) {
  if (const std::string fault = stack.fold(move); !fault.empty())
    throw InputError("the plan does not fit the puzzle: " + fault);
}

std::vector<StackLeaf> folded_stack(const FoldPuzzle& puzzle, const std::vector<Fold>& moves,
                                    const ShowOptions& options) {
  const SheetData& sheet = SheetData::of(puzzle.sheet);
  limits::require_at_most(limits::product(moves.size() + 1, sheet.panels()), limits::stacked_panels,
                          "panels times folds to stack");
  Stack stack(sheet, puzzle.layers);
  for (const Fold& move : moves) {
    if (options.should_stop && options.should_stop()) throw ShowStopped();
    fold_or_throw(stack, move);
  }
  const bool is_booklet = sheet.has_equal_bands(vertical) && sheet.has_equal_bands(horizontal);
  std::vector<StackLeaf> leaves;
  for (auto panel = stack.pile().rbegin(); panel != stack.pile().rend(); ++panel) {
    const std::size_t upper_page = 2 * leaves.size() + 1;
    StackLeaf& leaf = leaves.emplace_back(StackLeaf{stack.band_of(*panel, horizontal),
                                                    stack.band_of(*panel, vertical),
                                                    stack.faces_up(*panel), std::nullopt});
    if (is_booklet)
      leaf.pages = leaf.front_up ? std::array{upper_page, upper_page + 1}
                                 : std::array{upper_page + 1, upper_page};
  }
  return leaves;
}

}  // namespace fewest
