#include "solve/swaps/named/named_solvers.hpp"

#include "rules/named_target.hpp"
#include "solve/swaps/named/chessboard.hpp"
#include "solve/swaps/named/prism.hpp"

namespace fewest {

NamedSolver solver_for(const Target& target) {
  constexpr auto solvers = std::to_array<std::pair<std::string_view, NamedSolver>>({
      {"chessboard", solve_chessboard},
      {"prism", solve_prism},
  });
  const NamedTarget* named = definition_of(target);
  for (const auto& [name, solver] : solvers)
    if (named && named->name == name) return solver;
  return nullptr;
}

}  // namespace fewest
