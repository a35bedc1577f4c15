// A swap moves two cells of different values by one step each. So a plan needs half the steps that
// all cells have to go, and all the steps of any one value.
#include "solve/token_swapping/token_search.hpp"

#include "solve/token_swapping/deepening_search.hpp"

namespace fewest {

TokenSearch::TokenSearch(math::Network network, const DenseCells& cells, const DenseCells& goal,
                         std::size_t symbols, const Control& control)
    : control_(control),
      network_(std::move(network)),
      cells_(cells),
      goal_(goal),
      symbols_(symbols) {
  const math::Stop stop = [&] { return control.stopped(); };
  Distances distances(network_, goal);
  // Cells that lie right, which in a sparse grid are nearly all, are not listed.
  std::vector<Whereabouts> places(symbols);
  std::vector<std::uint8_t> occurs(symbols);
  math::Permutation destination = math::identity(cells.size());
  for (Point place = 0; place < cells.size(); ++place) {
    occurs[cells[place]] = 1;
    if (cells[place] == goal[place]) continue;
    destination[place] = Distances::unsettled;
    places[cells[place]].held.push_back(place);
    if (goal[place] != Board::wild) places[goal[place]].wanted.push_back(place);
  }
  std::uint64_t all_steps = 0;
  for (Symbol symbol = 0; symbol < symbols; ++symbol) {
    const auto steps = distances.steps_for(symbol, places[symbol], cells, stop, &destination);
    if (!steps) return;
    const std::uint64_t least = std::max(*steps, ((all_steps += *steps) + 1) / 2);
    limits::require_at_most(least, limits::moves, "moves to count");
    finding_.bound.raise_to({static_cast<std::size_t>(least), Bound::Kind::distance_to_places});
  }
  const auto values = static_cast<std::size_t>(std::ranges::count(occurs, 1));
  const bool has_wild_places = std::ranges::count(goal, Board::wild) > 0;
  has_parity_ = values == cells.size() && !has_wild_places;
  if (has_parity_) finding_.bound.moves += (finding_.bound.moves + math::swaps_in(destination)) % 2;
  if (all_steps > limits::cell_steps || !distances.settle_spare_cells(destination, stop)) return;
  if (values <= 2 && !has_wild_places) {
    finding_.moves = route_two_values(network_, cells, destination);
    return;
  }
  kinds_ = cells;
  for (Point place = 0; has_wild_places && place < cells.size(); ++place)
    if (goal[destination[place]] == Board::wild) kinds_[place] = Board::wild;
  auto plan = routers_.emplace_back(network_, 1).route(destination, stop);
  if (!plan) return;
  plan_ = std::move(*plan);
  keep_plan();
}

TokenSearch::~TokenSearch() = default;

void TokenSearch::keep_plan() {
  math::drop_needless_swaps(plan_, kinds_);
  if (finding_.moves && finding_.moves->size() <= plan_.size()) return;
  std::vector<Swap>& moves = finding_.moves.emplace();
  DenseCells cells = cells_;
  for (const auto& [a, b] : plan_) {
    if (cells[a] != cells[b]) moves.push_back({Lines::cells, std::min(a, b), std::max(a, b)});
    std::swap(cells[a], cells[b]);
  }
}

/// The plan is cut into stretches, whose number does not depend on the threads that share them.
void TokenSearch::shorten() {
  constexpr std::size_t most_stretches = 8;
  constexpr std::size_t most_places_in_all = 4'000'000;
  // Cuts cost a small plan more than threads could gain it.
  const std::size_t usual_length = std::max<std::size_t>(200, network_.size());
  const std::size_t count = std::clamp<std::size_t>(
      std::min(plan_.size() / usual_length, most_places_in_all / network_.size()), 1,
      most_stretches);
  while (routers_.size() < count) routers_.emplace_back(network_, routers_.size() + 1);
  std::vector<std::vector<math::Link>> stretches;
  const std::size_t length = plan_.size() / count;
  const std::size_t shift = random_.below(length + 1);
  const auto cut = [&](std::size_t k) {
    return plan_.begin() + static_cast<std::ptrdiff_t>(k == 0 ? 0
                                                       : k == count
                                                           ? plan_.size()
                                                           : k * length + shift - length / 2);
  };
  for (std::size_t k = 0; k < count; ++k) stretches.emplace_back(cut(k), cut(k + 1));
  constexpr std::uint64_t most_steps_for_a_stretch = 300'000;
  const std::uint64_t steps =
      std::min<std::uint64_t>(most_steps_for_a_stretch, (turns_ + 1) * 20 * length);
  parallel_for(count, turns_ < 8 ? 1 : control_.threads(),
               [&](std::size_t k) { routers_[k].shorten(stretches[k], steps); });
  plan_.clear();
  for (const auto& stretch : stretches) plan_.insert(plan_.end(), stretch.begin(), stretch.end());
  search_steps_ += steps * count;
  keep_plan();
}

bool TokenSearch::take_a_turn() {
  // A search for a plan of more moves would never end.
  constexpr std::size_t deepest = 200;
  constexpr std::uint64_t turns_with_no_limit = 200;
  const bool can_search =
      finding_.bound.moves <= deepest && cells_.size() <= limits::searched_cells;
  // Past these, waiting for a proof all but never brings one.
  constexpr std::size_t most_places_with_no_limit = 25;
  constexpr std::uint64_t steps_with_no_limit = std::uint64_t{1} << 29;
  const bool is_enough =
      can_search ? cells_.size() > most_places_with_no_limit && search_steps_ > steps_with_no_limit
                 : turns_ >= turns_with_no_limit;
  if (!finding_.moves || finding_.is_proven() || routers_.empty() ||
      (is_enough && !control_.time_limit()))
    return false;
  shorten();
  ++turns_;
  if (!can_search || finding_.is_proven()) return true;
  // A search gets most of the work where it may close the gap. Each try starts afresh, with twice
  // the last one's steps.
  const bool is_in_reach = cells_.size() <= 20 || *finding_.length() <= finding_.bound.moves + 4;
  if (is_in_reach) search_steps_ = std::max(search_steps_, next_search_);
  if (search_steps_ < next_search_) return true;
  next_search_ = 2 * search_steps_;
  if (!exact_)
    exact_ = std::make_unique<DeepeningSearch>(network_, cells_, goal_, symbols_, control_);
  std::uint64_t steps = is_in_reach ? search_steps_ : search_steps_ / 32;
  while (!finding_.is_proven()) {
    auto result = exact_->find(finding_.bound.moves, steps);
    if (!result) break;
    finding_.bound.kind = Bound::Kind::cell_search;
    if (result->empty())
      finding_.bound.moves += has_parity_ ? 2 : 1;
    else
      finding_.moves = std::move(result);
  }
  return true;
}

}  // namespace fewest
