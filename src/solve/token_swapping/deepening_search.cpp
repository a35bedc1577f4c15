#include "solve/token_swapping/deepening_search.hpp"

namespace fewest {

DeepeningSearch::DeepeningSearch(const math::Network& network, const DenseCells& cells,
                                 const DenseCells& goal, std::size_t symbols,
                                 const Control& control)
    : network_(network),
      stop_([&control] { return control.stopped(); }),
      cells_(cells),
      distances_(network, goal),
      places_(symbols),
      steps_(symbols),
      home_(symbols, Distances::unsettled),
      known_steps_(symbols) {
  for (Point place = 0; place < cells.size(); ++place) {
    places_[cells[place]].held.push_back(place);
    if (goal[place] != Board::wild) places_[goal[place]].wanted.push_back(place);
    network.for_each_neighbour(place, [&](Point other) {
      if (other > place) sides_.push_back({place, other});
    });
  }
  for (Symbol symbol = 0; symbol < symbols; ++symbol) {
    const auto& [held, wanted] = places_[symbol];
    if (held.size() == 1 && wanted.size() == 1) home_[symbol] = wanted[0];
    if (!held.empty()) all_steps_ += steps_[symbol] = steps_now(symbol, held[0]);
  }
}

std::optional<std::vector<Swap>> DeepeningSearch::find(std::size_t swaps, std::uint64_t& steps) {
  allowed_ = steps;
  is_spent_ = false;
  found_.clear();
  if (!is_stopped_) deepen(swaps);
  steps = allowed_;
  return is_stopped_ || is_spent_ ? std::nullopt : std::optional(found_);
}

/// For a value one of whose cells has just arrived at `place`.
std::uint64_t DeepeningSearch::steps_now(Symbol symbol, Point place) {
  if (home_[symbol] != Distances::unsettled) return network_.between(place, home_[symbol]);
  const auto matched = [&] {
    const auto steps = distances_.steps_for(symbol, places_[symbol], cells_, stop_);
    is_stopped_ = is_stopped_ || !steps;
    return steps.value_or(0);
  };
  if (cells_.size() > word_bits) return matched();
  Word set = 0;
  for (const Point own : places_[symbol].held) set |= Word{1} << own;
  auto& known = known_steps_[symbol];
  if (const auto found = known.find(set); found != known.end()) return found->second;
  constexpr std::size_t most_known = 4'000'000;
  if (known.size() * places_.size() > most_known) known.clear();
  return known[set] = matched();
}

void DeepeningSearch::exchange(Point a, Point b) {
  *std::ranges::find(places_[cells_[a]].held, a) = b;
  *std::ranges::find(places_[cells_[b]].held, b) = a;
  std::swap(cells_[a], cells_[b]);
}

/// Swaps that share no cell commute, so only the order with the lowest sides first is tried.
bool DeepeningSearch::was_tried_in_another_order(std::size_t side) const {
  const auto [a, b] = sides_[side];
  for (std::size_t back = path_.size(); back-- > 0;) {
    const auto [c, d] = sides_[path_[back]];
    if (a == c || a == d || b == c || b == d) return path_[back] == side;
    if (path_[back] > side) return true;
  }
  return false;
}

/// True if a plan was found, or the search must end.
bool DeepeningSearch::deepen(std::size_t moves_left) {
  if (all_steps_ == 0) {
    for (const std::size_t side : path_)
      found_.push_back({Lines::cells, sides_[side][0], sides_[side][1]});
    return true;
  }
  is_spent_ = allowed_ < sides_.size();
  if (is_spent_) return true;
  allowed_ -= sides_.size();
  constexpr std::size_t sides_between_stops = 4096;
  if ((unasked_sides_ += sides_.size()) > sides_between_stops) {
    unasked_sides_ = 0;
    is_stopped_ = is_stopped_ || stop_();
  }
  if (is_stopped_) return true;
  if (std::max((all_steps_ + 1) / 2, std::ranges::max(steps_)) > moves_left) return false;
  for (std::size_t side = 0; side < sides_.size(); ++side)
    if (try_side(side, moves_left - 1)) return true;
  return false;
}

bool DeepeningSearch::try_side(std::size_t side, std::size_t moves_left) {
  const auto [a, b] = sides_[side];
  const Symbol first = cells_[a];
  const Symbol second = cells_[b];
  if (first == second) return false;
  const std::array before{steps_[first], steps_[second], all_steps_};
  const std::uint64_t others = all_steps_ - before[0] - before[1];
  const bool are_alone =
      home_[first] != Distances::unsettled && home_[second] != Distances::unsettled;
  if ((are_alone &&
       others + network_.between(b, home_[first]) + network_.between(a, home_[second]) >
           2 * moves_left) ||
      was_tried_in_another_order(side))
    return false;
  exchange(a, b);
  steps_[first] = steps_now(first, b);
  steps_[second] = steps_now(second, a);
  all_steps_ = others + steps_[first] + steps_[second];
  path_.push_back(side);
  const bool is_over = deepen(moves_left);
  path_.pop_back();
  exchange(a, b);
  std::tie(steps_[first], steps_[second], all_steps_) = std::tuple_cat(before);
  return is_over;
}

}  // namespace fewest
