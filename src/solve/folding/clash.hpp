// Finds the creases that keep a line of a sheet from being folded through all layers.
#pragma once

#include <optional>
#include <span>

#include "core/sheet_data.hpp"

namespace fewest {

/// What is left of the sheet: a span of bands on each axis.
using Remainder = std::array<Span, 2>;

struct Clash {
  Crease crease;
  /// The crease that disagrees with it; empty where it meets flat paper.
  std::optional<Crease> other;
};

/// The first place in `range` where a line's crease differs from the next one.
std::optional<std::size_t> first_change(std::span<const Word> line, Span range);

/// What goes wrong when the paper on the two sides of `line` is laid together.
std::optional<Clash> find_clash(const SheetData& sheet, const Remainder& remainder, Axis axis,
                                std::size_t line);

}  // namespace fewest
