// Tells a header row and a column of labels from cells.
#pragma once

#include "read/tables/body.hpp"

namespace fewest::table {

enum class Guess : std::uint8_t { no, maybe, yes };

/// Whether the first line lacks just the corner above the labels of the rest, as R and pandas write
/// it. A title of as many words can look the same.
Guess is_header_one_short(std::span<const Line> lines, char separator);

/// Whether the lines hold a number, and no text outside their first `skip` fields. Only the first
/// hundred are looked at.
bool holds_numbers(std::span<const Line> lines, char separator, std::size_t skip);

struct Margins {
  bool header = false;
  bool labels = false;
};

Margins find_margins(const Body& body, const ReadOptions& options);

}  // namespace fewest::table
