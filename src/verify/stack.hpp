// Replays folds on every panel, with its place on the table and in the pile. It serves the rules
// for some layers, and whatever shows the paper.
#pragma once

#include "core/sheet_data.hpp"

namespace fewest {

class Stack {
 public:
  /// Where a band lies on the table. `from` is its edge nearer to line 0, so it may be the greater.
  struct Extent {
    Length from;
    Length to;
    [[nodiscard]] Length low() const { return std::min(from, to); }
    [[nodiscard]] Length high() const { return std::max(from, to); }
  };

  Stack(const SheetData& sheet, Layers layers);

  /// Makes the fold, or returns why it cannot be made. With all layers it does not look at where
  /// unfolded creases land, which is the footprint's part.
  std::string fold(const Fold& move);
  [[nodiscard]] std::optional<Crease> unfolded_crease() const;

  /// Panels are numbered row by row.
  [[nodiscard]] std::size_t band_of(std::size_t panel, Axis axis) const {
    return axis == vertical ? panel % extents_[vertical].size() : panel / extents_[vertical].size();
  }
  [[nodiscard]] const Extent& extent(Axis axis, std::size_t band) const {
    return extents_[axis][band];
  }
  [[nodiscard]] const Extent& panel_extent(std::size_t panel, Axis axis) const {
    return extents_[axis][band_of(panel, axis)];
  }
  [[nodiscard]] bool faces_up(std::size_t panel) const;
  [[nodiscard]] bool is_folded(Axis axis, std::size_t line) const { return folded_[axis][line]; }
  [[nodiscard]] bool overlap(std::size_t a, std::size_t b) const;
  /// `u`, `d`, or `?` for an open crease that is not folded yet.
  [[nodiscard]] char letter(Crease crease) const;
  /// From the bottom up. Only the order of panels that overlap has a meaning.
  [[nodiscard]] const std::vector<std::uint32_t>& pile() const { return pile_; }
  /// The bands, of its own axis, that the last fold turned over.
  [[nodiscard]] const std::vector<bool>& moved() const { return moving_; }

 private:
  std::string choose_bands(const Fold& move, Length line);
  [[nodiscard]] std::string bad_hinge(const Fold& move, Length line) const;
  [[nodiscard]] bool makes_a_valley(const Fold& move, Crease crease) const;
  [[nodiscard]] std::string blocked(const Fold& move) const;

  const SheetData& sheet_;
  Layers layers_;
  std::array<std::vector<Extent>, 2> extents_;
  std::array<std::vector<bool>, 2> folded_;
  std::vector<std::uint32_t> pile_;
  std::vector<bool> moving_;
  /// Where creases are open: for each folded line, which of its creases became valleys.
  std::array<std::vector<std::vector<bool>>, 2> made_valleys_;
};

}  // namespace fewest
