// How counts combine: alternatives add, and parts that do not affect each other interleave.
#pragma once

#include "algo/permutation.hpp"
#include "tools/count/natural.hpp"

namespace fewest::count {

// A whole number as a product and quotient of many, which cancel before any is multiplied out.

class Product {
 public:
  /// Multiplies by (n!)^power. A negative power divides.
  void factorial(std::size_t n, std::int64_t power = 1);
  /// Multiplies by n^power, for n from 1 up.
  void power(std::size_t n, std::int64_t power);
  void times(const Natural& factor) { factors_.push_back(factor); }

  /// The divisors must divide the factorials and powers alone. Gives up past
  /// `most_digits`.
  [[nodiscard]] Natural value(const Effort& effort) const;

 private:
  std::vector<std::pair<std::size_t, std::int64_t>> factorials_;
  std::vector<Natural> factors_;
};

/// Some plans, all of one length.
struct Tally {
  std::size_t moves = 0;
  Natural ways = 0;
  Natural endings = 0;

  /// They must share no ending.
  Tally& operator+=(const Tally& more) {
    return *this = {std::max(moves, more.moves), ways + more.ways, endings + more.endings};
  }
  [[nodiscard]] std::size_t bytes() const { return (ways.bits() + endings.bits()) / 8; }
};

/// Plans made of parts whose moves commute, so that they can be shuffled together in any way.
class Parts {
 public:
  void add(const Tally& part) {
    lengthen(part.moves, 1);
    ways_.times(part.ways);
    endings_.times(part.endings);
  }
  /// That many cycles, each of which l - 1 swaps can sort in l^(l-2) ways (Denes).
  void add_cycles(std::size_t length, std::size_t cycles) {
    lengthen(length - 1, cycles);
    if (length > 2) ways_.power(length, static_cast<std::int64_t>((length - 2) * cycles));
  }
  void add_single_moves(std::size_t moves) { add_cycles(2, moves); }
  /// Each plan stands for (n!)^power, which have endings of their own.
  void choose(std::size_t n, std::int64_t power) {
    ways_.factorial(n, power);
    endings_.factorial(n, power);
  }

  [[nodiscard]] Tally total(const Effort& effort) && {
    ways_.factorial(moves_);
    return {moves_, ways_.value(effort), endings_.value(effort)};
  }

 private:
  void lengthen(std::size_t moves, std::size_t times) {
    moves_ += moves * times;
    ways_.factorial(moves, -static_cast<std::int64_t>(times));
  }

  std::size_t moves_ = 0;
  Product ways_;
  Product endings_;
};

/// Is handed a plan for each ending, and throws once it has enough. A method that is given one may
/// leave its counts out.
template <class Move>
using TakePlan = std::function<void(std::vector<Move>)>;

/// The bytes of some plain values, as a key to remember by.
template <class Values>
std::string key_of(const Values& values) {
  return std::string(bytes_of(values));
}

// Counts the shortest plans of any game by visiting each state that lies on one.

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

// The shortest ways to make one permutation by swaps of neighbours, which are its reduced words.

class ReducedWords {
 public:
  explicit ReducedWords(Effort& effort) : effort_(effort) {}

  /// Adds a part for each run of places that the permutation keeps to itself.
  void add(std::span<const math::Point> permutation, Parts& parts);

 private:
  Tally of_block(const math::Permutation& block);
  Natural by_transition(math::Permutation block);

  Effort& effort_;
  std::unordered_map<std::string, Tally> known_;
};

}  // namespace fewest::count
