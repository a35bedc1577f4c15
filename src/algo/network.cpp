#include "algo/network.hpp"

namespace fewest::math {

Network::Network(std::size_t vertices, const std::vector<Link>& links)
    : size_(vertices),
      starts_(vertices + 1),
      neighbours_(2 * links.size()),
      table_(vertices * vertices, UINT16_MAX) {
  for (const Link& link : links)
    for (const Point end : link) ++starts_[end];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (const auto& [a, b] : links) {
    neighbours_[--starts_[a]] = b;
    neighbours_[--starts_[b]] = a;
  }
  std::vector<Point> queue;
  for (Point from = 0; from < vertices; ++from) {
    const auto steps = std::span(table_).subspan(from * vertices, vertices);
    queue.assign(1, from);
    steps[from] = 0;
    for (std::size_t next = 0; next < queue.size() && queue.size() < vertices; ++next)
      for_each_neighbour(queue[next], [&, further = steps[queue[next]] + 1](Point place) {
        if (steps[place] == UINT16_MAX)
          steps[queue.emplace_back(place)] = static_cast<std::uint16_t>(further);
      });
  }
}

Network::Network(std::size_t rows, std::size_t columns)
    : size_(rows * columns), columns_(static_cast<Point>(columns)) {}

}  // namespace fewest::math
