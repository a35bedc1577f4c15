// A sheet's creases where some are open, and what follows from the rest.
#pragma once

#include "core/sheet_data.hpp"
#include "core/wanted_stack.hpp"

namespace fewest {

/// A valley and a mountain are each other's negatives, and an open crease is 0.
using Letter = std::int8_t;
inline constexpr Letter valley_letter = 1;

/// In half panels: lines lie at even places, and the middles of bands at odd ones.
class Letters {
 public:
  explicit Letters(const SheetData& sheet);

  [[nodiscard]] std::size_t index(Axis axis, std::size_t across, std::size_t along) const {
    return axis == vertical ? along * stride_ + across : across * stride_ + along;
  }
  [[nodiscard]] std::size_t index(Crease crease) const {
    return index(crease.axis, 2 * crease.line, 2 * crease.along + 1);
  }
  Letter& operator[](std::size_t index) { return letters_[index]; }
  Letter operator[](std::size_t index) const { return letters_[index]; }

  /// `sheet`, with these letters.
  [[nodiscard]] Sheet on(const SheetData& sheet) const;

 private:
  std::size_t stride_;
  std::vector<Letter> letters_;
};

/// Fills in the open creases that every finished stack must fold one way, in either model: by the
/// pages on both sides, and by the three of a kind at each crossing. Or says why there is no stack.
std::optional<Impossible> infer_letters(const SheetData& sheet, const WantedStack& wanted,
                                        Letters& letters);

}  // namespace fewest
