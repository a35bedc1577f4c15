// The text of a cell, from the way that a format stores it.
#pragma once

#include <cstdint>
#include <fewest/error.hpp>

#include "core/text.hpp"

namespace fewest {

/// As UTF-8.
inline void append_code_point(std::uint64_t point, std::string& out) {
  if (point > 0x10ffff || point >> 11 == 0x1b) throw InputError("a string is not Unicode");
  const int more = static_cast<int>(point >= 0x80) + static_cast<int>(point >= 0x800) +
                   static_cast<int>(point >= 0x10000);
  out += static_cast<char>((more == 0 ? 0 : 0xff80U >> more) | point >> (6 * more));
  for (int i = more - 1; i >= 0; --i) out += static_cast<char>(0x80 | ((point >> (6 * i)) & 63));
}

/// Where a format holds only numbers, 007 is 7 and not a code.
inline std::string without_leading_zeros(std::string_view text) {
  const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  std::size_t start = sign;
  while (start + 1 < text.size() && text[start] == '0' && is_digit(text[start + 1])) ++start;
  return std::string(text.substr(0, sign)).append(text.substr(start));
}

}  // namespace fewest
