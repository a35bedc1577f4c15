// A maker proposes puzzles near a wanted minimum. It knows nothing of the solvers: it is told what
// each proposal turned out to need, and steers by that.
#pragma once

#include <fewest/generate.hpp>

#include "core/arranged.hpp"
#include "core/cells.hpp"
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

/// A hash that is equal for pictures that are turns or mirror images of each other; and, if the
/// symbols are colours, for pictures that differ only in which colour is which. O(cells).
std::uint64_t likeness_of(std::size_t rows, std::size_t columns, const DenseCells& cells,
                          bool are_colours);

/// It stands here since numbered sheets are made with the solver's help.
std::unique_ptr<Maker<FoldPuzzle>> fold_maker(const Request& request);

// What the makers of swap puzzles share: the target, written out, and a proposal beside it.

/// A grid's own size, or the one given for a named target. Throws InputError if that is no good.
std::pair<std::size_t, std::size_t> size_to_make(const Target& target, std::size_t rows,
                                                 std::size_t columns);

class GridMaker : public Maker<SwapPuzzle> {
 public:
  GridMaker(Target wanted, const SwapRules& given, const Request& request);

  [[nodiscard]] SwapPuzzle puzzle() const override;
  [[nodiscard]] std::uint64_t fingerprint() const override;
  [[nodiscard]] std::uint64_t likeness() const override;
  [[nodiscard]] std::size_t area() const override { return solved.size(); }
  [[nodiscard]] std::string_view why_no_near_miss() const override;
  void spoil(Random& random) override;

 protected:
  Symbol& at(std::size_t row, std::size_t column) { return cells[row * columns + column]; }

  Target target;
  /// With what the target brings.
  SwapRules rules;
  bool symmetric;
  std::size_t rows = 0;
  std::size_t columns = 0;
  Alphabet alphabet;
  /// The target, with `Board::wild` in its wild cells.
  DenseCells solved;
  std::vector<bool> pinned;
  DenseCells cells;
};

/// For any rules and pins.
std::unique_ptr<Maker<SwapPuzzle>> climbing_maker(const Target& target, const SwapRules& rules,
                                                  const Request& request);

}  // namespace fewest
