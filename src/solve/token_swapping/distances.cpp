#include "solve/token_swapping/distances.hpp"

#include "core/limits.hpp"

namespace fewest {

std::vector<std::vector<Point>> places_by_symbol(const DenseCells& cells, std::size_t symbols) {
  std::vector<std::vector<Point>> places(symbols);
  for (Point place = 0; place < cells.size(); ++place)
    if (cells[place] < symbols) places[cells[place]].push_back(place);
  return places;
}

Distances::Distances(const Board& board, const DenseCells& goal)
    : columns_(static_cast<Point>(board.columns)),
      goal_(goal),
      places_of_(places_by_symbol(goal, board.flipped.size())),
      steps_to_wild_(goal.size(), unsettled) {
  std::vector<Point> queue;
  for (Point place = 0; place < goal.size(); ++place)
    if (goal[place] == Board::wild) steps_to_wild_[queue.emplace_back(place)] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next)
    for_each_neighbour(queue[next], [&, steps = steps_to_wild_[queue[next]]](Point place) {
      if (steps_to_wild_[place] == unsettled) steps_to_wild_[queue.emplace_back(place)] = steps + 1;
    });
}

std::optional<std::size_t> Distances::steps_for(Symbol symbol, std::span<const Point> places,
                                                const DenseCells& cells, const math::Stop& stop,
                                                math::Permutation* destination) {
  // By the triangle inequality, a cell that lies right may as well stay.
  travellers_.clear();
  vacancies_.clear();
  for (const Point place : places)
    if (goal_[place] != symbol)
      travellers_.push_back(place);
    else if (destination)
      (*destination)[place] = place;
  for (const Point place : places_of_[symbol])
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

std::optional<std::size_t> Distances::match(const math::Stop& stop,
                                            math::Permutation* destination) {
  const std::size_t size = travellers_.size();
  limits::require_at_most(size, limits::searched_lines,
                          "misplaced cells of one value for adjacent swaps");
  assignment_.reset(size);
  for (std::size_t cell = 0; cell < size; ++cell)
    for (std::size_t k = 0; k < size; ++k)
      assignment_.cost(cell, k) = static_cast<math::Assignment::Cost>(
          k < vacancies_.size() ? between(travellers_[cell], vacancies_[k])
                                : steps_to_wild_[travellers_[cell]]);
  if (assignment_.solve(stop) != math::Assignment::Result::solved) return std::nullopt;
  for (std::size_t cell = 0; destination && cell < size; ++cell)
    if (const Point k = assignment_.column_of(cell); k < vacancies_.size())
      (*destination)[travellers_[cell]] = vacancies_[k];
  return static_cast<std::size_t>(assignment_.total());
}

}  // namespace fewest
