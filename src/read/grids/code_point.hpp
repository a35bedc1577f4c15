#pragma once

#include <cstdint>
#include <fewest/error.hpp>
#include <string>

namespace fewest {

/// As UTF-8.
inline void append_code_point(std::uint64_t point, std::string& out) {
  if (point > 0x10ffff) throw InputError("a string is not Unicode");
  const int more = static_cast<int>(point >= 0x80) + static_cast<int>(point >= 0x800) +
                   static_cast<int>(point >= 0x10000);
  out += static_cast<char>((more == 0 ? 0 : 0xff80U >> more) | point >> (6 * more));
  for (int i = more - 1; i >= 0; --i) out += static_cast<char>(0x80 | ((point >> (6 * i)) & 63));
}

}  // namespace fewest
