#include "solve/token_swapping/token_search.hpp"

namespace fewest {
namespace {

/// Equal cells need no move to change places.
void swap_cells(Point a, Point b, DenseCells& cells, std::vector<Swap>& moves) {
  if (cells[a] != cells[b]) moves.push_back({Lines::cells, std::min(a, b), std::max(a, b)});
  std::swap(cells[a], cells[b]);
}

std::vector<Point> misplaced(const math::Permutation& destination) {
  std::vector<Point> places;
  for (Point place = 0; place < destination.size(); ++place)
    if (destination[place] != place) places.push_back(place);
  return places;
}

template <class Visit>
void for_each_step(const math::Network& network, Point from, Point towards, Visit visit) {
  network.for_each_neighbour(from, [&](Point next) {
    if (network.between(next, towards) < network.between(from, towards)) visit(next);
  });
}

}  // namespace

std::vector<Swap> route_two_values(const math::Network& network, DenseCells cells,
                                   const math::Permutation& destination) {
  const Symbol moved = cells[0];
  std::vector<Point> starts = misplaced(destination);
  std::erase_if(starts, [&](Point place) { return cells[place] != moved; });
  std::vector<Swap> moves;
  for (const Point start : starts) {
    // From the far end back, each such cell on the way moves up to where the last one was.
    std::vector<Point> way{destination[start]};
    while (way.back() != start) {
      Point next = start;
      for_each_step(network, way.back(), start, [&](Point step) { next = step; });
      way.push_back(next);
      if (cells[next] != moved) continue;
      for (std::size_t k = way.size() - 1; k > 0; --k) swap_cells(way[k], way[k - 1], cells, moves);
      way = {next};
    }
  }
  return moves;
}

}  // namespace fewest
