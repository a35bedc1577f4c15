// Counts the shortest plans of any game by visiting each state that lies on one.
#pragma once

#include "tools/count/tally.hpp"

namespace fewest::count {

/// A puzzle in play, which can take its moves back.
class Game {
 public:
  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  Game(Game&&) = delete;
  Game& operator=(Game&&) = delete;
  virtual ~Game() = default;

  /// Equal only for states with the same ways on to the same endings.
  [[nodiscard]] virtual std::string state() const = 0;
  /// Makes each move, calls `visit`, and takes it back. A move may be left out if `left` more
  /// cannot finish the puzzle after it, and must be if `left` is 0.
  virtual void try_moves(std::size_t left, const std::function<void()>& visit) = 0;
  /// Of a finished game: equal exactly where the endings are.
  [[nodiscard]] virtual std::string ending() const { return state(); }
};

/// `moves` must be the minimum. `at_ending` is called when the game first reaches each ending.
Tally walk(Game& game, std::size_t moves, Effort& effort, const std::function<void()>& at_ending);

}  // namespace fewest::count
