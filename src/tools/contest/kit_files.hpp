// kit/ is C++17 that uses nothing of the library, so that a package can carry it as source. The
// library runs it too, to try a package's programs on its tests before it writes them.
#pragma once

#include "core/common.hpp"

namespace fewest {

/// The text of kit/NAME.hpp.
std::string_view kit_file(std::string_view name);

}  // namespace fewest
