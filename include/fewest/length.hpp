#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace fewest {

/// A point is a 72nd of an inch.
enum class Unit : std::uint8_t { mm, cm, in, pt };

/// An exact decimal distance on a sheet, in any unit, with up to 18 decimal places.
class Length {
 public:
  constexpr Length() = default;
  constexpr explicit Length(std::int64_t whole) : ticks_(Ticks{whole} * ticks_per_unit) {}

  /// Reads "125.5" or "1e2". Throws InputError for other text or a size of 10^19 or more.
  static Length parse(std::string_view text);

  [[nodiscard]] std::string text() const;
  /// The nearest double, for drawing.
  [[nodiscard]] double approximate() const;

  /// Times a fraction, cut off after the last decimal place. The result must be below 10^19.
  [[nodiscard]] constexpr Length scaled(std::int64_t above, std::int64_t below) const {
    return from_ticks(ticks_ / below * above + ticks_ % below * above / below);
  }

  friend constexpr Length operator+(Length a, Length b) { return from_ticks(a.ticks_ + b.ticks_); }
  friend constexpr Length operator-(Length a, Length b) { return from_ticks(a.ticks_ - b.ticks_); }
  friend constexpr auto operator<=>(Length, Length) = default;

 private:
  __extension__ using Ticks = __int128;
  static constexpr std::int64_t ticks_per_unit = 1'000'000'000'000'000'000;

  static constexpr Length from_ticks(Ticks ticks) {
    Length length;
    length.ticks_ = ticks;
    return length;
  }

  Ticks ticks_ = 0;
};

}  // namespace fewest
