// What a reading sets aside as names must be accounted for by the other file.
#pragma once

#include "io/tables/reading.hpp"
#include "io/tables/terms.hpp"

namespace fewest {

struct Account {
  /// Whether the names move with their lines. Otherwise they are cells, or name places.
  bool names_travel = false;
  /// They are the same names, as another program writes them.
  bool is_respelt = false;
  /// Where single cells move, they name places, which the target lists in another order.
  bool needs_lining_up = false;
  bool is_doubtful = false;
  /// Another account poses the same puzzle, so there is no need to try this one.
  bool is_redundant = false;
};

/// The ways to account for the row labels (axis 0) or the header of two readings.
std::vector<Account> accounts_for(const Margin& source, const Margin& target, std::size_t axis,
                                  const Terms& terms);

/// The target, with just the labels that travel, spelt as the source's are.
Grid with_travelling_labels(const Grid& source, const Grid& target,
                            const std::array<Account, 2>& accounts);

/// The target, with its places in the source's order on each axis that needs it.
Grid lined_up(const Grid& source, const Grid& target, const std::array<Account, 2>& accounts);

}  // namespace fewest
