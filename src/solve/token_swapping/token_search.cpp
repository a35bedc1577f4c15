// A swap moves two cells of different values by one step each. So a plan needs half the steps that
// all cells have to go, and all the steps of any one value. Iterative deepening on that bound then
// closes the gap to a plan that is found directly.
#include "solve/token_swapping/token_search.hpp"

#include <unordered_map>

#include "core/limits.hpp"
#include "solve/token_swapping/routes.hpp"

namespace fewest {
namespace {

class TokenSearch {
 public:
  TokenSearch(const Board& board, const DenseCells& goal, const Control& control)
      : control_(control),
        start_(board.cells),
        goal_(goal),
        distances_(board, goal),
        places_(board.flipped.size()),
        steps_(places_.size()),
        has_wild_places_(std::ranges::count(goal, Board::wild) > 0) {}

  Finding<Swap> run() {
    // Only the search needs the cells that lie right, which in a sparse grid are nearly all.
    math::Permutation destination = math::identity(start_.size());
    std::vector<std::uint8_t> occurs(places_.size());
    for (Point place = 0; place < start_.size(); ++place) {
      occurs[start_[place]] = 1;
      if (start_[place] == goal_[place]) continue;
      destination[place] = Distances::unsettled;
      list(place);
    }
    for (Symbol symbol = 0; symbol < places_.size(); ++symbol) {
      const auto steps = distances_.steps_for(symbol, places_[symbol], start_, stop_, &destination);
      if (!steps) return {{}, first_bound()};
      all_steps_ += steps_[symbol] = *steps;
    }
    Finding<Swap> finding{{}, first_bound()};
    if (all_steps_ > limits::cell_steps || !distances_.settle_spare_cells(destination, stop_))
      return finding;
    const auto values = static_cast<std::size_t>(std::ranges::count(occurs, 1));
    // With no two cells alike, every plan has the parity of their permutation.
    const bool has_parity = values == start_.size() && !has_wild_places_;
    std::size_t& bound = finding.bound.moves;
    if (has_parity) bound += (bound + math::swaps_in(destination)) % 2;
    finding.moves = values == 2 && !has_wild_places_
                        ? route_two_values(distances_, start_, destination)
                        : best_route(destination, bound);
    if (finding.is_proven() || control_.any() || bound > deepest ||
        start_.size() > limits::searched_cells)
      return finding;

    prepare();
    for (; !finding.is_proven(); bound += has_parity ? 2 : 1) {
      control_.report(bound, finding.length());
      finding.bound.kind = Bound::Kind::cell_search;
      if (!deepen(bound)) continue;
      if (is_stopped_) break;
      finding.moves->clear();
      for (const std::size_t side : path_)
        finding.moves->push_back({Lines::cells, sides_[side].first, sides_[side].second});
      break;
    }
    return finding;
  }

 private:
  /// No longer plan could be searched for in any time.
  static constexpr std::size_t deepest = 200;

  [[nodiscard]] std::uint64_t least_moves() const {
    return std::max((all_steps_ + 1) / 2, std::ranges::max(steps_));
  }

  [[nodiscard]] Bound first_bound() const {
    limits::require_at_most(least_moves(), limits::moves, "moves to count");
    return {static_cast<std::size_t>(least_moves()), Bound::Kind::distance_to_places};
  }

  void list(Point place) {
    places_[start_[place]].held.push_back(place);
    if (goal_[place] != Board::wild) places_[goal_[place]].wanted.push_back(place);
  }

  std::vector<Swap> best_route(const math::Permutation& destination, std::size_t bound) {
    Random random(1);
    std::vector<Swap> best = route_in_chains(distances_, start_, destination, random);
    constexpr std::uint64_t most_work = 2'000'000;
    std::uint64_t tries =
        std::min(limits::product(bound, bound), most_work / (start_.size() + all_steps_));
    for (; tries > 0 && best.size() > bound && !control_.any() && !control_.stopped(); --tries)
      if (auto moves = route_in_chains(distances_, start_, destination, random);
          moves.size() < best.size())
        best = std::move(moves);
    return best;
  }

