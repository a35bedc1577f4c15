// The state of a partly folded sheet, for the search over folds of some layers.
#pragma once

#include "core/sheet_data.hpp"

namespace fewest {

/// A bit for each band, or each line, of one axis.
using BandSet = std::uint64_t;
inline constexpr std::size_t most_searched_bands = 63;

/// A rectangle of a sheet, flat.
struct Pattern {
  Pattern(const SheetData& sheet, std::array<Span, 2> window);

  std::array<std::size_t, 2> bands;
  std::array<std::vector<Length>, 2> sizes;
  /// For each line, the bands of the other axis in which it is a valley.
  std::array<std::vector<BandSet>, 2> valleys;
  /// Likewise, those in which it is open.
  std::array<std::vector<BandSet>, 2> open;
};

struct LayerMove {
  Axis axis;
  BandSet moving;
  BandSet hinges;
  bool up;
};

/// Where everything lies follows from which lines are folded, once the first panel is held still.
struct LayeredPaper {
  explicit LayeredPaper(const Pattern& pattern);

  std::array<BandSet, 2> folded{};
  /// Column and row of each panel, from the bottom up, as seen with the first panel face up.
  std::vector<std::array<std::uint8_t, 2>> pile;

  [[nodiscard]] std::size_t folded_lines() const {
    return std::popcount(folded[0]) + std::popcount(folded[1]);
  }
  [[nodiscard]] bool faces_up_at(Axis axis, BandSet hinges) const {
    return std::popcount(folded[axis] & low_bits(std::countr_zero(hinges))) % 2 == 0;
  }
  [[nodiscard]] LayeredPaper after(const LayerMove& move) const;
};

/// What one state looks like on the table.
class PaperView {
 public:
  PaperView(const Pattern& pattern, const LayeredPaper& paper);

  /// Equal exactly for states that fold on alike: the folded lines, and the order of each two
  /// panels that overlap.
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] std::array<std::vector<Length>, 2> places() const {
    return {axes_[0].lines, axes_[1].lines};
  }
  /// Every legal fold, up to turning the whole stack over. False if there are more than `most`.
  bool list_moves(std::vector<LayerMove>& moves, std::size_t most) const;

 private:
  struct AxisView {
    std::vector<Length> lines;
    BandSet reversed = 0;
    /// For each band, the bands that have a panel above one of its own, and those with one below.
    std::vector<BandSet> above;
    std::vector<BandSet> below;
  };

  bool list_moves_at(Axis axis, BandSet hinges, BandSet want_up, BandSet want_down,
                     std::vector<LayerMove>& moves, std::size_t most) const;

  const Pattern& pattern_;
  const LayeredPaper& paper_;
  std::array<AxisView, 2> axes_;
  std::string key_;
};

}  // namespace fewest
