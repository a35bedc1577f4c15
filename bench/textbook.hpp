// The usual contest solutions, as baselines. They give a count and no moves.
#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "baseline.hpp"

namespace textbook {

using Adjacency = std::vector<std::vector<int>>;

inline int chessboard(const std::vector<std::vector<int>>& board) {
  const int n = static_cast<int>(board.size());
  std::array<int, 2> ones{};
  std::array<int, 2> misplaced{};
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j)
      if ((board[0][0] ^ board[i][0] ^ board[0][j] ^ board[i][j]) != 0) return -1;
    ones = {ones[0] + board[0][i], ones[1] + board[i][0]};
    misplaced = {misplaced[0] + (board[0][i] ^ (i % 2)), misplaced[1] + (board[i][0] ^ (i % 2))};
  }
  int swaps = 0;
  for (const int axis : {0, 1}) {
    if (ones[axis] != n / 2 && ones[axis] != (n + 1) / 2) return -1;
    const int wrong = misplaced[axis];
    if (n % 2 == 0)
      swaps += std::min(wrong, n - wrong) / 2;
    else
      swaps += (wrong % 2 == 0 ? wrong : n - wrong) / 2;
  }
  return swaps;
}

/// The vertices in the target's order, for a graph that is a prism of ten vertices or more.
inline std::vector<int> prism_order(const Adjacency& graph) {
  const std::size_t n = graph.size();
  const auto joined = [&](int a, int b) { return std::ranges::count(graph[a], b) > 0; };
  const auto third = [&](int v, int a, int b) {
    return graph[v][0] + graph[v][1] + graph[v][2] - a - b;
  };
  for (std::size_t rung = 0; rung < 3; ++rung)
    for (const int diagonal : graph[graph[0][rung]]) {
      std::vector<int> order(n, 0);
      order[n - 1] = graph[0][rung];
      order[1] = graph[0][(rung + 1) % 3];
      order[n - 2] = diagonal;
      bool fits = diagonal != 0 && joined(order[1], diagonal);
      for (std::size_t i = 2; fits && i < n / 2; ++i) {
        order[i] = third(order[i - 1], order[i - 2], order[n - i]);
        order[n - 1 - i] = third(order[n - i], order[n - i + 1], order[i - 1]);
        fits = joined(order[i], order[n - 1 - i]);
      }
      if (fits) return order;
    }
  return {};
}

/// Builds each of the 2n relabellings and walks its cycles.
inline int prism(const Adjacency& graph) {
  const std::vector<int> order = prism_order(graph);
  const int n = static_cast<int>(order.size());
  const int half = n / 2;
  int most_cycles = 0;
  std::vector<int> image(n);
  for (int symmetry = 0; symmetry < 2 * n; ++symmetry) {
    const int step = symmetry % 2 == 0 ? 1 : half - 1;
    const bool flipped = symmetry % 4 >= 2;
    for (int i = 0, p = symmetry / 4; i < half; ++i, p = p + step - (p + step >= half ? half : 0)) {
      image[i] = order[flipped ? n - 1 - p : p];
      image[n - 1 - i] = order[flipped ? p : n - 1 - p];
    }
    most_cycles = std::max(most_cycles, walk_cycles(image));
  }
  return n - most_cycles;
}

/// Left, right, top and bottom, in half panels.
using Rectangle = std::array<int, 4>;

inline bool can_fold(const std::vector<std::string>& map, const Rectangle& paper, int axis,
                     int line) {
  const auto letter = [&](int across, int along) {
    return axis == 0 ? map[along - 1][(across - 1) / 2] : map[across - 1][(along - 1) / 2];
  };
  const int first = paper[2 - 2 * axis];
  const int last = paper[3 - 2 * axis];
  for (int along = first + 1; along < last; along += 2)
    if (letter(line, along) != letter(line, first + 1)) return false;
  for (int d = 1; line - d > paper[2 * axis] && line + d < paper[2 * axis + 1]; ++d)
    for (int along = first + 1 + d % 2; along < last; along += 2)
      if (letter(line - d, along) == letter(line + d, along)) return false;
  return true;
}

/// Breadth first over the rectangles that folds leave.
inline int map_folds(const std::vector<std::string>& map) {
  std::deque<Rectangle> queue{
      {0, 2 * static_cast<int>(map[0].size() + 1), 0, static_cast<int>(map.size() + 1)}};
  std::map<Rectangle, int> folds{{queue.front(), 0}};
  for (; !queue.empty(); queue.pop_front()) {
    const Rectangle paper = queue.front();
    if (paper[1] - paper[0] == 2 && paper[3] - paper[2] == 2) return folds[paper];
    for (const int axis : {0, 1})
      for (int line = paper[2 * axis] + 2; line < paper[2 * axis + 1]; line += 2) {
        if (!can_fold(map, paper, axis, line)) continue;
        Rectangle next = paper;
        next[2 * axis + (2 * line <= paper[2 * axis] + paper[2 * axis + 1] ? 0 : 1)] = line;
        if (folds.emplace(next, folds[paper] + 1).second) queue.push_back(next);
      }
  }
  return -1;
}

}  // namespace textbook
