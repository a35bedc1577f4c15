#pragma once

#include <optional>
#include <string_view>

#include "io/node.hpp"
#include "io/sheets/drawing.hpp"

namespace fewest::pattern {

bool is_fold(const Node& root);
/// `pattern` picks one of several crease patterns, from 0.
Drawing read_fold(const Node& root, std::optional<std::size_t> pattern);

/// ORIPA's and Oriedita's list of lines.
bool looks_like_cp(std::string_view text);
Drawing read_cp(std::string_view text);

/// In Origami Simulator's colours.
bool looks_like_svg(std::string_view text);
Drawing read_svg(std::string_view text);

}  // namespace fewest::pattern
