// A breadth-first search over the ways to lay letters on a graph. Nothing here comes from the
// library.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

namespace oracle {

/// A `?` in the target takes any letter, and a `wall` never moves. -1 if there is no way.
inline int fewest_token_swaps(const std::string& source, const std::string& target,
                              const std::vector<std::array<std::size_t, 2>>& edges, char wall) {
  std::map<std::string, int> swaps{{source, 0}};
  std::vector<std::string> queue{source};
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const std::string now = queue[index];
    if (std::ranges::equal(now, target,
                           [](char have, char want) { return want == '?' || have == want; }))
      return swaps[now];
    for (const auto& [a, b] : edges) {
      std::string next = now;
      std::swap(next[a], next[b]);
      if (now[a] != wall && now[b] != wall && swaps.emplace(next, swaps[now] + 1).second)
        queue.push_back(next);
    }
  }
  return -1;
}

}  // namespace oracle
