#include "solve/token_swapping/routes.hpp"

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
void for_each_step(const Distances& distances, Point from, Point towards, Visit visit) {
  distances.for_each_neighbour(from, [&](Point next) {
    if (distances.between(next, towards) < distances.between(from, towards)) visit(next);
  });
}

}  // namespace

std::vector<Swap> route_two_values(const Distances& distances, DenseCells cells,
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
      for_each_step(distances, way.back(), start, [&](Point step) { next = step; });
      way.push_back(next);
      if (cells[next] != moved) continue;
      for (std::size_t k = way.size() - 1; k > 0; --k) swap_cells(way[k], way[k - 1], cells, moves);
      way = {next};
    }
  }
  return moves;
}

/// Follows each cell's wish to a neighbour. Where the chain closes, it turns by one, and all its
/// cells gain a step. Where it meets a cell that is home, that one steps aside.
std::vector<Swap> route_in_chains(const Distances& distances, DenseCells cells,
                                  math::Permutation destination, Random& random) {
  std::vector<Swap> moves;
  std::vector<Point> chain;
  // A place's index in the chain plus 1, or 0.
  std::vector<Point> link(cells.size());
  const auto drop_last = [&] {
    link[chain.back()] = 0;
    chain.pop_back();
  };
  const auto exchange = [&](Point a, Point b) {
    swap_cells(a, b, cells, moves);
    std::swap(destination[a], destination[b]);
  };
  const auto wish_of = [&](Point place) {
    std::tuple<int, std::uint64_t, Point> best{-1, 0, 0};
    for_each_step(distances, place, destination[place], [&](Point next) {
      const bool is_mutual =
          distances.between(place, destination[next]) < distances.between(next, destination[next]);
      const int worth = is_mutual ? 3 : (link[next] != 0 ? 2 : (destination[next] != next ? 1 : 0));
      best = std::max(best, {worth, random.next(), next});
    });
    return std::get<2>(best);
  };
  std::vector<Point> starts = misplaced(destination);
  random.shuffle(starts);
  while (!starts.empty()) {
    if (chain.empty() && destination[starts.back()] == starts.back()) {
      starts.pop_back();
      continue;
    }
    const Point next = chain.empty() ? starts.back() : wish_of(chain.back());
    if (destination[next] == next) {
      exchange(chain.back(), starts.emplace_back(next));
      drop_last();
    } else if (link[next] == 0) {
      chain.push_back(next);
      link[next] = static_cast<Point>(chain.size());
    } else {
      for (; chain.back() != next; drop_last()) exchange(chain.back(), chain[chain.size() - 2]);
      drop_last();
    }
  }
  return moves;
}

}  // namespace fewest
