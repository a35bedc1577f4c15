#pragma once

#include <fewest/read.hpp>
#include <string>
#include <vector>

namespace fewest {

/// A word list, or any file with one grid a line; or grids of one height, with empty lines between
/// them. Each piece is named by its file and line. Throws InputError.
std::vector<Input> listed_targets(const Input& list);

}  // namespace fewest
