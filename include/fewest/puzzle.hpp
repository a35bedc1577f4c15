#pragma once

#include <cstdint>
#include <fewest/grid.hpp>
#include <fewest/moves.hpp>
#include <fewest/rules.hpp>
#include <fewest/sheet.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace fewest {

/// No two cells that share a side are equal, in the source's two symbols.
struct Chessboard {};
/// The adjacency matrix of the prism graph. Its moves are always symmetric.
struct Prism {};

/// A grid, or a pattern with a name, which takes its size from the source.
class Target {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a puzzle lists its targets as they are
  Target(Grid grid) : grid_(std::move(grid)) {}
  Target(Chessboard /*tag*/) : name_("chessboard") {}
  Target(Prism /*tag*/) : name_("prism") {}
  // NOLINTEND(google-explicit-constructor)
  /// Empty unless `target_names` has the name.
  static std::optional<Target> named(std::string_view name);

  /// Empty for a grid.
  [[nodiscard]] std::string_view name() const { return name_; }
  /// Null for a named target.
  [[nodiscard]] const Grid* grid() const { return grid_ ? &*grid_ : nullptr; }

 private:
  Target() = default;

  std::string_view name_;
  std::optional<Grid> grid_;
};

std::vector<std::string> target_names();

struct SwapPuzzle {
  using Move = Swap;
  Grid source;
  /// The nearest wins; of equally near ones, the first.
  std::vector<Target> targets;
  SwapRules rules = {};
  /// Numbers are rounded to this many significant digits before they are compared.
  std::optional<std::size_t> digits = {};
};

/// Whether a fold must go through the whole stack.
enum class Layers : std::uint8_t { all, some };

/// The edge of page 1 by which a reader holds the stack. Under `top`, pages turn as a calendar's
/// do.
enum class Binding : std::uint8_t { left, right, top };

/// A number for each panel, row by row. 0 leaves a panel free.
using PanelNumbers = std::vector<std::vector<std::size_t>>;

/// The finished stack is read from either end. Leaf k shows page 2k-1, and has page 2k behind.
struct FoldPuzzle {
  using Move = Fold;
  Sheet sheet;
  Layers layers = Layers::all;
  /// The page wanted on each panel's front, if any are. A strip may also be numbered as designers
  /// do, round the open sheet: 2 3 4 on one side, and 5 6 1 on the other.
  PanelNumbers pages = {};
  /// The leaf that each panel must be, whichever face shows.
  PanelNumbers order = {};
  /// It says only how the pages stand on their panels.
  Binding binding = Binding::left;
};

/// Makes a panel leaf 1 of `order`. Throws InputError if the sheet has no such panel.
void set_cover(FoldPuzzle& puzzle, std::size_t row, std::size_t column);

using Puzzle = std::variant<SwapPuzzle, FoldPuzzle>;

/// For people who count from 1: see `Grid::counted_from_one`.
inline void count_from_one(FoldPuzzle& puzzle) { puzzle.sheet = puzzle.sheet.counted_from_one(); }
inline void count_from_one(SwapPuzzle& puzzle) {
  puzzle.source = puzzle.source.counted_from_one();
  for (Target& target : puzzle.targets)
    if (target.grid()) target = target.grid()->counted_from_one();
}

}  // namespace fewest
