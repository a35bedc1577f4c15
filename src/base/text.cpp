#include "base/text.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cstdint>

namespace fewest {
namespace {

constexpr char32_t zero_width_joiner = 0x200d;

bool within(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
bool is_flag_letter(char32_t c) { return within(c, 0x1f1e6, 0x1f1ff); }

/// Accents, keycaps, variation selectors, skin tones and the joiner.
bool extends_a_character(char32_t c) {
  return within(c, 0x300, 0x36f) || within(c, 0x20d0, 0x20ff) || within(c, 0xfe00, 0xfe0f) ||
         within(c, 0x1f3fb, 0x1f3ff) || c == zero_width_joiner;
}

}  // namespace

bool steers_a_terminal(char32_t c) {
  return c < ' ' || within(c, 0x7f, 0x9f) || within(c, 0x2028, 0x202e) ||
         within(c, 0x2066, 0x2069) || within(c, 0xfffe, 0xffff);
}

CodePoint first_code_point(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1, true};
  const CodePoint stray{lead, 1, false};
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return stray;
  char32_t value = lead & (0x7fU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    if ((next & 0xc0) != 0x80) return stray;
    value = (value << 6) | (next & 0x3fU);
  }
  constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
  if (value < smallest[bytes] || value > 0x10ffff || within(value, 0xd800, 0xdfff)) return stray;
  return {value, bytes, true};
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
  bool joining = false;
  bool half_a_flag = false;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    const bool flag_letter = is_flag_letter(point.value);
    if (!result.empty() &&
        (joining || extends_a_character(point.value) || (half_a_flag && flag_letter)))
      result.back() = {result.back().data(), result.back().size() + point.bytes};
    else
      result.push_back(text.substr(0, point.bytes));
    joining = point.value == zero_width_joiner;
    half_a_flag = flag_letter && !half_a_flag;
    text.remove_prefix(point.bytes);
  }
  return result;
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

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace fewest