  void prepare() {
    cells_ = start_;
    places_.assign(places_.size(), {});
    for (Point place = 0; place < cells_.size(); ++place) list(place);
    home_.assign(places_.size(), Distances::unsettled);
    known_steps_.resize(places_.size());
    for (Point place = 0; place < cells_.size(); ++place) {
      distances_.for_each_neighbour(place, [&](Point other) {
        if (other > place) sides_.emplace_back(place, other);
      });
      if (goal_[place] != Board::wild && places_[goal_[place]].held.size() == 1)
        home_[goal_[place]] = place;
      spots_.push_back(
          {static_cast<int>(distances_.row(place)), static_cast<int>(distances_.column(place))});
    }
  }

  [[nodiscard]] std::size_t steps_home(Symbol symbol, Point place) const {
    const auto [a, b] = std::pair(spots_[place], spots_[home_[symbol]]);
    return static_cast<unsigned>(std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]));
  }

  /// For a value one of whose cells has just arrived at `place`.
  std::uint64_t steps_now(Symbol symbol, Point place) {
    if (home_[symbol] != Distances::unsettled) return steps_home(symbol, place);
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

  void exchange(Point a, Point b) {
    *std::ranges::find(places_[cells_[a]].held, a) = b;
    *std::ranges::find(places_[cells_[b]].held, b) = a;
    std::swap(cells_[a], cells_[b]);
  }

  /// Swaps that share no cell commute, so only the order with the lowest sides first is tried.
  [[nodiscard]] bool was_tried_in_another_order(std::size_t side) const {
    const auto [a, b] = sides_[side];
    for (std::size_t back = path_.size(); back-- > 0;) {
      const auto [c, d] = sides_[path_[back]];
      if (a == c || a == d || b == c || b == d) return path_[back] == side;
      if (path_[back] > side) return true;
    }
    return false;
  }

  /// True if `path_` now leads to the goal, or on a stop.
  bool deepen(std::size_t moves_left) {
    if (all_steps_ == 0) return true;
    constexpr std::size_t sides_between_stops = 4096;
    if ((unasked_sides_ += sides_.size()) > sides_between_stops) {
      unasked_sides_ = 0;
      is_stopped_ = is_stopped_ || control_.stopped();
    }
    if (is_stopped_) return true;
    if (least_moves() > moves_left) return false;
    for (std::size_t side = 0; side < sides_.size(); ++side)
      if (try_side(side, moves_left - 1)) return true;
    return false;
  }

  bool try_side(std::size_t side, std::size_t moves_left) {
    const auto [a, b] = sides_[side];
    const Symbol first = cells_[a];
    const Symbol second = cells_[b];
    if (first == second) return false;
    const std::array before{steps_[first], steps_[second], all_steps_};
    const std::uint64_t others = all_steps_ - before[0] - before[1];
    const bool are_alone =
        home_[first] != Distances::unsettled && home_[second] != Distances::unsettled;
    if ((are_alone && others + steps_home(first, b) + steps_home(second, a) > 2 * moves_left) ||
        was_tried_in_another_order(side))
      return false;
    exchange(a, b);
    steps_[first] = steps_now(first, b);
    steps_[second] = steps_now(second, a);
    all_steps_ = others + steps_[first] + steps_[second];
    path_.push_back(side);
    if (deepen(moves_left)) return true;
    path_.pop_back();
    exchange(a, b);
    std::tie(steps_[first], steps_[second], all_steps_) = std::tuple_cat(before);
    return false;
  }

  const Control& control_;
  math::Stop stop_ = [this] { return control_.stopped(); };
  const DenseCells& start_;
  DenseCells cells_;
  const DenseCells& goal_;
  Distances distances_;
  /// These four are by symbol. Only a value with one cell and one place has a home.
  std::vector<Whereabouts> places_;
  std::vector<std::uint64_t> steps_;
  std::vector<Point> home_;
  std::vector<std::unordered_map<Word, std::uint64_t>> known_steps_;
  bool has_wild_places_;
  std::uint64_t all_steps_ = 0;
  /// The row and column of each place, since dividing is slow.
  std::vector<std::array<int, 2>> spots_;
  std::vector<std::pair<Point, Point>> sides_;
  std::vector<std::size_t> path_;
  std::size_t unasked_sides_ = 0;
  bool is_stopped_ = false;
};

}  // namespace

Finding<Swap> swap_tokens(const Board& board, const DenseCells& goal, const Control& control) {
  return TokenSearch(board, goal, control).run();
}

}  // namespace fewest
