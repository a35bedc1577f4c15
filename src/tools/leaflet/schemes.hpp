// What a fold's name stands for, at no particular size.
#pragma once

#include <fewest/leaflet.hpp>

#include "core/common.hpp"

namespace fewest {

/// A column of panels is `shares` equal parts of the sheet, less `tucks` allowances.
struct SchemeColumn {
  std::int64_t shares = 1;
  std::int64_t tucks = 0;
};

struct Scheme {
  /// On the front of each panel.
  PanelNumbers pages;
  /// Empty where all are equal.
  std::vector<SchemeColumn> columns = {};
  /// Whether one fold must go through creases that the allowance has moved apart.
  bool folds_nested_creases = false;
};

struct NamedFold {
  LeafletFold about;
  /// Null for DIN 824, whose panels depend on the sheet.
  Scheme (*scheme)(std::size_t panels) = nullptr;
};
const std::vector<NamedFold>& named_folds();

/// An accordion that is then folded across in a zigzag, with the bottom right panel as page 1.
PanelNumbers drawing_pages(std::size_t rows, std::size_t columns);

struct CatalogueEntry {
  std::string_view code;
  /// The front's pages from the top row down, with " / " between rows.
  std::string_view numbers;
  [[nodiscard]] PanelNumbers pages() const;
};
std::span<const CatalogueEntry> catalogue();

/// Fine enough to hold a 64th of an inch exactly.
using Nanometres = std::int64_t;
inline constexpr Nanometres millimetre = 1'000'000;
inline constexpr Nanometres inch = 25'400'000;

/// Throws InputError beyond 100 metres.
Nanometres in_nanometres(Length length, Unit unit);
inline Length in_millimetres(Nanometres size) { return Length(size).scaled(1, millimetre); }

struct Paper {
  /// Width and height.
  std::array<Nanometres, 2> size;
  Unit unit;
};

/// "A4", "letter portrait" or "297x210mm". A bare name lies as `landscape` says. Throws InputError.
Paper parse_paper(std::string_view text, bool landscape);

}  // namespace fewest
