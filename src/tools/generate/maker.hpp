// A maker proposes puzzles near a wanted minimum. It knows nothing of the solvers: it is told what
// each proposal turned out to need, and steers by that.
#pragma once

#include <fewest/generate.hpp>
#include <memory>

#include "core/random.hpp"

namespace fewest {

inline constexpr std::string_view with_one_line = "with one row or one column";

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
  /// Where it is known that the counts alone decide, the circumstance: "with one row". Else empty.
  [[nodiscard]] virtual std::string_view why_no_near_miss() const = 0;

  [[nodiscard]] virtual Puzzle puzzle() const = 0;
  [[nodiscard]] virtual std::uint64_t fingerprint() const = 0;
  /// Equal for proposals that are mirror images or recolourings of each other.
  [[nodiscard]] virtual std::uint64_t likeness() const = 0;
  /// How many cells or panels a proposal has.
  [[nodiscard]] virtual std::size_t area() const = 0;
};

std::unique_ptr<Maker<SwapPuzzle>> swap_maker(const Target& target, const SwapRules& rules,
                                              const Request& request);
std::unique_ptr<Maker<FoldPuzzle>> map_maker(std::size_t rows, std::size_t columns);

}  // namespace fewest
