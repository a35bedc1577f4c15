

#include "core/value.hpp"

namespace fewest {

Length Length::parse(std::string_view text) {
  constexpr std::int64_t decimal_places = 18;
  constexpr std::int64_t whole_places = 19;
  const auto number = parse_decimal(trimmed(text));
  if (!number) throw InputError(in_quotes(text) + " is not a number");
  if (number->digits() == 0) return {};
  if (number->exponent < -decimal_places)
    throw InputError(in_quotes(text) + " has more than 18 decimal places");
  if (number->digits() + number->exponent > whole_places)
    throw InputError(in_quotes(text) + " is too large: a length must be below 10^19");
  Ticks ticks = 0;
  for (const std::string_view part : {number->whole, number->fraction})
    for (const char digit : part) ticks = ticks * 10 + (digit - '0');
  for (std::int64_t place = -decimal_places; place < number->exponent; ++place) ticks *= 10;
  return from_ticks(number->negative ? -ticks : ticks);
}

std::string Length::text() const {
  const Ticks size = ticks_ < 0 ? -ticks_ : ticks_;
  std::string text = fmt::format("{}{}.{:018}", ticks_ < 0 ? "-" : "", size / ticks_per_unit,
                                 static_cast<std::int64_t>(size % ticks_per_unit));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

double Length::approximate() const {
  return static_cast<double>(static_cast<long double>(ticks_) / ticks_per_unit);
}

}  // namespace fewest
