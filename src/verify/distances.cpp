#include "verify/distances.hpp"

#include "core/grid_data.hpp"

namespace fewest::proof {

bool moves_along_edges(const Goal& goal) {
  return goal.rules.along || (goal.rules.cells && goal.rules.adjacent &&
                              (goal.rules.fixed || std::min(goal.lines(0), goal.lines(1)) > 1));
}

Routes::Routes(const Goal& goal, Work& work) : work_(work) {
  require(goal.target.grid() && (goal.rules.along || (goal.rules.cells && goal.rules.adjacent)),
          "this proof is for cells that swap along edges, towards a grid");
  const Cells& source = cells_of(goal.source);
  const Cells& target = cells_of(*goal.target.grid());
  constexpr Count steps_for_a_place = 128;
  work.spend(steps_for_a_place * source.area() +
             8 * (goal.rules.along ? goal.rules.along->size() : 0));
  const std::size_t width = source.columns;
  neighbours_.resize(source.rows * width);
  const auto fixed = goal.rules.fixed ? symbol_written_as(source, *goal.rules.fixed) : std::nullopt;
  const auto join = [&](std::size_t a, std::size_t b) {
    if (source.at(a / width, a % width) == fixed || source.at(b / width, b % width) == fixed)
      return;
    neighbours_.at(a).push_back(b);
    neighbours_.at(b).push_back(a);
  };
  for (std::size_t place = 0; place < size() && !goal.rules.along; ++place) {
    if (place % width > 0) join(place - 1, place);
    if (place >= width) join(place - width, place);
  }
  if (goal.rules.along)
    for (const auto& [a, b] : *goal.rules.along) join(a, b);
  find_parts();

  std::map<std::pair<std::size_t, std::string_view>, Group> groups;
  for (std::size_t place = 0; place < size(); ++place) {
    groups[{part_of_[place], source.values[source.at(place / width, place % width)]}]
        .cells.push_back(place);
    groups[{part_of_[place], target.values[target.at(place / width, place % width)]}]
        .places.push_back(place);
  }
  for (auto& [key, group] : groups) {
    group.part = key.first;
    if (group.cells.size() > 1) has_repeats_[group.part] = true;
    if (group.cells != group.places) groups_.push_back(std::move(group));
  }
}

void Routes::find_parts() {
  part_of_.assign(size(), SIZE_MAX);
  for (std::size_t start = 0; start < size(); ++start) {
    if (part_of_[start] != SIZE_MAX) continue;
    part_of_[start] = has_repeats_.size();
    for (std::vector<std::size_t> open{start}; !open.empty();) {
      const std::size_t place = open.back();
      open.pop_back();
      for (const std::size_t next : neighbours_[place])
        if (part_of_[next] == SIZE_MAX) part_of_[open.emplace_back(next)] = part_of_[start];
    }
    has_repeats_.push_back(false);
  }
}

std::vector<Count> Routes::steps_to(const std::vector<std::size_t>& places,
                                    const std::vector<Count>& heights) const {
  work_.spend(size());
  std::vector<Count> steps(size(), never);
  std::vector<std::size_t> queue = places;
  for (const std::size_t place : places) steps[place] = heights[place];
  // A place is queued again whenever it gets nearer, which from one start never happens.
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::size_t place = queue[next];
    work_.spend(neighbours_[place].size() + (next < size() ? 0 : 16));
    for (const std::size_t neighbour : neighbours_[place])
      if (steps[place] + 1 < steps[neighbour])
        steps[queue.emplace_back(neighbour)] = steps[place] + 1;
  }
  return steps;
}

Routes::Sum Routes::bound(const std::vector<Count>& heights) const {
  std::vector<Count> all_steps(has_repeats_.size());
  std::vector<Count> swaps(has_repeats_.size());
  std::vector<std::size_t> destination(size(), SIZE_MAX);
  Sum sum;
  for (const Group& group : groups_) {
    if (group.cells.size() != group.places.size()) return {never};
    const std::vector<Count> steps = steps_to(group.places, heights);
    Count start = 0;
    Count end = 0;
    for (const std::size_t cell : group.cells) start += steps[cell];
    for (const std::size_t place : group.places) end += heights[place];
    const Count own = start - std::min(start, end);
    all_steps[group.part] += own;
    sum.longest = std::max(sum.longest, own);
    swaps[group.part] = std::max(swaps[group.part], own);
    destination[group.cells[0]] = group.places[0];
  }
  // With no two cells alike, the swaps are odd just if the permutation is.
  std::vector<Count> transpositions(has_repeats_.size());
  for (std::size_t start = 0; start < size(); ++start)
    for (; !has_repeats_[part_of_[start]] && destination[start] != SIZE_MAX &&
           destination[start] != start;
         ++transpositions[part_of_[start]])
      std::swap(destination[start], destination[destination[start]]);
  for (std::size_t part = 0; part < swaps.size(); ++part) {
    const Count least = std::max(swaps[part], (all_steps[part] + 1) / 2);
    sum.swaps += least + (has_repeats_[part] ? 0 : (least + transpositions[part]) % 2);
    sum.steps += all_steps[part];
    sum.parts += all_steps[part] > 0 ? 1 : 0;
  }
  return sum;
}

Count by_distances(const Goal& goal, const Proof& proof, Work& work) {
  const Routes routes(goal, work);
  std::vector<Count> heights(routes.size());
  Numbers given(proof, "heights");
  for (std::size_t place = 0; place < heights.size() && !given.empty(); ++place)
    heights[place] = given.take(routes.size());
  return routes.bound(heights).swaps;
}

}  // namespace fewest::proof
