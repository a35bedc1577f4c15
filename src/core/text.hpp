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

inline constexpr std::size_t nowhere = std::string_view::npos;

struct CodePoint {
  char32_t value;
  std::size_t bytes;
  bool valid;
};

/// The first code point of text that is not empty. A stray byte is one invalid code point.
CodePoint first_code_point(std::string_view text);
/// As UTF-8. Throws InputError for a number that is no code point.
void append_code_point(std::uint64_t point, std::string& out);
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

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != nowhere;
}
constexpr bool contains(std::string_view text, char c) { return text.find(c) != nowhere; }
constexpr bool has_any(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != nowhere;
}
constexpr bool made_of(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == nowhere;
}
/// Whether `text`, in any case, is one of `words`, which are in lower case and divided by spaces.
bool is_one_of(std::string_view text, std::string_view words);

/// Up to the first `mark`, or all of it.
constexpr std::string_view up_to(std::string_view text, char mark) {
  return text.substr(0, text.find(mark));
}
/// Removes that and the mark, and returns the former.
constexpr std::string_view take_up_to(std::string_view& text, char mark) {
  const std::string_view part = up_to(text, mark);
  text.remove_prefix(part.size() + (part.size() < text.size() ? 1 : 0));
  return part;
}
/// Removes `start`, if the text has it.
constexpr bool take_prefix(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}
/// Cut at each of `marks` and trimmed, less the empty parts.
std::vector<std::string_view> parts_of(std::string_view text, std::string_view marks = " \t\n");
std::string replaced(std::string_view text, std::string_view old, std::string_view with);

std::optional<double> parse_real(std::string_view text);
/// Removes and returns the number that `text` starts with, if it starts with one.
std::optional<double> take_real(std::string_view& text);

template <std::integral Number>
std::optional<Number> parse_whole_text(std::string_view text, int base = 10) {
  Number number{};
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number, base);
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
