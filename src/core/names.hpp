// The words for moves and statuses, shared by the readers, the writers and the reasons.
#pragma once

#include "core/sheet_data.hpp"

namespace fewest {

/// Each list is in the order of its enum.
inline constexpr std::array<std::string_view, 6> lines_names{"rows",  "columns", "both",
                                                             "cells", "rows",    "columns"};
inline constexpr std::array<std::string_view, 4> only_names{"", "rows", "columns", "flips"};
inline constexpr std::array<std::string_view, 2> axis_names{"vertical", "horizontal"};
inline constexpr std::array<std::string_view, 4> side_names{"left", "right", "top", "bottom"};
inline constexpr std::array<std::string_view, 2> direction_names{"up", "down"};
inline constexpr std::array<std::string_view, 2> layers_names{"all", "some"};
inline constexpr std::array<std::string_view, 3> binding_names{"left", "right", "top"};
inline constexpr std::array<std::string_view, 4> status_names{"optimal", "feasible", "stopped",
                                                              "impossible"};

inline constexpr std::array<std::string_view, 5> mark_names{"cell", "row", "column", "vertical",
                                                            "horizontal"};

constexpr std::string_view name(Mark::Kind kind) {
  return mark_names[static_cast<std::size_t>(kind)];
}
constexpr std::string_view name(Lines lines) {
  return lines_names[static_cast<std::size_t>(lines)];
}
constexpr std::string_view name(Axis axis) { return axis_names[axis]; }
constexpr std::string_view name(Side side) { return side_names[static_cast<std::size_t>(side)]; }
constexpr std::string_view name(Direction direction) {
  return direction_names[static_cast<std::size_t>(direction)];
}
constexpr std::string_view name(Layers layers) {
  return layers_names[static_cast<std::size_t>(layers)];
}
constexpr std::string_view name(Status status) {
  return status_names[static_cast<std::size_t>(status)];
}

/// "left side up at line 2".
std::string describe(const Fold& fold);

}  // namespace fewest
