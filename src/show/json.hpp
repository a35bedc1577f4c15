#pragma once

#include <string>
#include <string_view>

namespace fewest {

/// The line that `batch` writes for a bad puzzle.
std::string error_json(std::string_view message, std::string_view id);

}  // namespace fewest
