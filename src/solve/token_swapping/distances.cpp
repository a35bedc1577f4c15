#include "solve/token_swapping/distances.hpp"

namespace fewest {

Distances::Distances(const math::Network& network, const DenseCells& goal)
    : network_(network), goal_(goal) {
  if (std::ranges::find(goal, Board::wild) == goal.end()) return;
  steps_to_wild_.assign(goal.size(), unsettled);
  std::vector<Point> queue;
  for (Point place = 0; place < goal.size(); ++place)
    if (goal[place] == Board::wild) steps_to_wild_[queue.emplace_back(place)] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next)
    network.for_each_neighbour(queue[next], [&, steps = steps_to_wild_[queue[next]]](Point place) {
      if (steps_to_wild_[place] == unsettled) steps_to_wild_[queue.emplace_back(place)] = steps + 1;
    });
}

std::optional<std::uint64_t> Distances::steps_for(Symbol symbol, const Whereabouts& places,
                                                  const DenseCells& cells, const math::Stop& stop,
                                                  math::Permutation* destination) {
  // By the triangle inequality, a cell that lies right may as well stay.
  travellers_.clear();
  vacancies_.clear();
  for (const Point place : places.held)
    if (goal_[place] != symbol) travellers_.push_back(place);
  for (const Point place : places.wanted)
    if (cells[place] != symbol) vacancies_.push_back(place);
  return match(stop, destination);
}

bool Distances::settle_spare_cells(math::Permutation& destination, const math::Stop& stop) {
  travellers_.clear();
  vacancies_.clear();
  for (Point place = 0; place < goal_.size(); ++place) {
    const bool is_spare = destination[place] == unsettled;
    if (is_spare && goal_[place] == Board::wild)
      destination[place] = place;
    else if (is_spare || goal_[place] == Board::wild)
      (is_spare ? travellers_ : vacancies_).push_back(place);
  }
  return match(stop, &destination).has_value();
}

std::optional<std::uint64_t> Distances::match(const math::Stop& stop,
                                              math::Permutation* destination) {
  const std::size_t size = travellers_.size();
  limits::require_at_most(size, limits::searched_lines,
                          "misplaced cells of one value for adjacent swaps");
  assignment_.reset(size);
  for (std::size_t cell = 0; cell < size; ++cell)
    for (std::size_t k = 0; k < size; ++k)
      assignment_.cost(cell, k) = static_cast<math::Assignment::Cost>(
          k < vacancies_.size() ? network_.between(travellers_[cell], vacancies_[k])
                                : steps_to_wild_[travellers_[cell]]);
  if (assignment_.solve(stop) != math::Assignment::Result::solved) return std::nullopt;
  for (std::size_t cell = 0; destination && cell < size; ++cell)
    if (const Point k = assignment_.column_of(cell); k < vacancies_.size())
      (*destination)[travellers_[cell]] = vacancies_[k];
  return static_cast<std::uint64_t>(assignment_.total());
}

}  // namespace fewest
