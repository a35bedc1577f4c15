// Replays folds through all layers without keeping the layers.
//
// A legal fold leaves every layer's unfolded creases on top of creases of the longer side that
// want the same. So one rectangle of the sheet, the footprint, stands for the whole stack.
#pragma once

#include "core/sheet_data.hpp"

namespace fewest {

class Footprint {
 public:
  explicit Footprint(const SheetData& sheet);

  /// Makes the fold, whichever side is longer, or returns why it cannot be made.
  std::string fold(const Fold& move);

  [[nodiscard]] Span bands(Axis axis) const { return axes_[axis].bands; }
  /// A fold of the footprint that is named as if that lay as on the flat sheet, named as it lies
  /// now.
  [[nodiscard]] Fold on_table(Fold move) const;
  /// A crease that is not folded yet, if there is one.
  [[nodiscard]] std::optional<Crease> unfolded_crease() const;

 private:
  struct Placement {
    Span bands;
    bool reversed = false;
    /// Where line 0 would lie on the table.
    Length origin = {};
  };

  [[nodiscard]] std::optional<std::size_t> line_at(Axis axis, Length position,
                                                   std::optional<std::int64_t> guess) const;
  [[nodiscard]] std::string wrong_direction(Axis axis, std::size_t line, Direction direction) const;
  /// Calls `meet(a, b)` for each two creases that the fold lays together, if any are open.
  template <class Meet>
  [[nodiscard]] std::string bad_landing(Axis axis, std::size_t line, Meet meet) const;
  /// `u`, `d` or `?`: an open crease takes its letter from any that comes to lie on it.
  [[nodiscard]] char letter(Crease crease) const;

  const SheetData& sheet_;
  std::array<Placement, 2> axes_;
  std::map<std::tuple<Axis, std::size_t, std::size_t>, char> taken_letters_;
};

}  // namespace fewest
