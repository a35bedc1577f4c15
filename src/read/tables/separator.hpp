#pragma once

#include <cstdint>
#include <span>

#include "read/tables/split.hpp"

namespace fewest::table {

/// Tab beats semicolon, which beats comma, which beats spaces. `sample` has the last line first.
char choose_separator(std::span<const Line> sample);

enum class Commas : std::uint8_t { do_not_fit, fit_too, fit_alone };

/// Whether commas, other than decimal ones, cut the lines evenly, and whether `chosen` does too.
Commas weigh_commas(std::span<const Line> lines, char chosen);

/// Drops the empty cells that lie to the right of every cell with text, however many each line has,
/// provided that `least_width` columns stay.
void drop_trailing_separators(std::span<Line> lines, char separator, std::size_t least_width);

}  // namespace fewest::table
