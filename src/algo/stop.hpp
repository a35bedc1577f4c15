#pragma once

#include <functional>

namespace fewest::math {

/// Long work asks this often, and ends early once it says true.
using Stop = std::function<bool()>;

}  // namespace fewest::math
