// Two methods that contestants try first. Each says -1 where it gets stuck.
#pragma once

#include "tools/contest/kit/folds.hpp"

namespace contest {

/// Takes the first fold of those that can be made and that `worth` rates highest.
inline Plan<Folds> greedy_folds(Folds game, double (*worth)(const Folds&, const Folds::Move&)) {
  std::vector<Folds::Move> plan;
  while (!game.is_done()) {
    std::optional<Folds::Move> best;
    for (const Folds::Move& move : game.whole_folds())
      if (Folds after = game; (!best || worth(game, move) > worth(game, *best)) &&
                              !after.play(move) && !after.has_a_clash())
        best = move;
    if (!best) return std::nullopt;
    game.play(*best);
    plan.push_back(*best);
  }
  return plan;
}

/// Takes the first fold that can be made, from the left and then from the top.
inline Plan<Folds> greedy_in_order(const Folds& game) {
  return greedy_folds(game, [](const Folds&, const Folds::Move&) { return 0.0; });
}

/// Takes the fold that leaves the sheet smallest.
inline Plan<Folds> greedy_by_gain(const Folds& start) {
  return greedy_folds(start, [](const Folds& game, const Folds::Move& move) {
    const auto [low, high] = game.span(move.axis);
    const auto [first, end] = game.span(1 - move.axis);
    return std::min(move.line - low, high - move.line) * (end - first);
  });
}

}  // namespace contest
