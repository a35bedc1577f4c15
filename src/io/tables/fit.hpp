// Whether two grids could be one another, rearranged. A "no" is certain; the solver judges a "yes".
#pragma once

#include "io/tables/terms.hpp"

namespace fewest {

struct GridPair {
  Grid source;
  Grid target;
  bool names_travel = false;
};

/// They hold each value equally often and, if `by_lines`, in lines that are alike.
bool could_match(const GridPair& pair, const Terms& terms, bool by_lines);

}  // namespace fewest
