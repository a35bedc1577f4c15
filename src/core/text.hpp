// Small helpers for UTF-8 text and for the sentences that the library writes.
#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

struct CodePoint {
  char32_t value;
  std::size_t bytes;
  bool valid;
};

/// The first code point of text that is not empty. A stray byte is one invalid code point.
CodePoint first_code_point(std::string_view text);
bool is_utf8(std::string_view text);
bool is_ascii(std::string_view text);

/// Splits text into grapheme clusters: an emoji with its modifiers, or a letter with its accents,
/// is one.
std::vector<std::string_view> characters(std::string_view text);

/// Unicode's composed form, NFC, in which canonically equal spellings are the same bytes.
std::string normalised(std::string_view text);
/// The columns that a terminal gives to text.
std::size_t display_width(std::string_view text);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  return text;
}

/// Removes and returns the next run of bytes that are not white space; empty at the end.
constexpr std::string_view take_word(std::string_view& text) {
  std::size_t start = 0;
  while (start < text.size() && is_space(text[start])) ++start;
  std::size_t end = start;
  while (end < text.size() && !is_space(text[end])) ++end;
  const std::string_view word = text.substr(start, end - start);
  text.remove_prefix(end);
  return word;
}

std::optional<double> parse_real(std::string_view text);
/// Removes and returns the number that `text` starts with, if it starts with one.
std::optional<double> take_real(std::string_view& text);

template <std::integral Number>
std::optional<Number> parse_whole_text(std::string_view text) {
  Number number{};
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

inline std::optional<std::size_t> parse_count(std::string_view text) {
  return parse_whole_text<std::size_t>(text);
}

std::string lower_case(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// The names that a few slips of the hand would turn into `word`, nearest first.
std::vector<std::string> near_names(std::string_view word, const std::vector<std::string>& names);

/// Controls, line separators, and the marks that reverse the direction of later text.
bool steers_a_terminal(char32_t c);
/// Safe for a terminal: control characters and stray bytes are spelled out as escapes.
std::string printable(std::string_view text);
/// Printable, cut short if long, in single quotes.
std::string in_quotes(std::string_view text);
/// "1 row", "2 rows".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace fewest
