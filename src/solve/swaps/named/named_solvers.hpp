#pragma once

#include <fewest/rules.hpp>

#include "solve/control.hpp"

namespace fewest {

using NamedSolver = Finding<Swap> (*)(const Grid& source, const SwapRules&, const Control&);

/// The method that is made for a target. Null for the rest, which are solved as any grid is.
NamedSolver solver_for(const Target& target);

}  // namespace fewest
