#pragma once

#include "core/common.hpp"

namespace fewest {

/// No plan is shorter than `moves`, for the reason that `kind` names. api/proof.cpp words it.
struct Bound {
  enum class Kind : std::uint8_t {
    already_done,
    not_done,
    single_cell,
    misplaced_lines,
    prism_symmetries,
    rank_of_difference,
    one_place_each,
    cycle_packing,
    forced_swaps,
    coset_search,
    orbit_packing,
    fold_phases,
    layer_search,
    crossings,
    alternation,
    forced_flips,
    staircase,
    every_symmetry,
    line_search,
    distance_to_places,
    cell_search,
    through_the_centre,
    part_by_part,
  };

  std::size_t moves = 0;
  Kind kind = Kind::already_done;

  /// Of equal bounds, the one at hand stays.
  void raise_to(const Bound& other) {
    if (other.moves > moves) *this = other;
  }
};

}  // namespace fewest
