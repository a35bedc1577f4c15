// How counts combine: alternatives add, and parts that do not affect each other interleave.
#pragma once

#include <algorithm>
#include <functional>

#include "core/sequences.hpp"
#include "tools/count/product.hpp"

namespace fewest::count {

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

}  // namespace fewest::count
