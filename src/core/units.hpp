// Sizes as people type and read them.
#pragma once

#include "core/common.hpp"

namespace fewest {

inline constexpr std::array<std::string_view, 4> unit_names{"mm", "cm", "in", "pt"};
constexpr std::string_view name(Unit unit) { return unit_names[static_cast<std::size_t>(unit)]; }
std::optional<Unit> unit_named(std::string_view text);

struct Measure {
  Length length;
  std::optional<Unit> unit;
};

/// Reads "97", "9.7cm" or "3 5/8 in". Throws InputError, also for a fraction such as 1/3.
Measure parse_measure(std::string_view text);

/// Cut off after 18 decimal places.
Length converted(Length length, Unit from, Unit to);

/// For a person, to a thousandth of `shown`: "97 mm", "3 5/8 in".
std::string measure_text(Length length, Unit unit, Unit shown);

}  // namespace fewest
