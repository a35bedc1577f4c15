// Seeded puzzles, and the library's answers in the oracles' terms.
#pragma once

#include <gtest/gtest.h>

#include <fewest/fewest.hpp>

#include "core/random.hpp"
#include "oracle/folds.hpp"
#include "oracle/swaps.hpp"

namespace support {

using namespace fewest;
using oracle::Map;
using oracle::Rows;

/// The count, -1 if impossible, and -2, which no oracle gives, if unproven.
template <class Puzzle>
int count(const Puzzle& puzzle, const Options& options = {}) {
  const auto answer = solve(puzzle, options);
  if (const auto minimum = answer.minimum()) return static_cast<int>(*minimum);
  return answer.status() == Status::impossible ? -1 : -2;
}

template <class Puzzle>
std::string reason(const Puzzle& puzzle) {
  return std::get<Impossible>(solve(puzzle).outcome).reason;
}

template <class Move>
std::vector<Move> plan_of(const Answer<Move>& answer) {
  return answer.moves() ? *answer.moves() : std::vector<Move>();
}

template <class Run>
std::string error_of(Run run) {
  try {
    run();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

inline testing::AssertionResult says(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << text << "\" lacks \"" << part << '"';
}

/// Counts the cases of a stress test, so that it cannot pass by running none.
struct Tally {
  int cases = 0;
  int solvable = 0;

  template <class Input>
  void compare(int found, int expected, const Input& input) {
    EXPECT_EQ(found, expected) << testing::PrintToString(input);
    ++cases;
    solvable += expected >= 0 ? 1 : 0;
  }
};

inline int between(Random& random, int low, int high) {
  return low + static_cast<int>(random.below(high - low + 1));
}

inline Rows shuffled(Rows grid, int swaps, bool symmetric, Random& random) {
  for (int k = 0; k < swaps; ++k) {
    const bool rows = random.coin();
    const std::size_t size = rows ? grid.size() : grid[0].size();
    const std::size_t i = random.below(size);
    const std::size_t j = random.below(size);
    if (rows || symmetric) std::swap(grid[i], grid[j]);
    if (!rows || symmetric)
      for (std::string& row : grid) std::swap(row[i], row[j]);
  }
  return grid;
}

inline void flip_a_cell(Rows& grid, Random& random) {
  grid[random.below(grid.size())][random.below(grid[0].size())] ^= 1;
}

template <class Letter>
Map map_of(int rows, int columns, Letter is_valley) {
  Map map{Rows(2 * rows - 1), std::vector(columns, 1), std::vector(rows, 1)};
  for (int i = 0; i < 2 * rows - 1; ++i)
    for (int c = 0; c < columns - 1 + i % 2; ++c) map.creases[i] += is_valley() ? 'u' : 'd';
  return map;
}

template <class Visit>
void for_each_map(int rows, int columns, Visit visit) {
  for (unsigned bits = 0; bits < 1U << (2 * rows * columns - rows - columns); ++bits)
    visit(
        map_of(rows, columns, [bits, next = 0]() mutable { return ((bits >> next++) & 1) != 0; }));
}

inline Map transposed(const Map& map) {
  Map result{Rows(2 * map.widths.size() - 1), map.heights, map.widths};
  for (std::size_t i = 0; i < map.creases.size(); ++i)
    for (std::size_t c = 0; c < map.creases[i].size(); ++c)
      result.creases[2 * c + 1 - i % 2] += map.creases[i][c];
  return result;
}

/// Opens a flap of `arm` columns to the right; its last panel is narrowed by up to `trim`.
inline void unfold(Map& map, int arm, int trim, Random& random) {
  const char hinge = random.coin() ? 'u' : 'd';
  for (std::size_t i = 0; i < map.creases.size(); ++i) {
    std::string flap(map.creases[i].rbegin(),
                     map.creases[i].rbegin() + arm - 1 + static_cast<int>(i % 2));
    for (char& letter : flap) letter ^= 'u' ^ 'd';
    map.creases[i] += i % 2 == 0 ? hinge + flap : flap;
  }
  const std::vector flap(map.widths.rbegin(), map.widths.rbegin() + arm);
  map.widths.insert(map.widths.end(), flap.begin(), flap.end());
  map.widths.back() = std::max(1, map.widths.back() - between(random, 0, trim));
}

/// A map that all layers can fold, with equal panels unless `trim` is given.
inline Map unfolded(int rows, int columns, int longest_arm, int trim, Random& random) {
  Map map{{""}, {2 * trim + 1}, {2 * trim + 1}};
  for (bool turned = false;
       turned || std::ssize(map.widths) < columns || std::ssize(map.heights) < rows;) {
    const int size = static_cast<int>(map.widths.size());
    if (size < columns)
      unfold(map, between(random, 1, std::min({size, columns - size, longest_arm})), trim, random);
    if (random.coin()) {
      std::ranges::reverse(map.widths);
      for (std::string& line : map.creases) std::ranges::reverse(line);
    }
    if (!random.coin()) continue;
    map = transposed(map);
    std::swap(rows, columns);
    turned = !turned;
  }
  return map;
}

inline std::vector<Length> lengths(const std::vector<int>& sizes) {
  return std::vector<Length>(sizes.begin(), sizes.end());
}

inline FoldPuzzle puzzle_of(const Map& map, Layers layers = Layers::all) {
  return {Sheet::from_creases(map.creases)
              .with_widths(lengths(map.widths))
              .with_heights(lengths(map.heights)),
          layers};
}

inline std::string shown(const Map& map) {
  return testing::PrintToString(std::tuple(map.creases, map.widths, map.heights));
}

inline Rows rows_of(const Grid& grid) {
  Rows rows(grid.rows());
  for (std::size_t r = 0; r < grid.rows(); ++r)
    for (std::size_t c = 0; c < grid.columns(); ++c) rows[r] += grid.cell(r, c);
  return rows;
}

/// Up to `wanted` legal folds, of either side, and the paper after them.
inline std::pair<std::vector<Fold>, oracle::Paper> random_play(const Map& map,
                                                               const FoldPuzzle& puzzle,
                                                               std::size_t wanted, Random& random) {
  oracle::Paper paper(map);
  std::vector<Fold> made;
  const bool some = puzzle.layers == Layers::some;
  for (int tries = 0; tries < 600 && made.size() < wanted; ++tries) {
    const int axis = between(random, 0, 1);
    const int at = between(random, -6, 14);
    const bool low = random.coin();
    const bool up = random.coin();
    const std::uint64_t part =
        paper.side(axis, at, low) & (some && random.coin() ? random.next() : ~std::uint64_t{0});
    oracle::Paper next = paper;
    if (part == 0 || (!some && !paper.crosses_no_panel(axis, at)) ||
        !next.fold({axis, at, low, up, part}))
      continue;
    made.push_back({static_cast<Side>(2 * axis + (low ? 0 : 1)),
                    up ? Direction::up : Direction::down, std::nullopt, Length(at)});
    for (std::size_t panel = 0; some && panel < 64; ++panel)
      if (((part >> panel) & 1) != 0)
        made.back().panels.push_back({panel / map.widths.size(), panel % map.widths.size()});
    // With all layers the checker also refuses a fold after which the sheet cannot be finished.
    if (check(puzzle, made).bad_move) {
      EXPECT_TRUE(!some && oracle::fewest_folds_from(next, false) == -1) << shown(map);
      made.pop_back();
    } else {
      paper = next;
    }
  }
  return {made, paper};
}

}  // namespace support
