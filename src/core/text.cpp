
#include <fast_float/fast_float.h>

#include "core/common.hpp"

namespace fewest {
namespace {

/// Letters put in, left out, changed, or exchanged with a neighbour.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i)
    for (std::size_t j = 0; j <= b.size(); ++j) {
      slips[i][j] = i == 0 || j == 0
                        ? i + j
                        : std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                                    slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
    }
  return slips.back().back();
}

}  // namespace

std::vector<std::string> near_names(std::string_view word, const std::vector<std::string>& names) {
  constexpr std::size_t letters_for_a_slip = 4;
  // A batch asks this of every field, and a slip changes the set of letters by two at most.
  const auto letters_in = [](std::string_view text) {
    std::uint32_t letters = 0;
    for (const char c : text) letters |= 1U << (c & 31);
    return letters;
  };
  const std::uint32_t own = letters_in(word);
  std::vector<std::string> near;
  for (std::size_t slips = 0; slips <= 2; ++slips)
    for (const std::string& name : names)
      if (word.size() <= name.size() + slips && name.size() <= word.size() + slips &&
          slips * letters_for_a_slip <= name.size() &&
          std::cmp_less_equal(std::popcount(own ^ letters_in(name)), 2 * slips) &&
          slips_between(lower_case(word), lower_case(name)) == slips)
        near.push_back(name);
  return near;
}

std::optional<double> take_real(std::string_view& text) {
  double number = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view taken = text.substr(0, end - text.data());
  // Some versions turn a number that is too large into infinity without a word.
  if (error != std::errc() || (std::isinf(number) && any_of(taken, is_digit))) return std::nullopt;
  text.remove_prefix(taken.size());
  return number;
}

std::optional<double> parse_real(std::string_view text) {
  const auto number = take_real(text);
  return text.empty() ? number : std::nullopt;
}

bool is_one_of(std::string_view text, std::string_view words) {
  const auto is_same = [](char a, char b) { return (is_letter(a) ? a | ' ' : a) == b; };
  while (!words.empty())
    if (std::ranges::equal(text, take_word(words), is_same)) return true;
  return false;
}

std::vector<std::string_view> parts_of(std::string_view text, std::string_view marks) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(marks), text.size());
    if (const auto part = trimmed(text.substr(0, end)); !part.empty()) parts.push_back(part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old)) != nowhere; text.remove_prefix(at + old.size()))
    result.append(text.substr(0, at)).append(with);
  return result.append(text);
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
