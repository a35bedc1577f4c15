// Makes distinct puzzles whose minimum the solver has proven. The same request gives the same
// puzzles on every platform.
#pragma once

#include <cstdint>
#include <fewest/options.hpp>
#include <fewest/rules.hpp>
#include <functional>
#include <optional>
#include <string>

namespace fewest {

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
};

struct Shortfall {
  /// True if no such puzzle exists; false if the effort or the time ran out.
  bool proven = false;
  /// Says which, and the range that can be reached.
  std::string reason;
};

/// Each puzzle goes to `take` as it is found. Empty if all were. Throws InputError for a bad size.
std::optional<Shortfall> generate_swaps_under(const SwapRules& rules, const Target& target,
                                              const Request& request,
                                              const std::function<void(const SwapPuzzle&)>& take,
                                              const Options& options = {});
/// The same, where `symmetric` is the only rule.
std::optional<Shortfall> generate_swaps(const Target& target, bool symmetric,
                                        const Request& request,
                                        const std::function<void(const SwapPuzzle&)>& take,
                                        const Options& options = {});
std::optional<Shortfall> generate_folds(const Request& request,
                                        const std::function<void(const FoldPuzzle&)>& take,
                                        const Options& options = {});

}  // namespace fewest
