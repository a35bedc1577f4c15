// Small puzzles under every allowed mix of rules, and what a breadth-first search makes of them.
#pragma once

#include <cstdlib>

#include "oracle/rules.hpp"
#include "support/puzzles.hpp"

namespace support {

using oracle::Numbers;

inline std::vector<SwapRules> every_mix_of_moves() {
  std::vector<SwapRules> mixes;
  for (const bool adjacent : {false, true}) {
    mixes.push_back({.symmetric = true, .adjacent = adjacent});
    mixes.push_back({.adjacent = adjacent, .cells = true});
    for (const bool flips : {false, true})
      for (const Only only : {Only::any, Only::rows, Only::columns, Only::flips})
        mixes.push_back({.adjacent = adjacent, .flips = flips, .only = only});
  }
  return mixes;
}

inline oracle::Mix in_oracle_terms(const SwapRules& rules) {
  const bool flips = rules.flips || rules.only == Only::flips;
  return {rules.symmetric,
          rules.adjacent,
          rules.cells,
          rules.only == Only::any || rules.only == Only::rows,
          rules.only == Only::any || rules.only == Only::columns,
          flips && rules.only != Only::columns,
          flips && rules.only != Only::rows};
}

/// Sizes at which the oracle meets a few thousand grids at most.
inline Numbers random_numbers(const SwapRules& rules, Random& random) {
  int rows = between(random, 1, 4);
  int columns = between(random, 1, 4);
  if (rules.symmetric) rows = columns = between(random, 2, 6);
  if (rules.cells) columns = between(random, 1, 7 / rows);
  if (rules.flips && rules.only == Only::any) columns = std::min(columns, 6 - rows);
  if (rules.only == Only::rows) rows += rules.flips ? 0 : 2;
  if (rules.only == Only::columns) columns += rules.flips ? 0 : 2;
  const int low = between(random, -1, 0);
  int high = low + between(random, 1, rules.cells ? 6 : 2);
  if (rules.cells && random.below(4) == 0)
    std::tie(rows, columns, high) = std::tuple(3, 3, low + 2);
  Numbers grid(rows, std::vector<int>(columns));
  for (auto& row : grid)
    for (int& cell : row) cell = random.below(3) == 0 ? low : between(random, low, high);
  if (rules.symmetric && random.coin())
    for (int r = 0; r < rows; ++r)
      for (int c = 0; c <= r; ++c) grid[r][c] = r == c ? 0 : grid[c][r];
  return grid;
}

inline Numbers after_random_moves(Numbers grid, const SwapRules& rules, Random& random) {
  const int sum = oracle::flip_sum(grid, grid);
  for (int moves = between(random, 0, 24); moves > 0; --moves)
    if (const auto next = oracle::one_move_from(grid, in_oracle_terms(rules), sum); !next.empty())
      grid = next[random.below(next.size())];
  return grid;
}

inline int& random_cell(Numbers& grid, Random& random) {
  auto& row = grid[random.below(grid.size())];
  return row[random.below(row.size())];
}

inline Numbers random_pattern(const Numbers& source, const SwapRules& rules, Random& random) {
  Numbers pattern = after_random_moves(source, rules, random);
  if (random.below(4) == 0) {
    int& first = random_cell(pattern, random);
    std::swap(first, random_cell(pattern, random));
  }
  for (std::size_t left = rules.wild ? random.below(source.size() * source[0].size()) : 0; left > 0;
       --left)
    random_cell(pattern, random) = oracle::wild_number;
  return pattern;
}

inline SwapPuzzle puzzle_under(const SwapRules& rules, const Numbers& source,
                               std::vector<Target> targets) {
  SwapPuzzle puzzle{Grid::from_numbers(source), std::move(targets)};
  puzzle.rules = rules;
  return puzzle;
}

inline Numbers as_numbers(const Rows& rows) {
  Numbers numbers;
  for (const std::string& row : rows) {
    numbers.emplace_back();
    for (const char digit : row) numbers.back().push_back(digit - '0');
  }
  return numbers;
}

/// FEWEST_ROUNDS multiplies the cases, for a longer run by hand.
inline int rounds_of(int usual) {
  const char* factor = std::getenv("FEWEST_ROUNDS");
  return usual * (factor ? std::stoi(factor) : 1);
}

template <class Test>
void for_each_case(int rounds, Random& random, Test test) {
  for (SwapRules rules : every_mix_of_moves())
    for (int round = 0; round < rounds_of(rounds); ++round) {
      rules.wild =
          round % 2 == 0 ? std::nullopt : std::optional(std::to_string(oracle::wild_number));
      const Numbers source = random_numbers(rules, random);
      test(rules, source, random_pattern(source, rules, random));
    }
}

inline int by_oracle(const SwapRules& rules, const Numbers& source, const Numbers& pattern) {
  return oracle::fewest_moves(source, pattern, in_oracle_terms(rules),
                              oracle::flip_sum(source, pattern));
}

}  // namespace support
