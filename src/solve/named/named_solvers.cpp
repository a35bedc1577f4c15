#include "rules/named_target.hpp"
#include "solve/methods.hpp"

namespace fewest {

NamedSolver solver_for(const SwapTask& task) {
  struct Method {
    std::string_view target;
    NamedSolver solver;
    /// The one rule that it cannot play by.
    bool SwapRules::* unless;
  };
  constexpr auto methods = std::to_array<Method>({
      {"chessboard", solve_chessboard, &SwapRules::cells},
      {"prism", solve_prism, &SwapRules::adjacent},
  });
  const NamedTarget* named = definition_of(task.target);
  for (const auto& [name, solver, unless] : methods)
    if (named && named->name == name && !(task.rules.*unless)) return solver;
  return nullptr;
}

}  // namespace fewest
