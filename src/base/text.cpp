#include "base/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace fewest {
namespace {

bool within(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }

}  // namespace

bool steers_a_terminal(char32_t c) {
  return c < ' ' || within(c, 0x7f, 0x9f) || within(c, 0x2028, 0x202e) ||
         within(c, 0x2066, 0x2069) || within(c, 0xfffe, 0xffff);
}

CodePoint first_code_point(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1, true};
  utf8proc_int32_t value = 0;
  const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                      std::ssize(text), &value);
  if (bytes < 0) return {lead, 1, false};
  return {static_cast<char32_t>(value), static_cast<std::size_t>(bytes), true};
}

bool is_ascii(std::string_view text) {
  unsigned char seen = 0;
  for (const char c : text) seen |= static_cast<unsigned char>(c);
  return seen < 0x80;
}

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    if (!point.valid) return false;
    text.remove_prefix(point.bytes);
  }
  return true;
}

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> result;
  result.reserve(text.size());
  const bool plain = is_ascii(text);
  utf8proc_int32_t state = 0;
  for (utf8proc_int32_t previous = 0; !text.empty();) {
    const CodePoint point = first_code_point(text);
    const auto value = static_cast<utf8proc_int32_t>(point.value);
    if (plain || result.empty() || utf8proc_grapheme_break_stateful(previous, value, &state))
      result.push_back(text.substr(0, point.bytes));
    else
      result.back() = {result.back().data(), result.back().size() + point.bytes};
    previous = value;
    text.remove_prefix(point.bytes);
  }
  return result;
}

std::optional<double> take_real(std::string_view& text) {
  double number = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view taken = text.substr(0, end - text.data());
  // Some versions turn a number that is too large into infinity without a word.
  if (error != std::errc() || (std::isinf(number) && std::ranges::any_of(taken, is_digit)))
    return std::nullopt;
  text.remove_prefix(taken.size());
  return number;
}

std::optional<double> parse_real(std::string_view text) {
  const auto number = take_real(text);
  return text.empty() ? number : std::nullopt;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  return lower;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i)
    text.append(i == 0 ? "" : separator).append(parts[i]);
  return text;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    const auto value = static_cast<std::uint32_t>(point.value);
    if (point.valid && !steers_a_terminal(point.value))
      safe += text.substr(0, point.bytes);
    else
      safe += point.bytes == 1 ? fmt::format("\\x{:02x}", value) : fmt::format("\\u{:04x}", value);
    text.remove_prefix(point.bytes);
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::size_t kept = 0;
  while (kept < text.size() && kept < longest) kept += first_code_point(text.substr(kept)).bytes;
  return fmt::format("'{}{}'", printable(text.substr(0, kept)), kept < text.size() ? "..." : "");
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace fewest
