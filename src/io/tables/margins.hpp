#pragma once

#include "io/tables/cut.hpp"

namespace fewest::table {

/// How strongly the first rows suggest row labels, and a header. The `wild` symbol is always a
/// cell.
std::array<Sign, 2> margin_signs(const Cut& cut, const std::optional<std::string>& wild);

bool is_year(std::string_view field);

/// Whether a header's first cell is empty, or what pandas or readr makes of an empty one.
bool is_empty_corner(std::string_view field);

}  // namespace fewest::table
