#pragma once

#include <functional>

namespace fewest::math {

/// Long work asks this often, and ends early once it says true. It must then say true for good,
/// since a search tells a stop from its own end by asking again.
using Stop = std::function<bool()>;

}  // namespace fewest::math
