// How a grid's values and labels look. web/looks.js does the same for pages.
#pragma once

#include "core/cells.hpp"

namespace fewest::picture {

struct CellLook {
  std::string_view fill;
  std::string_view ink;
  /// Empty where the fill says it all.
  std::string_view text;
  /// Of a value that is only a colour: a letter that tells it from the others in grey.
  std::string_view initial = {};
};

/// A target's cell that matches anything. Its figure adds stripes.
inline constexpr CellLook wild_look{"#e9e9ee", "#8d8d96", ""};

/// The source, knowing also the values that only flips and a pattern bring. The puzzle must have
/// been through `as_compared`.
Grid palette_of(const SwapPuzzle& puzzle, const Target& target);

/// A plain target as it is; a named one in the source's own values, or none if it has no such grid.
/// O(cells).
std::optional<Grid> goal_to_draw(const Grid& source, const Target& target);

/// The shade goes by the value's place among those of `palette`.
CellLook look_of(const Cells& cells, Symbol symbol, const Cells& palette);

/// At most `room` characters of each, keeping the part that tells it from the others.
std::vector<std::string> shortened(const std::vector<std::string_view>& labels, std::size_t room);

}  // namespace fewest::picture
