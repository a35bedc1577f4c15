// Slow and plain answers for swaps. Nothing here comes from the library.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

namespace oracle {

using Rows = std::vector<std::string>;
using Order = std::vector<int>;

inline Order in_order(std::size_t size) {
  Order order(size);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

inline int swaps_to_sort(Order order) {
  int swaps = 0;
  for (std::size_t i = 0; i < order.size(); ++i)
    for (; order[i] != static_cast<int>(i); ++swaps) std::swap(order[i], order[order[i]]);
  return swaps;
}

/// The smaller count, where -1 stands for none.
inline int fewer(int a, int b) { return a < 0 || (b >= 0 && b < a) ? b : a; }

inline bool matches(const Rows& source, const Rows& target, const Order& rows,
                    const Order& columns) {
  for (std::size_t r = 0; r < rows.size(); ++r)
    for (std::size_t c = 0; c < columns.size(); ++c)
      if (source[rows[r]][columns[c]] != target[r][c]) return false;
  return true;
}

/// Tries every permutation.
inline int fewest_swaps(const Rows& source, const Rows& target, bool symmetric) {
  int best = -1;
  Order rows = in_order(source.size());
  for (bool more = true; more; more = std::next_permutation(rows.begin(), rows.end())) {
    Order columns = symmetric ? rows : in_order(source[0].size());
    for (bool again = true; again;
         again = !symmetric && std::next_permutation(columns.begin(), columns.end()))
      if (matches(source, target, rows, columns))
        best = fewer(best, swaps_to_sort(rows) + (symmetric ? 0 : swaps_to_sort(columns)));
  }
  return best;
}

template <class Cell>
Rows tabulate(int rows, int columns, Cell cell) {
  Rows grid(rows);
  for (int r = 0; r < rows; ++r)
    for (int c = 0; c < columns; ++c) grid[r] += static_cast<char>('0' + cell(r, c));
  return grid;
}

inline Rows chessboard(int rows, int columns, int corner = 0) {
  return tabulate(rows, columns, [&](int r, int c) { return (r + c + corner) % 2; });
}

inline Rows prism(int n) {
  return tabulate(n, n, [&](int i, int j) {
    const auto is_pair = [&](int a, int b) { return std::min(i, j) == a && std::max(i, j) == b; };
    return std::abs(i - j) == 1 || i + j == n - 1 || is_pair(0, n / 2 - 1) || is_pair(n / 2, n - 1)
               ? 1
               : 0;
  });
}

inline int fewest_to_chessboard(const Rows& source, bool symmetric) {
  const auto to = [&](int corner) {
    return fewest_swaps(
        source,
        chessboard(static_cast<int>(source.size()), static_cast<int>(source[0].size()), corner),
        symmetric);
  };
  return fewer(to(0), to(1));
}

/// Lists every relabelling by backtracking, which reaches larger graphs than `fewest_swaps`.
inline int fewest_by_backtracking(const Rows& source, const Rows& target,
                                  const Order& placed = {}) {
  const std::size_t at = placed.size();
  if (at == source.size()) return swaps_to_sort(placed);
  int best = -1;
  for (int vertex = 0; vertex < static_cast<int>(source.size()); ++vertex) {
    bool fits = source[vertex][vertex] == target[at][at];
    for (std::size_t i = 0; i < at && fits; ++i)
      fits = placed[i] != vertex && source[placed[i]][vertex] == target[i][at] &&
             source[vertex][placed[i]] == target[at][i];
    if (!fits) continue;
    Order longer = placed;
    longer.push_back(vertex);
    best = fewer(best, fewest_by_backtracking(source, target, longer));
  }
  return best;
}

/// An arc that enters a node may go on by any arc that leaves it. Tries every way to pair them.
template <class Bundles>
std::size_t most_cycles_by_trial(const Bundles& bundles) {
  std::vector<unsigned> tails;
  std::vector<unsigned> heads;
  for (const auto& bundle : bundles) {
    tails.insert(tails.end(), bundle.count, bundle.from);
    heads.insert(heads.end(), bundle.count, bundle.to);
  }
  Order next(tails.size());
  std::vector<bool> taken(tails.size());
  std::size_t most = 0;
  const std::function<void(std::size_t)> pair_from = [&](std::size_t arc) {
    if (arc == tails.size()) {
      most = std::max(most, tails.size() - swaps_to_sort(next));
      return;
    }
    for (std::size_t other = 0; other < tails.size(); ++other) {
      if (taken[other] || tails[other] != heads[arc]) continue;
      taken[other] = true;
      next[arc] = static_cast<int>(other);
      pair_from(arc + 1);
      taken[other] = false;
    }
  };
  pair_from(0);
  return most;
}

}  // namespace oracle
