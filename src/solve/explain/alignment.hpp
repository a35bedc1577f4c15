// Pairs off the lines of two tables that are nearly the same, though shuffled. It only serves to
// word a reason: no answer rests on it.
#pragma once

#include <array>
#include <fewest/grid.hpp>
#include <optional>
#include <vector>

#include "solve/control.hpp"

namespace fewest {

inline constexpr std::size_t no_partner = ~std::size_t{0};

/// For the source and the target, each line's partner in the other.
using Partners = std::array<std::vector<std::size_t>, 2>;

/// For the rows and the columns. Partners are equal wherever they cross paired lines, but for those
/// that `by_label` paired. Empty if stopped, or if the tables are too large or too unlike.
std::optional<std::array<Partners, 2>> align(const Grid& source, const Grid& target, bool by_label,
                                             const Control& control);

}  // namespace fewest
