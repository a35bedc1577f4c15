#pragma once

#include <string_view>

#include "read/sheets/drawing.hpp"
#include "read/syntax/node.hpp"

namespace fewest::pattern {

/// The first frame of a FOLD file that has edges.
bool is_fold(const Node& root);
Drawing read_fold(const Node& root);

/// ORIPA's and Oriedita's list of lines.
bool looks_like_cp(std::string_view text);
Drawing read_cp(std::string_view text);

/// In Origami Simulator's colours.
bool looks_like_svg(std::string_view text);
Drawing read_svg(std::string_view text);

}  // namespace fewest::pattern
