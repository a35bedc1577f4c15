// Makes distinct puzzles whose minimum the solver has proven. The same request gives the same
// puzzles on every platform.
#pragma once

#include <cstdint>
#include <fewest/options.hpp>
#include <fewest/puzzle.hpp>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

struct Pin {
  std::size_t row = 0;
  std::size_t column = 0;
};

struct Request {
  /// Of cells or panels. A grid as the target brings its own size.
  std::size_t rows = 0;
  std::size_t columns = 0;
  /// The exact minimum. For near misses it is optional: that of the puzzles that are then spoiled.
  std::optional<std::size_t> moves = {};
  std::size_t number = 1;
  std::uint64_t seed = 0;
  /// Near misses: impossible, though they pass the obvious counts.
  bool impossible = false;
  /// For folds: every crease is open, and each panel has the leaf that it must become.
  bool numbered = false;
  /// The pars rise from `moves` to this, in shares as equal as can be had.
  std::optional<std::size_t> most_moves = {};
  /// Every shortest plan ends in the same order, or the same stack.
  bool unique = false;
  /// For swaps: cells that the shuffle leaves alone, with their lines where lines move.
  std::vector<Pin> pins = {};
  /// For folds.
  Layers layers = Layers::all;
};

/// The cells that `what` names: "R,C", "corners", "centre", or a value of the target. The size is
/// that of a named target, and rows and columns count from `first`. Throws InputError.
std::vector<Pin> pins_named(std::string_view what, const Target& target, std::size_t rows,
                            std::size_t columns, std::size_t first = 0);

template <class Puzzle>
struct Generated {
  Puzzle puzzle;
  /// The proven minimum; empty for a near miss.
  std::optional<std::size_t> par;
};

struct Shortfall {
  /// True if no such puzzle exists; false if the effort or the time ran out.
  bool proven = false;
  /// Says which, and the range that can be reached.
  std::string reason;
};

/// The puzzles go to `take` by rising par: as they are found, if there is only one par. No two are
/// mirror images or recolourings of each other while others turn up. Empty if all were found.
/// Throws InputError for a bad request.
std::optional<Shortfall> generate_swaps(
    const SwapRules& rules, const Target& target, const Request& request,
    const std::function<void(const Generated<SwapPuzzle>&)>& take, const Options& options = {});
std::optional<Shortfall> generate_folds(
    const Request& request, const std::function<void(const Generated<FoldPuzzle>&)>& take,
    const Options& options = {});

}  // namespace fewest
