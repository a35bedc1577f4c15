// Numbers the leaves of a finished stack.
#pragma once

#include <variant>

#include "core/wanted_stack.hpp"
#include "verify/stack.hpp"

namespace fewest {

struct Leaves {
  /// From leaf 1 on.
  std::vector<std::uint32_t> panels;
  /// Whether the reader looks from above the table.
  bool from_above = true;
};

/// A numbering, from either end, in which a leaf that covers another comes first and every wanted
/// leaf has its place; or why there is none. With nothing wanted, the pile from the top.
std::variant<Leaves, std::string> number_leaves(const SheetData& sheet, const Stack& stack,
                                                const WantedStack& wanted);

}  // namespace fewest
