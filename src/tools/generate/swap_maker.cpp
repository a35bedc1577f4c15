// The makers for ordinary and symmetric swaps, which can aim straight at a par, and the choice of a
// maker.

#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"
#include "tools/generate/maker.hpp"

namespace fewest {
namespace {

class LineMaker : public GridMaker {
 public:
  using GridMaker::GridMaker;

 protected:
  void exchange(bool of_rows, std::size_t i, std::size_t j) {
    for (std::size_t k = 0; (of_rows || symmetric) && k < columns; ++k)
      std::swap(at(i, k), at(j, k));
    for (std::size_t k = 0; (!of_rows || symmetric) && k < rows; ++k) std::swap(at(k, i), at(k, j));
  }

  /// Shares the moves out between the rows and the columns, within what each can take.
  std::array<std::size_t, 2> split(std::size_t moves, std::size_t most_rows,
                                   std::size_t most_columns, Random& random) const {
    std::size_t on_rows = 0;
    for (std::size_t made = 0; made < moves; ++made)
      on_rows +=
          symmetric || random.below(most_rows + most_columns - made) < most_rows - on_rows ? 1 : 0;
    return {on_rows, moves - on_rows};
  }
};

/// Exchanging k even lines with k odd ones takes k swaps to undo, until the other colouring is
/// nearer.
class ChessboardMaker final : public LineMaker {
 public:
  using LineMaker::LineMaker;

  [[nodiscard]] Range range() const override {
    return {0, most_on(rows) + (symmetric ? 0 : most_on(columns)), true};
  }
  void learn(std::size_t /*wanted*/, std::size_t /*found*/) override {}

  void propose(std::size_t moves, Random& random) override {
    cells = solved;
    if (random.coin())
      for (Symbol& cell : cells) cell ^= 1;
    const auto counts = split(moves, most_on(rows), most_on(columns), random);
    for (const bool of_rows : {true, false}) {
      const std::size_t size = of_rows ? rows : columns;
      std::array lines{numbers_below((size + 1) / 2), numbers_below(size / 2)};
      for (auto& half : lines) random.shuffle(half);
      for (std::size_t k = 0; k < counts[of_rows ? 0 : 1]; ++k)
        exchange(of_rows, 2 * lines[0][k], 2 * lines[1][k] + 1);
    }
  }

 private:
  static std::size_t most_on(std::size_t size) { return size % 2 == 0 ? size / 4 : size / 2; }
};

/// Starts from a permutation of just the wanted length. Symmetries often make it shorter, and it
/// then climbs by single swaps, which change the minimum by one at most.
class ShuffleMaker final : public LineMaker {
 public:
  using LineMaker::LineMaker;

  [[nodiscard]] Range range() const override {
    return {0, rows - 1 + (symmetric ? 0 : columns - 1), false};
  }

  void propose(std::size_t moves, Random& random) override {
    if (!foothold_.empty()) {
      cells = foothold_;
      const bool of_rows = random.below(rows + columns) < rows;
      const std::size_t first = random.below(of_rows ? rows : columns);
      return exchange(of_rows, first, random.below(of_rows ? rows : columns));
    }
    cells = solved;
    const auto counts = split(moves, rows - 1, columns - 1, random);
    for (const bool of_rows : {true, false}) {
      std::vector<std::size_t> lines = numbers_below(of_rows ? rows : columns);
      random.shuffle(lines);
      for (std::size_t k = 0; k < counts[of_rows ? 0 : 1]; ++k)
        exchange(of_rows, lines[k], lines[k + 1 + random.below(lines.size() - k - 1)]);
    }
  }

  void learn(std::size_t wanted, std::size_t found) override {
    if (found >= wanted)
      foothold_.clear();
    else if (foothold_.empty() || found >= height_)
      std::tie(foothold_, height_) = std::pair(cells, found);
  }

 private:
  DenseCells foothold_;
  std::size_t height_ = 0;
};

}  // namespace

std::unique_ptr<Maker<SwapPuzzle>> swap_maker(const Target& target, const SwapRules& rules,
                                              const Request& request) {
  if (rules.match_labels)
    refuse("generated puzzles have no labels, so `match_labels` cannot be used");
  if (rules.along || rules.fixed)
    refuse(
        "puzzles are not generated under `along` or `fixed`; to leave cells in place, give "
        "`pin=CELLS`");
  const SwapRules all = rules_towards(target, rules);
  if (!request.pins.empty() || any_of(move_rules(), [&](const MoveRule& rule) {
        return rule.is_on(all) && rule.flag != &SwapRules::symmetric;
      }))
    return climbing_maker(target, rules, request);
  // Only for a chessboard is it known which minimums occur, and how to reach each.
  if (target.name() == "chessboard")
    return std::make_unique<ChessboardMaker>(target, rules, request);
  return std::make_unique<ShuffleMaker>(target, rules, request);
}

}  // namespace fewest
