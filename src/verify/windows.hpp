// Proofs about folds. After any folds through all layers, what is left to fold is a window: the
// rectangle of the sheet that has not moved. A window never needs more folds than one around it.
#pragma once

#include "core/sheet_data.hpp"
#include "verify/proof.hpp"

namespace fewest::proof {

/// The first and the last line on the vertical axis, and then on the horizontal one.
using Window = std::array<std::size_t, 4>;

inline Span span_of(const Window& window, Axis axis) {
  return {window[2 * std::size_t{axis}], window[2 * std::size_t{axis} + 1]};
}
inline Window whole_window(const SheetData& sheet) {
  return {0, sheet.bands(vertical), 0, sheet.bands(horizontal)};
}

/// A fold at most halves the bands on one axis.
Count halvings(const Window& window, Axis axis);
inline Count halvings(const Window& window) {
  return halvings(window, vertical) + halvings(window, horizontal);
}

/// Two creases that a fold would need to agree. They are one where a crease would meet flat paper.
using Obstacle = std::array<Crease, 2>;
/// What keeps the bands at the low or the high end, up to this line, from being laid on the rest.
std::optional<Obstacle> obstacle_to(const SheetData& sheet, const Window& window, Axis axis,
                                    bool is_low_end, std::size_t line, Work& work);

/// What the deepest fold from each of the four ends leaves. Any other fold leaves more.
std::vector<Window> deepest_folds(const SheetData& sheet, const Window& window, Work& work);

/// Whether the four creases at this crossing can never lie flat, which takes three of one kind.
bool is_bad_crossing(const SheetData& sheet, std::size_t row, std::size_t column);

}  // namespace fewest::proof
