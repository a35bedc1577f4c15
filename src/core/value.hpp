// What a cell's text means. Two cells are equal exactly when their values are the same string.
#pragma once

#include "core/common.hpp"

namespace fewest {

/// A number as written: the digits of `whole` then `fraction`, read as one integer, times ten to
/// the power `exponent`. Zeros at either end are gone, so zero has no digits.
struct Decimal {
  bool negative = false;
  std::string_view whole;
  std::string_view fraction;
  std::int64_t exponent = 0;

  [[nodiscard]] std::int64_t digits() const {
    return static_cast<std::int64_t>(whole.size() + fraction.size());
  }
};

std::optional<Decimal> parse_decimal(std::string_view text);

/// The value of NA, NaN and an empty cell.
inline constexpr std::string_view missing_value = "NA";

/// The value of a target's cell that matches any cell. It is not UTF-8, so no text has it.
inline constexpr std::string_view wild_value = "\xff";

/// A value, and how it was written.
struct Written {
  std::string value;
  std::string text;
};

/// The numbers that two signs, such as `#` and `.`, mean in a grid that has nothing else.
using SignPair = std::array<Written, 2>;
/// The pair that has all these texts; null if none has.
const SignPair* signs_for(std::span<const std::string_view> texts);

bool is_missing(std::string_view text);
/// A whole number with zeros in front, such as 007, which is a code and so is text.
bool is_padded(std::string_view text);
/// Where a format holds only numbers, 007 is 7 and not a code.
std::string without_leading_zeros(std::string_view text);
bool is_number(std::string_view text);
std::optional<bool> truth_in(std::string_view text);

/// Appends the one spelling of a number, 1 or 0 for true or false, `missing_value`, or else the
/// text itself.
void append_value(std::string_view text, std::string& out);
std::string value_of(std::string_view text);
/// The same for a label, where NA is a name like any other.
std::string label_value(std::string_view text);

/// A value to `digits` significant digits, with halves away from zero. Text stays as it is.
std::string rounded(std::string_view value, std::size_t digits);
/// The same goes for 0.
std::string negated(std::string_view value);

}  // namespace fewest
