#pragma once

#include "core/common.hpp"

namespace fewest {

/// One move of format 1, given the order before it. Moves come by the million, so they are written
/// straight into the text.
void append_swap(const Grid& grid, const Order& order, const Swap& move, std::string& out);

enum class Place : std::uint8_t { as_number, as_text };
void append_fold(const Fold& move, std::string& out, Place place = Place::as_number);

/// The line that `batch` writes for a bad puzzle.
std::string error_json(std::string_view message, std::string_view id);

}  // namespace fewest
