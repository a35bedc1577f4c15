#pragma once

#include <span>

#include "read/tables/split.hpp"

namespace fewest::table {

/// Tab beats semicolon, which beats comma, which beats spaces. `sample` has the last line first.
char choose_separator(std::span<const Line> sample);

}  // namespace fewest::table
