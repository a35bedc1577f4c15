// A maker proposes puzzles near a wanted minimum. It knows nothing of the solvers: it is told what
// each proposal turned out to need, and steers by that.
#pragma once

#include <fewest/generate.hpp>
#include <memory>

#include "base/random.hpp"

namespace fewest {

template <class Puzzle>
class Maker {
 public:
  /// No puzzle has a minimum outside this range.
  struct Range {
    std::size_t least;
    std::size_t most;
    /// Whether every minimum inside it occurs.
    bool exact;
  };

  virtual ~Maker() = default;

  [[nodiscard]] virtual Range range() const = 0;
  virtual void propose(std::size_t moves, Random& random) = 0;
  virtual void learn(std::size_t wanted, std::size_t found) = 0;
  /// Changes the proposal a little, keeping the counts that a person would check first.
  virtual void spoil(Random& random) = 0;
  /// False where it is known that every puzzle of this size can be solved.
  [[nodiscard]] virtual bool has_near_misses() const = 0;

  [[nodiscard]] virtual Puzzle puzzle() const = 0;
  [[nodiscard]] virtual std::uint64_t fingerprint() const = 0;
};

std::unique_ptr<Maker<SwapPuzzle>> swap_maker(const Target& target, const SwapRules& rules,
                                              std::size_t rows, std::size_t columns);
std::unique_ptr<Maker<FoldPuzzle>> map_maker(std::size_t rows, std::size_t columns);

}  // namespace fewest
