#pragma once

#include <string_view>

#include "solve/bound.hpp"

namespace fewest {

/// Completes "proven shortest: ...".
std::string_view proof_in_words(Bound::Kind kind);

}  // namespace fewest
