#pragma once

#include <array>
#include <cstdint>
#include <fewest/length.hpp>
#include <string_view>

namespace fewest {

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
