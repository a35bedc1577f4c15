#include "verify/endings.hpp"

#include <queue>

#include "verify/swaps.hpp"

namespace fewest::proof {
namespace {

/// Colours are nodes, and a misplaced point is an arc from the colour that its place wants to its
/// own.
class TransferGraph {
 public:
  TransferGraph(const Colouring& colouring, const std::vector<Count>& prices)
      : leaving_(colouring.colours),
        entering_(colouring.colours),
        is_gone_(colouring.colours),
        costs_(colouring.colours, never) {
    for (std::size_t place = 0; place < prices.size(); ++place)
      if (const Point own = colouring.of[0][place]; own != colouring.of[1][place]) {
        leaving_[colouring.of[1][place]].emplace_back(own, prices[place]);
        ++entering_[own];
      }
  }

  /// Each node is searched from once and then taken out, since its cycles have been seen.
  bool has_cycle_below(Count least, Work& work) {
    for (Point node = 0; node < leaving_.size(); ++node) {
      if (is_gone_[node] || leaving_[node].empty()) continue;
      if (returns_below(node, least, work)) return true;
      take_out(node);
    }
    return false;
  }

 private:
  /// Dijkstra's search.
  bool returns_below(Point start, Count least, Work& work) {
    using Reached = std::pair<Count, Point>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    std::vector<Point> reached;
    for (open.emplace(0, start); !open.empty();) {
      const auto [cost, node] = open.top();
      open.pop();
      if (cost > costs_[node]) continue;
      work.spend(8 + leaving_[node].size());
      for (const auto& [next, price] : leaving_[node]) {
        if (is_gone_[next] || cost + price >= std::min(least, costs_[next])) continue;
        if (next == start) return true;
        open.emplace(costs_[next] = cost + price, next);
        reached.push_back(next);
      }
    }
    for (const Point node : reached) costs_[node] = never;
    return false;
  }

  /// A node that nothing enters any more is on no cycle either.
  void take_out(Point start) {
    is_gone_[start] = true;
    for (std::vector<Point> going{start}; !going.empty();) {
      const Point node = going.back();
      going.pop_back();
      for (const auto& [next, price] : leaving_[node])
        if (--entering_[next] == 0 && !is_gone_[next]) {
          is_gone_[next] = true;
          going.push_back(next);
        }
    }
  }

  std::vector<std::vector<std::pair<Point, Count>>> leaving_;
  std::vector<std::size_t> entering_;
  std::vector<bool> is_gone_;
  std::vector<Count> costs_;
};

class WrittenGuide : public Guide {
 public:
  explicit WrittenGuide(const Proof& proof) : cases_(proof, "cases"), prices_(proof, "prices") {}

  std::variant<Point, Prices> step(const Colouring& colouring, std::size_t /*depth*/) override {
    const std::size_t points = colouring.of[0].size();
    if (const std::size_t code = cases_.index(points + 1); code > 0)
      return static_cast<Point>(code - 1);
    Prices prices{prices_.take(price_limit)};
    for (std::size_t left = prices_.index(points + 1); left > 0; --left) {
      const auto place = static_cast<Point>(prices_.index(points));
      prices.of_places.emplace_back(place, prices_.take(price_limit));
    }
    return prices;
  }

 private:
  Numbers cases_;
  Numbers prices_;
};

Count least_in_case(const Goal& goal, const Refiner& refiner, const Colouring& colouring,
                    Guide& guide, Work& work, std::size_t depth) {
  if (!colouring.is_even) return never;
  const auto step = guide.step(colouring, depth);
  if (const auto* prices = std::get_if<Prices>(&step)) {
    if (!moves_by_steps(goal)) return swaps_by_prices(refiner, colouring, *prices, work);
    const auto [rows, columns] = pairs_to_cross(refiner, colouring, work);
    return rows + columns;
  }
  require(depth < most_nested_cases, "the cases are nested too deeply");
  const Point point = std::get<Point>(step);
  Count least = never;
  for (Point place = 0; place < refiner.points(); ++place)
    if (colouring.of[1][place] == colouring.of[0][point])
      least = std::min(least, least_in_case(goal, refiner, refiner.given(colouring, point, place),
                                            guide, work, depth + 1));
  return least;
}

}  // namespace

bool moves_by_steps(const Goal& goal) {
  const auto joins_neighbours = [](const Edge& edge) {
    const auto [a, b] = edge;
    return std::max(a, b) - std::min(a, b) <= 1;
  };
  if (goal.rules.along) return all_of(*goal.rules.along, joins_neighbours);
  return goal.rules.adjacent && (!goal.rules.cells || goal.lines(0) == 1 || goal.lines(1) == 1);
}

std::array<Count, 2> pairs_to_cross(const Refiner& refiner, const Colouring& colouring,
                                    Work& work) {
  constexpr Count steps_for_a_point = 64;
  work.spend(steps_for_a_point * refiner.points());
  const std::array<std::size_t, 3> ends{0, refiner.second_axis(), refiner.points()};
  std::array<Count, 2> pairs{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    // Points of one colour never need to cross, so the first goes to the first place, and so on.
    std::array<std::vector<std::size_t>, 2> by_colour;
    for (std::size_t side = 0; side < 2; ++side) {
      by_colour[side].resize(ends[axis + 1] - ends[axis]);
      std::iota(by_colour[side].begin(), by_colour[side].end(), 0);
      std::ranges::stable_sort(by_colour[side], {}, [&](std::size_t line) {
        return colouring.of[side][ends[axis] + line];
      });
    }
    std::vector<std::size_t> start(by_colour[0].size());
    std::vector<std::size_t> ending(start.size());
    std::iota(start.begin(), start.end(), 0);
    for (std::size_t i = 0; i < ending.size(); ++i) ending[by_colour[1][i]] = by_colour[0][i];
    pairs[axis] = adjacent_swaps_between(start, ending).value();
  }
  return pairs;
}

Count swaps_by_prices(const Refiner& refiner, const Colouring& colouring, const Prices& prices,
                      Work& work) {
  constexpr Count steps_for_a_point = 16;
  work.spend(steps_for_a_point * refiner.points());
  require(prices.cycle > 0 && prices.cycle < price_limit, "a cycle must have a price");
  std::vector<Count> of_place(refiner.points());
  for (const auto& [place, price] : prices.of_places)
    of_place.at(place) = std::min(price, prices.cycle);
  require(!TransferGraph(colouring, of_place).has_cycle_below(prices.cycle, work),
          "a cycle of misplaced points costs too little");
  Count misplaced = 0;
  Count cycles = 0;
  // What is left over of the prices on an axis buys no cycle on the other.
  Count rest = 0;
  for (std::size_t place = 0; place < of_place.size(); ++place) {
    if (place == refiner.second_axis()) rest = 0;
    if (colouring.of[0][place] == colouring.of[1][place]) continue;
    ++misplaced;
    rest += of_place[place];
    cycles += rest / prices.cycle;
    rest %= prices.cycle;
  }
  return misplaced - cycles;
}

Count least_over_cases(const Goal& goal, const Refiner& refiner, Guide& guide, Work& work) {
  return least_in_case(goal, refiner, refiner.start(), guide, work, 0);
}

Count by_endings(const Goal& goal, const Proof& proof, Work& work) {
  WrittenGuide guide(proof);
  return least_over_cases(goal, Refiner(goal, work), guide, work);
}

}  // namespace fewest::proof
