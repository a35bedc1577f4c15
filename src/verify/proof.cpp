
#include "core/grid_data.hpp"
#include "verify/distances.hpp"
#include "verify/endings.hpp"
#include "verify/swaps.hpp"

namespace fewest::proof {

Goal::Goal(const SwapPuzzle& puzzle, std::size_t index)
    : source(puzzle.source), target(puzzle.targets.at(index)), rules(puzzle.rules) {
  rules.symmetric = rules.symmetric || needs_symmetric_moves(target);
  rules.cells = rules.swaps_cells();
}

bool Goal::has_wrong_size() const {
  if (const Grid* grid = target.grid())
    return grid->rows() != lines(0) || grid->columns() != lines(1);
  return target.name() == "prism" && (lines(0) != lines(1) || lines(0) % 2 != 0 || lines(0) < 6);
}

Count bound_shown(const Goal& goal, const Proof& proof, Work& work) {
  if (proof.kind == "none") return 0;
  if (proof.kind == "sizes") {
    require(goal.has_wrong_size(), "the target has the source's size");
    return never;
  }
  if (proof.kind == "differs") {
    const Cells& cells = cells_of(goal.source);
    work.spend(cells.is_sparse() ? std::get<SparseCells>(cells.storage).entries.size() +
                                       cells.rows + cells.columns
                                 : cells.area());
    require(!check_swaps(goal.source, goal.target, goal.rules, {}).works,
            "the source is the target");
    return 1;
  }
  require(!goal.has_wrong_size(), "the target has another size than the source");
  require(!goal.rules.allows_flips() && !goal.rules.wild,
          "this kind of proof does not hold with flips or wild cells");
  require(!goal.rules.symmetric || goal.lines(0) == goal.lines(1), "symmetric moves need a square");
  if (proof.kind == "rectangle") return by_rectangle(goal, proof);
  if (proof.kind == "alternation") return by_alternation(goal, proof, work);
  if (proof.kind == "prism") return by_prism_symmetries(goal, proof, work);
  if (proof.kind == "distances") return by_distances(goal, proof, work);
  require(proof.kind == "endings", "no proof about swaps is of this kind");
  return by_endings(goal, proof, work);
}

}  // namespace fewest::proof
