// The pieces that all of CSS is made of.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest::css {

/// Counts steps of work, since a small drawing can ask for any amount by reuse.
class Effort {
 public:
  /// Throws InputError past the limit.
  void spend(std::uint64_t steps);

 private:
  std::uint64_t spent_ = 0;
};

bool is_among(std::string_view word, std::initializer_list<std::string_view> words);

std::string without_comments(std::string_view text);

/// The first of `marks` outside quotes and brackets, or else the size of `text`.
std::size_t find_outermost(std::string_view text, std::string_view marks);
/// Cut at those marks and trimmed, less the empty parts.
std::vector<std::string_view> split(std::string_view text, std::string_view marks);
std::string_view unquoted(std::string_view text);

struct Call {
  std::string name;
  std::string_view arguments;
};
/// Removes and returns a leading "name(arguments)", with the name in lower case.
std::optional<Call> take_call(std::string_view& text);

struct Quantity {
  double number;
  /// In lower case.
  std::string unit;
};
std::optional<Quantity> parse_quantity(std::string_view text);
/// "0.5" or "50%", kept between 0 and 1. A bare number is out of `whole`.
std::optional<double> parse_fraction(std::string_view text, double whole = 1);
std::optional<double> parse_degrees(std::string_view text);

struct Declaration {
  std::string name;
  std::string value;
  bool important = false;
};
/// From text without comments.
std::vector<Declaration> parse_declarations(std::string_view text);

}  // namespace fewest::css
