// A breadth-first search over every state. It is exact, and quick enough only for small tests.
#pragma once

#include <functional>
#include <unordered_set>

#include "tools/contest/kit/problem.hpp"

namespace contest {

/// `on_try` is called for each move that is tried.
template <class Game>
Plan<Game> shortest_plan(const Game& start, const std::function<void()>& on_try = [] {}) {
  using Move = typename Game::Move;
  struct Step {
    Game game;
    std::size_t parent;
    Move move;
  };
  std::vector<Step> steps{{start, 0, {}}};
  std::unordered_set<std::string> seen{start.state()};
  for (std::size_t next = 0; !steps.back().game.is_done(); ++next) {
    if (next == steps.size()) return std::nullopt;
    for (const Move& move : steps[next].game.moves()) {
      on_try();
      Game game = steps[next].game;
      if (game.play(move) || !seen.insert(game.state()).second) continue;
      steps.push_back({std::move(game), next, move});
      if (steps.back().game.is_done()) break;
    }
  }
  std::vector<Move> plan;
  for (std::size_t at = steps.size() - 1; at != 0; at = steps[at].parent)
    plan.insert(plan.begin(), steps[at].move);
  return plan;
}

}  // namespace contest
