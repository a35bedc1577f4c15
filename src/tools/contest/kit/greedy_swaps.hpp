// Two methods that contestants try first. Each says -1 where it gets stuck.
#pragma once

#include "tools/contest/kit/swaps.hpp"

namespace contest {

/// The cells that are right, and those before the first wrong one, by the goal that suits best.
struct Standing {
  std::size_t right = 0;
  std::size_t leading = 0;
};

inline Standing standing_of(const Swaps& game, const std::vector<Swaps::Cells>& goals) {
  Standing best;
  for (const Swaps::Cells& goal : goals) {
    std::size_t right = 0;
    for (std::size_t place = 0; place < goal.size(); ++place) {
      right += Swaps::matches(game.cells()[place], goal[place]) ? 1 : 0;
      if (right > place) best.leading = std::max(best.leading, right);
    }
    best.right = std::max(best.right, right);
  }
  return best;
}

/// Takes the first move of those that `worth` rates highest, while that is above 0.
inline Plan<Swaps> greedy_swaps(Swaps game, const std::vector<Swaps::Cells>& goals,
                                std::size_t (*worth)(Standing now, Standing then)) {
  const std::vector<Swaps::Move> moves = game.moves();
  std::vector<Swaps::Move> plan;
  for (Standing now = standing_of(game, goals); now.right < game.cells().size();
       now = standing_of(game, goals)) {
    const Swaps::Move* best = nullptr;
    std::size_t most = 0;
    for (const Swaps::Move& move : moves) {
      game.play(move);
      if (const std::size_t rating = worth(now, standing_of(game, goals)); rating > most) {
        best = &move;
        most = rating;
      }
      game.play(move);
    }
    if (!best) return std::nullopt;
    game.play(*best);
    plan.push_back(*best);
  }
  return plan;
}

/// Mends the first wrong cell, if it can without spoiling as many as it mends.
inline Plan<Swaps> greedy_in_order(const Swaps& game) {
  // The first cell settles which way round a chessboard lies.
  const bool is_second = game.goals().size() > 1 && game.goals()[0][0] != game.cells()[0];
  return greedy_swaps(game, {game.goals()[is_second ? 1 : 0]},
                      [](Standing now, Standing then) -> std::size_t {
                        if (then.leading <= now.leading) return 0;
                        return then.right > now.right ? 2 : 1;
                      });
}

/// Takes the move that puts most cells right.
inline Plan<Swaps> greedy_by_gain(const Swaps& game) {
  return greedy_swaps(game, game.goals(), [](Standing now, Standing then) {
    return then.right - std::min(then.right, now.right);
  });
}

}  // namespace contest
