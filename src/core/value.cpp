#include "core/value.hpp"

namespace fewest {
namespace {

std::string_view take_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && is_digit(text[count])) ++count;
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

bool take_sign(std::string_view& text) {
  constexpr std::string_view typeset_minus = "\u2212";
  if (text.starts_with(typeset_minus)) {
    text.remove_prefix(typeset_minus.size());
    return true;
  }
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::optional<std::int64_t> parse_exponent(std::string_view text) {
  if (text.empty()) return 0;
  if (text.front() != 'e' && text.front() != 'E') return std::nullopt;
  text.remove_prefix(1);
  const bool negative = take_sign(text);
  const std::string_view digits = take_digits(text);
  constexpr std::size_t most_digits = 15;
  if (digits.empty() || digits.size() > most_digits || !text.empty()) return std::nullopt;
  std::int64_t exponent = 0;
  for (const char digit : digits) exponent = exponent * 10 + (digit - '0');
  return negative ? -exponent : exponent;
}

void drop_zeros(Decimal& number) {
  for (; number.fraction.ends_with('0'); ++number.exponent) number.fraction.remove_suffix(1);
  if (number.fraction.empty())
    for (; number.whole.ends_with('0'); ++number.exponent) number.whole.remove_suffix(1);
  while (number.whole.starts_with('0')) number.whole.remove_prefix(1);
  if (number.whole.empty())
    while (number.fraction.starts_with('0')) number.fraction.remove_prefix(1);
}

void append_number(const Decimal& number, std::string& out) {
  if (number.digits() == 0) {
    out += '0';
    return;
  }
  constexpr std::int64_t most_zeros = 20;
  const std::int64_t before_point = number.digits() + number.exponent;
  const bool plain = number.exponent <= most_zeros && before_point >= -most_zeros;
  if (number.negative) out += '-';
  if (plain && before_point <= 0)
    out.append("0.").append(static_cast<std::size_t>(-before_point), '0');
  out.append(number.whole).append(number.fraction);
  if (!plain)
    out.append("e").append(std::to_string(number.exponent));
  else if (number.exponent >= 0)
    out.append(static_cast<std::size_t>(number.exponent), '0');
  else if (before_point > 0)
    out.insert(out.end() + static_cast<std::ptrdiff_t>(number.exponent), '.');
}

/// Whether the text is a number in its one spelling already, as most are.
bool is_plain_number(std::string_view text) {
  constexpr std::size_t longest = 20;
  if (text.starts_with('-')) text.remove_prefix(1);
  if (text.size() > longest) return false;
  const std::string_view whole = take_digits(text);
  if (whole.empty() || (whole[0] == '0' && (whole.size() > 1 || text.empty()))) return false;
  if (text.empty()) return true;
  if (text[0] != '.' || text.back() == '0') return false;
  text.remove_prefix(1);
  return !take_digits(text).empty() && text.empty();
}

/// "inf" or "-inf" for the ways that programs write infinity, else empty.
std::string_view infinity_in(std::string_view text) {
  const bool negative = take_sign(text);
  if (text != "inf" && text != "Inf" && text != "Infinity") return {};
  return negative ? "-inf" : "inf";
}

}  // namespace

std::optional<Decimal> parse_decimal(std::string_view text) {
  Decimal number;
  number.negative = take_sign(text);
  number.whole = take_digits(text);
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    number.fraction = take_digits(text);
  }
  const auto exponent = parse_exponent(text);
  if (number.digits() == 0 || !exponent) return std::nullopt;
  number.exponent = *exponent - static_cast<std::int64_t>(number.fraction.size());
  drop_zeros(number);
  return number;
}

const SignPair* signs_for(std::span<const std::string_view> texts) {
  static const auto pairs =
      std::to_array<SignPair>({{{{"1", "#"}, {"0", "."}}}, {{{"1", "+"}, {"-1", "-"}}}});
  for (const SignPair& pair : pairs)
    if (all_of(texts,
               [&](std::string_view text) { return text == pair[0].text || text == pair[1].text; }))
      return &pair;
  return nullptr;
}

bool is_missing(std::string_view text) {
  constexpr std::array<std::string_view, 9> spellings{"",     "NA",  "NaN",  "nan", "NAN",
                                                      "-nan", "N/A", "#N/A", "<NA>"};
  return std::ranges::find(spellings, text) != spellings.end();
}

bool is_padded(std::string_view text) {
  return text.size() > 1 && text[0] == '0' && all_of(text, is_digit);
}

std::string without_leading_zeros(std::string_view text) {
  const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  std::size_t start = sign;
  while (start + 1 < text.size() && text[start] == '0' && is_digit(text[start + 1])) ++start;
  return std::string(text.substr(0, sign)).append(text.substr(start));
}

bool is_number(std::string_view text) {
  return (parse_decimal(text) && !is_padded(text)) || !infinity_in(text).empty();
}

std::optional<bool> truth_in(std::string_view text) {
  if (text == "true" || text == "True" || text == "TRUE") return true;
  if (text == "false" || text == "False" || text == "FALSE") return false;
  return std::nullopt;
}

void append_value(std::string_view text, std::string& out) {
  if (is_plain_number(text) || is_padded(text)) {
    out += text;
    return;
  }
  if (const auto number = parse_decimal(text)) return append_number(*number, out);
  if (const auto truth = truth_in(text)) text = *truth ? "1" : "0";
  if (const std::string_view infinity = infinity_in(text); !infinity.empty()) text = infinity;
  // Keyboards add this selector to an emoji or not, and it looks the same either way.
  constexpr std::string_view emoji_style = "\ufe0f";
  if (text.size() > emoji_style.size() && text.ends_with(emoji_style))
    text.remove_suffix(emoji_style.size());
  if (is_ascii(text))
    out += is_missing(text) ? missing_value : text;
  else
    out += normalised(text);
}

std::string label_value(std::string_view text) {
  return is_missing(text) ? std::string(text) : value_of(text);
}

std::string rounded(std::string_view value, std::size_t digits) {
  std::optional<Decimal> number = parse_decimal(value);
  if (!number || is_padded(value) || std::cmp_less_equal(number->digits(), digits))
    return std::string(value);
  // Two spellings of one double could lie on either side of a half, so both start as its shortest.
  constexpr std::size_t digits_of_a_double = 15;
  std::string shortest;
  if (const auto real = parse_real(value);
      digits <= digits_of_a_double && real && std::isnormal(*real))
    number = parse_decimal(shortest = fmt::format("{}", *real));
  std::string kept = "0" + std::string(number->whole).append(number->fraction);
  if (kept.size() > digits + 1) {
    const bool rounds_up = kept[digits + 1] >= '5';
    number->exponent += static_cast<std::int64_t>(kept.size() - digits - 1);
    kept.resize(digits + 1);
    for (std::size_t place = digits; rounds_up && ++kept[place] > '9'; --place) kept[place] = '0';
  }
  return value_of(fmt::format("{}{}e{}", number->negative ? "-" : "", kept, number->exponent));
}

std::string negated(std::string_view value) {
  if (value == "0" || !is_number(value)) return std::string(value);
  return value.starts_with('-') ? std::string(value.substr(1)) : "-" + std::string(value);
}

std::string value_of(std::string_view text) {
  std::string value;
  append_value(text, value);
  return value;
}

}  // namespace fewest
