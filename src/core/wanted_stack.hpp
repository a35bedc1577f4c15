// A puzzle's `pages` and `order`, checked and joined.
#pragma once

#include "core/sheet_data.hpp"

namespace fewest {

/// What one panel must be. Both are 0 where it is free.
struct WantedLeaf {
  /// From 1.
  std::uint32_t leaf = 0;
  /// The page on its front, where that is given: an odd one faces the reader.
  std::uint32_t page = 0;

  [[nodiscard]] bool allows_face(bool front_to_reader) const {
    return page == 0 || (page % 2 == 1) == front_to_reader;
  }
  /// "page 3" or "leaf 2".
  [[nodiscard]] std::string name() const {
    return page != 0 ? "page " + std::to_string(page) : "leaf " + std::to_string(leaf);
  }
};

/// For each panel, row by row. Empty if nothing is wanted.
using WantedStack = std::vector<WantedLeaf>;

/// Throws InputError for a grid of the wrong shape, a number out of range, or a leaf used twice.
WantedStack wanted_stack(const FoldPuzzle& puzzle);

/// Designers number a strip round the open sheet, so that a side reads 2 3 4, or 5 6 1. For such
/// `pages`, which no stack has leaf by leaf, each panel's front and back page. Else empty.
std::vector<std::array<std::size_t, 2>> spread_pages(const PanelNumbers& pages);

/// The edge of leaf 1, on the flat sheet's front, by which a reader holds the stack: the one that
/// joins it to the latest leaf. `pages` has every front page. Unless `may_lie_sideways`, it runs
/// along `usual`.
Side spine_of(const PanelNumbers& pages, Axis usual, bool may_lie_sideways);

}  // namespace fewest
