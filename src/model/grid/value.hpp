// What a cell's text means. Two cells are equal exactly when their values are the same string.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

bool is_missing(std::string_view text);
bool is_number(std::string_view text);

/// Appends the one spelling of a number, `missing_value`, or else the text itself.
void append_value(std::string_view text, std::string& out);
std::string value_of(std::string_view text);
/// The same for a label, where NA is a name like any other.
std::string label_value(std::string_view text);

/// A value to `digits` significant digits, with halves away from zero. Text stays as it is.
std::string rounded(std::string_view value, std::size_t digits);

}  // namespace fewest
