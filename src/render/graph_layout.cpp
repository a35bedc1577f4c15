#include "render/graph_layout.hpp"

#include <numbers>

#include "core/random.hpp"
#include "rules/cell_moves.hpp"

namespace fewest::picture {
namespace {

using Spot = std::array<double, 2>;
using Lengths = std::vector<std::vector<double>>;

double apart(const Spot& a, const Spot& b) { return std::hypot(a[0] - b[0], a[1] - b[1]); }

/// The fewest links between each two places. Parts lie as far apart as the widest is wide.
Lengths path_lengths(std::size_t places, const std::vector<Edge>& edges) {
  const auto unjoined = static_cast<double>(places);
  Lengths lengths(places, std::vector(places, unjoined));
  for (const auto& [a, b] : edges) lengths[a][b] = lengths[b][a] = 1;
  for (std::size_t via = 0; via < places; ++via) {
    lengths[via][via] = 0;
    for (std::vector<double>& from : lengths)
      for (std::size_t to = 0; to < places; ++to)
        from[to] = std::min(from[to], from[via] + lengths[via][to]);
  }
  double longest = 1;
  for (const auto& from : lengths)
    for (const double length : from)
      longest = length < unjoined ? std::max(longest, length) : longest;
  for (auto& from : lengths) std::ranges::replace(from, unjoined, longest / 2 + 1);
  return lengths;
}

/// Zheng, Pawar and Goodman, "Graph drawing by stochastic gradient descent": each pair in turn
/// moves towards its right distance, by ever less.
std::vector<Spot> relaxed(const Lengths& lengths) {
  Random random(1);
  std::vector<Spot> spots;
  std::vector<Edge> pairs;
  for (std::size_t a = 0; a < lengths.size(); ++a) {
    spots.push_back({std::cos(static_cast<double>(a)), std::sin(static_cast<double>(a))});
    for (std::size_t b = 0; b < a; ++b) pairs.push_back({a, b});
  }
  constexpr int rounds = 70;
  for (int round = 0; round < rounds; ++round) {
    const double rate = 1000 * std::pow(0.85, round);
    random.shuffle(pairs);
    for (const auto& [a, b] : pairs) {
      const double now = std::max(apart(spots[a], spots[b]), 1e-9);
      const double wanted = lengths[a][b];
      const double share = std::min(1.0, rate / (wanted * wanted)) * (now - wanted) / now / 2;
      for (const std::size_t axis : {0, 1}) {
        const double shift = share * (spots[a][axis] - spots[b][axis]);
        spots[a][axis] -= shift;
        spots[b][axis] += shift;
      }
    }
  }
  return spots;
}

/// Turns the drawing so that its bounding box is as flat as can be.
void lay_flat(std::vector<Spot>& spots) {
  std::pair<double, std::vector<Spot>> best(INFINITY, {});
  for (int degrees = 0; degrees < 180; ++degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    std::vector<Spot> turned = spots;
    for (auto& [x, y] : turned)
      std::tie(x, y) = std::pair(x * std::cos(angle) - y * std::sin(angle),
                                 x * std::sin(angle) + y * std::cos(angle));
    const auto [top, bottom] =
        std::ranges::minmax(turned, {}, [](const Spot& spot) { return spot[1]; });
    if (bottom[1] - top[1] < best.first) best = {bottom[1] - top[1], turned};
  }
  spots = best.second;
}

}  // namespace

std::optional<GraphLayout> layout_of(const SwapPuzzle& puzzle) {
  const Grid& grid = puzzle.source;
  const std::size_t width = grid.columns();
  if (!puzzle.rules.along || grid.rows() > most_drawn_vertices / width) return std::nullopt;
  GraphLayout layout{{}, all_pairs(cell_moves_of(grid, puzzle.rules), grid.rows(), width)};
  std::vector<Spot>& spots = layout.spots;
  for (std::size_t row = 0; row < grid.rows(); ++row)
    for (std::size_t column = 0; column < width; ++column)
      spots.push_back({static_cast<double>(column), static_cast<double>(row)});
  // A board stays as it was written, unless a link would pass over a cell.
  const bool is_a_board =
      std::min(grid.rows(), width) > 1 && all_of(*puzzle.rules.along, [&](const Edge& edge) {
        return apart(spots[edge[0]], spots[edge[1]]) < 2;
      });
  if (!is_a_board) lay_flat(spots = relaxed(path_lengths(spots.size(), *puzzle.rules.along)));
  double nearest = 1;
  for (std::size_t a = 0; a < spots.size(); ++a)
    for (std::size_t b = 0; b < a; ++b) nearest = std::min(nearest, apart(spots[a], spots[b]));
  const double scale = std::min(1.4 / nearest, 4.0);
  for (const std::size_t axis : {0, 1}) {
    const double least =
        std::ranges::min(spots, {}, [&](const Spot& spot) { return spot[axis]; })[axis];
    for (Spot& spot : spots) {
      spot[axis] = std::round((spot[axis] - least) * scale * 100) / 100;
      layout.extent[axis] = std::max(layout.extent[axis], spot[axis]);
    }
  }
  return layout;
}

}  // namespace fewest::picture
