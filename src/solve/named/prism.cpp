// Every way to the prism is one ladder, laid one of four ways and turned by some number of rungs.
// The cheapest is the one with most cycles. See docs/methods/prism.md.
#include <atomic>
#include <cstring>
#include <mutex>

#include "solve/methods.hpp"
#include "solve/named/shapes.hpp"

namespace fewest {
namespace {

using math::Permutation;
using math::Point;

/// The index, in the target matrix, of a place on the ladder.
Point target_index(Point place, Point n) { return place % 2 == 0 ? place / 2 : n - 1 - place / 2; }

/// The four ways to lay each ladder before it is turned. Each maps the place that a vertex's index
/// has in the target to the place that the vertex should get.
std::vector<Permutation> layings_of(const std::vector<Ladder>& ladders) {
  std::vector<Permutation> layings;
  for (const Ladder& ladder : ladders) {
    const auto n = static_cast<Point>(ladder.size());
    const Permutation place_of = math::inverse(ladder);
    for (const bool backward : {false, true})
      for (const Point flip : {0U, 1U}) {
        Permutation& laying = layings.emplace_back(n);
        for (Point from = 0; from < n; ++from) {
          const Point place = place_of[target_index(from, n)];
          laying[from] = (backward ? n - 1 - place : place) ^ flip;
        }
      }
  }
  return layings;
}

struct Candidate {
  std::uint32_t laying;
  /// Places, so twice the rungs.
  Point turn;
  /// Every cycle but the fixed points takes two points or more.
  std::uint32_t most_cycles;
};

/// A point is fixed by at most one turn of a laying, so one pass counts them for every turn.
std::vector<Candidate> all_candidates(const std::vector<Permutation>& layings) {
  std::vector<Candidate> candidates;
  const auto n = static_cast<Point>(layings[0].size());
  candidates.reserve(layings.size() * n / 2);
  for (std::uint32_t l = 0; l < layings.size(); ++l) {
    std::vector<std::uint32_t> fixed(n);
    for (Point place = 0; place < n; ++place) ++fixed[(place + n - layings[l][place]) % n];
    for (Point turn = 0; turn < n; turn += 2)
      candidates.push_back({l, turn, (n + fixed[turn]) / 2});
  }
  return candidates;
}

/// Adds `turn` to each place, modulo `turn` + `wrap`. The vectors are written out, since g++ 12 is
/// not trusted to make its own.
template <class Index>
void turn_places(std::span<const Index> places, Index turn, Index wrap, std::span<Index> turned) {
  using Vector [[gnu::vector_size(16)]] = Index;
  constexpr std::size_t width = sizeof(Vector) / sizeof(Index);
  std::size_t i = 0;
  for (; i + width <= places.size(); i += width) {
    Vector some;
    std::memcpy(&some, &places[i], sizeof some);
    some = some >= wrap ? some - wrap : some + turn;
    std::memcpy(&turned[i], &some, sizeof some);
  }
  for (; i < places.size(); ++i)
    turned[i] = static_cast<Index>(places[i] >= wrap ? places[i] - wrap : places[i] + turn);
}

/// `Index` is as narrow as n allows, so that more of the work stays in the first-level cache.
template <class Index>
class TurnSearch {
 public:
  TurnSearch(const std::vector<Permutation>& layings, const Control& control)
      : n_(layings[0].size()), control_(control) {
    for (const Permutation& laying : layings) {
      forward_.emplace_back(laying.begin(), laying.end());
      const Permutation inverse = math::inverse(laying);
      backward_.emplace_back(inverse.begin(), inverse.end());
    }
  }

  /// Returns the best candidate tried, and the most cycles that any candidate can have.
  std::pair<Candidate, std::size_t> run(std::vector<Candidate> candidates) {
    std::iter_swap(candidates.begin(),
                   std::ranges::max_element(candidates, {}, &Candidate::most_cycles));
    std::vector<Index> scratch(2 * n_);
    best_cycles_ = cycles(candidates[0], scratch);
    const auto hopeless = [&](const Candidate& candidate) {
      return candidate.most_cycles <= best_cycles_;
    };
    candidates.erase(std::remove_if(candidates.begin() + 1, candidates.end(), hopeless),
                     candidates.end());
    std::stable_sort(
        candidates.begin(), candidates.end(),
        [](const Candidate& a, const Candidate& b) { return a.most_cycles > b.most_cycles; });

    constexpr std::size_t steps_worth_a_thread = 500'000;
    if (!control_.any())
      run_workers(
          std::uint64_t{n_} * candidates.size() < steps_worth_a_thread ? 1 : control_.threads(),
          [&](unsigned) { work(candidates); });
    const std::size_t untried = next_ < candidates.size() ? candidates[next_].most_cycles : 0;
    return {candidates[best_], std::max<std::size_t>(best_cycles_, untried)};
  }

 private:
  std::size_t cycles(Candidate candidate, std::span<Index> scratch) const {
    const auto next = scratch.first(n_);
    const auto previous = scratch.last(n_);
    const auto turn = static_cast<Index>(candidate.turn);
    const auto wrap = static_cast<Index>(n_ - candidate.turn);
    turn_places<Index>(forward_[candidate.laying], turn, wrap, next);
    const std::vector<Index>& backward = backward_[candidate.laying];
    std::rotate_copy(backward.begin(), backward.begin() + wrap, backward.end(), previous.begin());
    return math::count_cycles_by_splicing(next, previous);
  }

  void work(const std::vector<Candidate>& candidates) {
    std::vector<Index> scratch(2 * n_);
    while (!control_.stopped()) {
      const std::size_t index = next_++;
      if (index >= candidates.size() || candidates[index].most_cycles < best_cycles_) return;
      const std::size_t found = cycles(candidates[index], scratch);
      if (found < best_cycles_) continue;
      // The earlier candidate wins a tie, so the plan does not depend on the threads.
      const std::scoped_lock lock(mutex_);
      if (found < best_cycles_ || (found == best_cycles_ && index > best_)) continue;
      best_cycles_ = found;
      best_ = index;
      control_.report(n_ - candidates[0].most_cycles, n_ - found);
    }
  }

  std::size_t n_;
  const Control& control_;
  std::vector<std::vector<Index>> forward_;
  std::vector<std::vector<Index>> backward_;
  std::atomic<std::size_t> next_ = 1;
  std::mutex mutex_;
  std::atomic<std::size_t> best_cycles_ = 0;
  std::size_t best_ = 0;
};

}  // namespace

Finding<Swap> solve_prism(const SwapTask& task, const Control& control) {
  const Grid& grid = task.source;
  auto ladders = find_ladders(grid);
  if (auto* why = std::get_if<Impossible>(&ladders)) return Finding<Swap>::none(std::move(*why));
  const auto n = static_cast<Point>(grid.rows());
  const std::vector<Permutation> layings = layings_of(std::get<std::vector<Ladder>>(ladders));
  const auto [best, most_cycles] =
      n <= std::numeric_limits<std::uint16_t>::max()
          ? TurnSearch<std::uint16_t>(layings, control).run(all_candidates(layings))
          : TurnSearch<std::uint32_t>(layings, control).run(all_candidates(layings));

  Permutation destination(n);
  for (Point place = 0; place < n; ++place)
    destination[target_index(place, n)] =
        target_index((layings[best.laying][place] + best.turn) % n, n);
  std::vector<Swap> moves;
  append_swaps(std::move(destination), Lines::both, moves);
  return {std::move(moves), {n - most_cycles, Bound::Kind::prism_symmetries}};
}

}  // namespace fewest
