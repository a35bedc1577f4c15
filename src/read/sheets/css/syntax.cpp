#include "read/sheets/css/syntax.hpp"

#include <algorithm>
#include <cmath>
#include <fewest/error.hpp>
#include <numbers>

#include "base/text.hpp"

namespace fewest::css {

void Effort::spend(std::uint64_t steps) {
  constexpr std::uint64_t most_steps = 1'000'000'000;
  if ((spent_ += steps) > most_steps)
    throw InputError("too large: the drawing's styles and copies take more than 10^9 steps");
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string without_comments(std::string_view text) {
  std::string kept;
  char quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (quote == 0 && text.substr(i).starts_with("/*")) {
      const std::size_t start = i;
      i = std::min(text.find("*/", i + 2), text.size()) + 1;
      kept.append(std::ranges::count(text.substr(start, i - start), '\n'), '\n');
      // A comment parts two words, but is no space between the parts of a selector.
      if (i + 1 < text.size() && text[i + 1] != '.' && text[i + 1] != '#') kept += ' ';
      continue;
    }
    kept += text[i];
    if (text[i] == '\\' && i + 1 < text.size())
      kept += text[++i];
    else if (text[i] == quote || text[i] == '\n')
      quote = 0;
    else if (quote == 0 && (text[i] == '"' || text[i] == '\''))
      quote = text[i];
  }
  return kept;
}

std::size_t find_outermost(std::string_view text, std::string_view marks) {
  std::size_t depth = 0;
  char quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\')
      ++i;
    else if (quote != 0)
      quote = c == quote || c == '\n' ? '\0' : quote;
    else if (depth == 0 && marks.find(c) != std::string_view::npos)
      return i;
    else if (c == '"' || c == '\'')
      quote = c;
    else if (c == '(' || c == '[' || c == '{')
      ++depth;
    else if (depth > 0 && (c == ')' || c == ']' || c == '}'))
      --depth;
  }
  return text.size();
}

std::vector<std::string_view> split(std::string_view text, std::string_view marks) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = find_outermost(text, marks);
    if (const auto part = trimmed(text.substr(0, end)); !part.empty()) parts.push_back(part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string_view unquoted(std::string_view text) {
  text = trimmed(text);
  const bool quoted =
      text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
  return quoted ? text.substr(1, text.size() - 2) : text;
}

std::optional<Call> take_call(std::string_view& text) {
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos) return std::nullopt;
  const std::string_view rest = text.substr(open + 1);
  const std::size_t close = find_outermost(rest, ")");
  if (close == rest.size()) return std::nullopt;
  Call call{lower_case(trimmed(text.substr(0, open))), rest.substr(0, close)};
  text = trimmed(rest.substr(close + 1));
  return call;
}

std::optional<Quantity> parse_quantity(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  const auto number = take_real(text);
  if (!number || !std::isfinite(*number)) return std::nullopt;
  return Quantity{*number, lower_case(text)};
}

std::optional<double> parse_fraction(std::string_view text, double whole) {
  const auto part = parse_quantity(text);
  if (!part || !is_among(part->unit, {"", "%"})) return std::nullopt;
  return std::clamp(part->number / (part->unit.empty() ? whole : 100), 0.0, 1.0);
}

std::optional<double> parse_degrees(std::string_view text) {
  using Unit = std::pair<std::string_view, double>;
  const auto angle = parse_quantity(text);
  for (const auto& [unit, size] :
       {Unit{"", 1}, {"deg", 1}, {"grad", 0.9}, {"rad", 180 / std::numbers::pi}, {"turn", 360}})
    if (angle && angle->unit == unit && std::isfinite(angle->number * size))
      return angle->number * size;
  return std::nullopt;
}

std::vector<Declaration> parse_declarations(std::string_view text) {
  std::vector<Declaration> declarations;
  for (const std::string_view part : split(text, ";")) {
    const std::size_t colon = part.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string_view name = trimmed(part.substr(0, colon));
    const std::string_view value = part.substr(colon + 1);
    const std::size_t mark = find_outermost(value, "!");
    const bool important =
        mark < value.size() && lower_case(trimmed(value.substr(mark + 1))) == "important";
    declarations.push_back({name.starts_with("--") ? std::string(name) : lower_case(name),
                            std::string(trimmed(important ? value.substr(0, mark) : value)),
                            important});
  }
  return declarations;
}

}  // namespace fewest::css
