// A fold of some layers, named by the paper that moves rather than by the table.
#pragma once

#include <span>
#include <vector>

#include "core/sheet_data.hpp"

namespace fewest {

struct BandFold {
  Axis axis;
  /// Runs of bands, in order, no two touching.
  std::vector<Span> moving;
  /// What the first hinge becomes in the first band of the other axis, which settles the direction.
  bool valley = false;

  [[nodiscard]] std::size_t first_hinge() const {
    return moving[0].low == 0 ? moving[0].high : moving[0].low;
  }
};

BandFold band_fold_of(Axis axis, const std::vector<bool>& moves_band);

/// Works out where each fold's line lies, which side moves and which way. O(folds x bands).
std::vector<Fold> place_on_table(const SheetData& sheet, std::span<const BandFold> folds);

/// The bands that each fold of an all-layers plan moves, where the shorter side always does.
std::vector<BandFold> as_band_folds(const SheetData& sheet, std::span<const Fold> plan);

}  // namespace fewest
