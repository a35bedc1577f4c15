#pragma once

#include <fewest/sheet.hpp>
#include <string_view>

namespace fewest {

/// A map's strings, one a line, bare or drawn with `X` panels between the letters.
Sheet read_map_text(std::string_view text);

}  // namespace fewest
