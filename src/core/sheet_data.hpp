// The inside of a Sheet. Everything is indexed by axis, so that no rule is written twice.
//
// On either axis the paper is cut into *bands* 0 to n-1 (columns of panels for the vertical axis,
// rows for the horizontal one), and *line* k lies between bands k-1 and k. Lines 0 and n are edges.
#pragma once

#include "core/bit_matrix.hpp"

namespace fewest {

/// Which way a fold line runs. Not an enum class, because it indexes pairs.
enum Axis : std::uint8_t { vertical, horizontal };
inline constexpr std::array both_axes{vertical, horizontal};

constexpr Axis other(Axis axis) { return axis == vertical ? horizontal : vertical; }
constexpr Axis axis_of(Side side) {
  return side == Side::left || side == Side::right ? vertical : horizontal;
}
/// True for the side nearer to line 0 of the flat sheet.
constexpr bool is_low(Side side) { return side == Side::left || side == Side::top; }
constexpr Side side_of(Axis axis, bool low) {
  if (axis == vertical) return low ? Side::left : Side::right;
  return low ? Side::top : Side::bottom;
}

/// The bands from `low` up to `high`, which are also the lines that bound them.
struct Span {
  std::size_t low = 0;
  std::size_t high = 0;
  [[nodiscard]] std::size_t size() const { return high - low; }
  friend bool operator==(Span, Span) = default;
};

/// The piece of a line that lies in one band of the other axis.
struct Crease {
  Axis axis;
  std::size_t line;
  std::size_t along;
};

/// One bit a crease, set for a valley. Each is kept both ways round, so that a fold on either axis
/// compares whole words.
struct Creases {
  /// `lines[axis]` has a row for each inner line.
  std::array<BitMatrix, 2> lines;
  /// `bands[axis]` has a row for each band: the creases of the other axis that cross it.
  std::array<BitMatrix, 2> bands;
  /// As `lines`, set for an open crease, whose other bits are 0. Empty if there is none.
  std::optional<std::array<BitMatrix, 2>> open;
};

struct SheetData {
  std::shared_ptr<const Creases> creases;
  /// Sizes of the bands before the allowance; empty where all are 1.
  std::array<std::vector<Length>, 2> given_sizes = {};
  Length allowance = {};
  /// Positions of the lines after the allowance; empty where line k is at k.
  std::array<std::vector<Length>, 2> positions = {};
  /// What people call band 0.
  std::size_t first_number = 0;
  std::optional<Unit> unit = {};
  /// Of sentences and templates, where that is another.
  std::optional<Unit> shown_unit = {};

  static const SheetData& of(const Sheet& sheet) { return *sheet.data_; }
  /// Works out `positions`.
  static Sheet wrap(SheetData data);

  [[nodiscard]] std::size_t bands(Axis axis) const { return creases->bands[axis].rows(); }
  [[nodiscard]] std::size_t panels() const { return bands(vertical) * bands(horizontal); }
  [[nodiscard]] Length position(Axis axis, std::size_t line) const {
    return positions[axis].empty() ? Length(static_cast<std::int64_t>(line))
                                   : positions[axis][line];
  }
  [[nodiscard]] Length size(Axis axis, std::size_t band) const {
    return position(axis, band + 1) - position(axis, band);
  }
  [[nodiscard]] bool has_equal_bands(Axis axis) const;
  [[nodiscard]] std::array<Span, 2> whole() const {
    return {Span{0, bands(vertical)}, Span{0, bands(horizontal)}};
  }
  [[nodiscard]] bool is_halfway(Axis axis, Span span, std::size_t line) const {
    return position(axis, line) - position(axis, span.low) ==
           position(axis, span.high) - position(axis, line);
  }

  [[nodiscard]] std::span<const Word> line_bits(Axis axis, std::size_t line) const {
    return creases->lines[axis].row(line - 1);
  }
  /// Bit j is the crease of line j + 1 of the other axis.
  [[nodiscard]] std::span<const Word> band_bits(Axis axis, std::size_t band) const {
    return creases->bands[axis].row(band);
  }
  [[nodiscard]] bool is_valley(Crease crease) const {
    return creases->lines[crease.axis].get(crease.line - 1, crease.along);
  }

  [[nodiscard]] bool has_open_creases() const { return creases->open.has_value(); }
  [[nodiscard]] bool is_open(Crease crease) const {
    return creases->open && (*creases->open)[crease.axis].get(crease.line - 1, crease.along);
  }
  /// `u`, `d` or `?`.
  [[nodiscard]] char letter(Crease crease) const {
    return is_open(crease) ? '?' : "du"[is_valley(crease) ? 1 : 0];
  }

  template <class Visit>
  void for_each_crease(Visit visit) const {
    for (const Axis axis : both_axes)
      for (std::size_t line = 1; line < bands(axis); ++line)
        for (std::size_t along = 0; along < bands(other(axis)); ++along)
          visit(Crease{axis, line, along});
  }

  /// The number by which people know a band. Line k is the one after k bands, however they count.
  [[nodiscard]] std::size_t shown(std::size_t band) const { return band + first_number; }
  /// "97 mm", or the bare number on a sheet with no unit.
  [[nodiscard]] std::string size_text(Length length) const;
  /// "(0, 1)".
  [[nodiscard]] std::string panel_name(std::size_t row, std::size_t column) const;
  /// "the valley between panels (0, 1) and (0, 2)".
  [[nodiscard]] std::string name(Crease crease) const;
};

/// Where horizontal line `row` meets vertical line `column`.
constexpr std::array<Crease, 4> creases_at_crossing(std::size_t row, std::size_t column) {
  return {{{vertical, column, row - 1},
           {vertical, column, row},
           {horizontal, row, column - 1},
           {horizontal, row, column}}};
}

Mark mark_of(Crease crease);
/// The panels in a span of bands.
Block block_of(const SheetData& sheet, Axis axis, Span bands);

}  // namespace fewest
