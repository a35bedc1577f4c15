// The method that contestants try first. It says -1 where it gets stuck.
#pragma once

#include "tools/contest/kit/folds.hpp"

namespace contest {

/// Takes the fold that leaves the sheet smallest.
inline Plan<Folds> greedy_by_size(Folds game) {
  const auto gain = [&](const Folds::Move& move) {
    const auto [low, high] = game.span(move.axis);
    const auto [start, end] = game.span(1 - move.axis);
    return std::min(move.line - low, high - move.line) * (end - start);
  };
  std::vector<Folds::Move> plan;
  while (!game.is_done()) {
    std::optional<Folds::Move> best;
    for (const Folds::Move& move : game.whole_folds())
      if (Folds after = game;
          (!best || gain(move) > gain(*best)) && !after.play(move) && !after.has_a_clash())
        best = move;
    if (!best) return std::nullopt;
    game.play(*best);
    plan.push_back(*best);
  }
  return plan;
}

}  // namespace contest
