// What the makers of swap puzzles share: the target, written out, and a proposal beside it.
#pragma once

#include "core/arranged.hpp"
#include "tools/generate/maker.hpp"

namespace fewest {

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
