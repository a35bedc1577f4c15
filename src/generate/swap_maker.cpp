#include <algorithm>
#include <fewest/error.hpp>
#include <numeric>

#include "generate/maker.hpp"
#include "model/grid/grid_data.hpp"
#include "model/limits.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"

namespace fewest {
namespace {

std::vector<std::size_t> numbers_below(std::size_t count) {
  std::vector<std::size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

class GridMaker : public Maker<SwapPuzzle> {
 public:
  GridMaker(Target target, const SwapRules& rules, std::size_t height, std::size_t width)
      : symmetric(rules.symmetric),
        rows(height),
        columns(width),
        rules_(rules),
        target_(std::move(target)) {
    limits::require_shape(rows, columns, limits::generated_cells);
    require_playable(rules, rows, columns);
    solved.resize(rows * columns);
    if (const NamedTarget* named = definition_of(target_)) {
      texts_.assign(named->letters.begin(), named->letters.end());
      for (std::size_t r = 0; r < rows; ++r)
        for (const std::size_t c : named->ones_in_row(r, rows, columns))
          solved[r * columns + c] = 1;
      return;
    }
    const Cells& wanted = cells_of(std::get<Grid>(target_));
    for (Symbol symbol = 0; symbol < wanted.values.size(); ++symbol)
      texts_.emplace_back(wanted.text(symbol));
    for (std::size_t r = 0; r < rows; ++r)
      wanted.expand_row(r, std::span(solved).subspan(r * columns, columns));
  }

  [[nodiscard]] SwapPuzzle puzzle() const override {
    SwapPuzzle made{Grid::from_codes(rows, columns, cells, texts_), {target_}};
    set_rules(made, rules_);
    return made;
  }
  [[nodiscard]] std::uint64_t fingerprint() const override {
    return std::accumulate(cells.begin(), cells.end(), std::uint64_t{0},
                           [](std::uint64_t hash, Symbol cell) { return mix(hash + cell + 1); });
  }
  [[nodiscard]] bool has_near_misses() const override { return rows > 1 && columns > 1; }

  /// Turning a rectangle with corners a b / b a into b a / a b keeps every line's values. Where no
  /// such rectangle turns up, two cells of a row change places, which keeps the rows' values.
  void spoil(Random& random) override {
    constexpr int tries = 20'000;
    for (int attempt = 0; attempt <= tries; ++attempt) {
      const std::array corner{random.below(rows), random.below(columns), random.below(rows),
                              random.below(columns)};
      const auto [r, c, s, d] = corner;
      if (attempt == tries) return std::swap(at(r, c), at(r, d));
      if (at(r, c) == at(r, d) || at(r, c) != at(s, d) || at(r, d) != at(s, c) ||
          (symmetric && (r == c || r == d || s == c || s == d)))
        continue;
      for (const std::size_t row : {r, s}) {
        std::swap(at(row, c), at(row, d));
        if (symmetric) std::swap(at(c, row), at(d, row));
      }
      return;
    }
  }

 protected:
  Symbol& at(std::size_t row, std::size_t column) { return cells[row * columns + column]; }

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

  bool symmetric;
  std::size_t rows;
  std::size_t columns;
  DenseCells solved;
  DenseCells cells;

 private:
  SwapRules rules_;
  Target target_;
  std::vector<std::string> texts_;
};

/// Exchanging k even lines with k odd ones takes k swaps to undo, until the other colouring is
/// nearer.
class ChessboardMaker final : public GridMaker {
 public:
  using GridMaker::GridMaker;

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
class ShuffleMaker final : public GridMaker {
 public:
  using GridMaker::GridMaker;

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
                                              std::size_t rows, std::size_t columns) {
  if (const auto* grid = std::get_if<Grid>(&target)) {
    if (rows != 0 && (rows != grid->rows() || columns != grid->columns()))
      throw InputError("the size is not that of the target");
    std::tie(rows, columns) = std::pair(grid->rows(), grid->columns());
  }
  if (rules.match_labels)
    throw InputError("generated puzzles have no labels, so `match_labels` cannot be used");
  if (rows == 0) throw InputError("a size is needed, such as 8 or 6x10");
  if (const std::string_view fault = size_fault_of(target, rows, columns); !fault.empty())
    throw InputError(std::string(fault));
  // Only for a chessboard is it known which minimums occur, and how to reach each.
  if (std::holds_alternative<Chessboard>(target))
    return std::make_unique<ChessboardMaker>(target, rules, rows, columns);
  return std::make_unique<ShuffleMaker>(target, rules_towards(target, rules), rows, columns);
}

}  // namespace fewest
