#include "api/answering.hpp"

namespace fewest {

std::string_view proof_in_words(Bound::Kind kind) {
  using enum Bound::Kind;
  switch (kind) {
    case already_done:
      return "the source is the target";
    case not_done:
      return "the source is not the target, so it takes a move";
    case single_cell:
      return "one cell is a chessboard";
    case misplaced_lines:
      return "each swap mends at most two misplaced rows or columns";
    case prism_symmetries:
      return "every symmetry of the prism was counted or ruled out by its fixed points";
    case rank_of_difference:
      return "the rank of the difference from the target allows no fewer";
    case one_place_each:
      return "each row, column or cell has just one place to go";
    case cycle_packing:
      return "the plan meets the bound on packing cycles among equal rows, columns or cells";
    case forced_swaps:
      return "every swap is forced";
    case coset_search:
      return "branch and bound over every symmetry of the target";
    case orbit_packing:
      return "the plan meets the bound on packing cycles, even were all symmetric lines "
             "interchangeable";
    case fold_phases:
      return "the order of the axes is forced, and each run of folds on one axis is shortest";
    case layer_search:
      return "every shorter sequence of folds was tried or ruled out by a part of the sheet";
    case crossings:
      return "each swap of neighbours puts one pair in order, and equal ones never cross";
    case alternation:
      return "the rows and the columns must each alternate, and both ways were counted";
    case forced_flips:
      return "the cells fix the flips, but for flipping all the others instead";
    case staircase:
      return "each place takes the nearest row or column that fits, and later places take any that "
             "it could";
    case every_symmetry:
      return "every symmetry of the target was counted or ruled out by a bound";
    case line_search:
      return "every cheaper way to place the rows and columns was ruled out";
    case distance_to_places:
      return "the cells have that far to go, and a swap moves two of them one step";
    case through_the_centre:
      return "each wrong leaf takes a swap, and each group that shares no value with the centre "
             "one more";
    case part_by_part:
      return "each connected part was solved on its own";
    case cell_search:
      return "every shorter sequence of swaps was tried or ruled out by how far the cells have to "
             "go";
  }
  return {};
}

}  // namespace fewest
