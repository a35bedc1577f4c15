#include "solve/isomorphism/symmetry_walk.hpp"

#include "algo/partition.hpp"
#include "algo/stabiliser_chain.hpp"

namespace fewest {

SymmetryWalk::SymmetryWalk(const Misplacements& start, std::size_t nodes,
                           std::vector<math::SparsePermutation> generators, std::uint64_t seed)
    : now_(start),
      generators_(std::move(generators)),
      leaving_(nodes),
      entering_(nodes),
      owner_(start.open.size(), none),
      runs_(seed),
      random_(seed),
      mixers_(math::random_elements(8, nodes, generators_, random_)),
      reached_by_(nodes, none) {
  for (Point arc = 0; arc < now_.open.size(); ++arc) {
    leaving_[now_.open[arc].from].push_back(arc);
    entering_[now_.open[arc].to].push_back(arc);
  }
  math::Partition orbits(nodes);
  for (const math::Permutation& mixer : mixers_) orbits.unite_cycles(mixer);
  const std::vector<Point> sizes = orbits.sizes();
  for (Point i = 0; i < generators_.size(); ++i) {
    std::map<Point, std::size_t> moved;
    for (const auto& [point, image] : generators_[i]) ++moved[orbits.find(point)];
    // How many places it has to choose from, in the orbit where it has most.
    double places = 0;
    for (const auto& [orbit, points] : moved)
      places = std::max(places, 2.0 * sizes[orbit] / static_cast<double>(points));
    constexpr double most_draws = 1000;
    draws_.insert(draws_.end(),
                  static_cast<std::size_t>(std::min(places * std::sqrt(places), most_draws)), i);
  }
}

/// A conjugate of a small symmetry is as small. From one exchange of like parts it makes that of
/// any two.
void SymmetryWalk::vary(math::SparsePermutation& generator) {
  const math::Permutation& mixer = mixers_[random_.below(mixers_.size())];
  for (auto& [from, to] : generator) std::tie(from, to) = std::pair(mixer[from], mixer[to]);
  work_ += generator.size();
}

void SymmetryWalk::apply(const math::SparsePermutation& generator, bool backward) {
  moved_.resize(std::max(moved_.size(), generator.size()));
  for (std::size_t i = 0; i < generator.size(); ++i)
    moved_[i].swap(entering_[backward ? generator[i].second : generator[i].first]);
  for (std::size_t i = 0; i < generator.size(); ++i) {
    const Point head = backward ? generator[i].first : generator[i].second;
    entering_[head].swap(moved_[i]);
    for (const Point arc : entering_[head]) now_.open[arc].to = head;
    work_ += entering_[head].size();
  }
}

void SymmetryWalk::release(Point arc) {
  const Point cycle = owner_[arc];
  if (cycle == none) return;
  for (const Point own : cycles_[cycle]) owner_[own] = none;
  freed_.insert(freed_.end(), cycles_[cycle].begin(), cycles_[cycle].end());
  released_.push_back(std::exchange(cycles_[cycle], {}));
  unused_.push_back(cycle);
}

Point SymmetryWalk::take(Arcs cycle) {
  if (unused_.empty()) {
    unused_.push_back(static_cast<Point>(cycles_.size()));
    cycles_.emplace_back();
  }
  for (const Point arc : cycle) owner_[arc] = unused_.back();
  const Point first = cycle[0];
  cycles_[unused_.back()] = std::move(cycle);
  unused_.pop_back();
  return first;
}

/// A shortest cycle of free arcs through `arc`, if one is short enough to be worth having.
bool SymmetryWalk::find_cycle(Point arc, Arcs& cycle) {
  const Point start = now_.open[arc].from;
  const auto longest = static_cast<Point>(1 / rent_);
  queue_.assign(1, {now_.open[arc].to, 1});
  reached_by_[now_.open[arc].to] = arc;
  constexpr std::size_t most_nodes = 300;
  for (std::size_t next = 0; next < std::min(queue_.size(), most_nodes) &&
                             reached_by_[start] == none && queue_[next].second < longest;
       ++next) {
    const auto [node, length] = queue_[next];
    for (const Point onward : leaving_[node])
      if (const Point head = now_.open[onward].to;
          owner_[onward] == none && reached_by_[head] == none) {
        reached_by_[head] = onward;
        queue_.emplace_back(head, length + 1);
      }
    work_ += leaving_[node].size();
  }
  cycle.clear();
  for (Point back = reached_by_[start]; back != none;
       back = back == arc ? none : reached_by_[now_.open[back].from])
    cycle.push_back(back);
  for (const auto& [node, length] : queue_) reached_by_[node] = none;
  return !cycle.empty();
}

void SymmetryWalk::step(double temperature) {
  released_.clear();
  freed_.clear();
  math::SparsePermutation* generator = nullptr;
  if (random_.coin()) {
    generator = &generators_[draws_[random_.below(draws_.size())]];
    vary(*generator);
    for (const auto& [point, image] : *generator)
      for (const Point arc : entering_[point]) {
        if (owner_[arc] == none) freed_.push_back(arc);
        release(arc);
      }
    apply(*generator, false);
  } else {
    auto arc = static_cast<Point>(random_.below(owner_.size()));
    for (std::size_t left = 2 + random_.below(2); left > 0; --left) {
      if (owner_[arc] == none) freed_.push_back(arc);
      release(arc);
      const Arcs& onward = leaving_[now_.open[arc].to];
      arc = onward[random_.below(onward.size())];
    }
  }
  double gain = 0;
  for (const Arcs& cycle : released_) gain -= worth(cycle);
  random_.shuffle(freed_);
  made_.clear();
  Arcs cycle;
  for (const Point arc : freed_) {
    if (owner_[arc] != none || !find_cycle(arc, cycle)) continue;
    gain += worth(cycle);
    made_.push_back(take(std::move(cycle)));
  }
  work_ += 4 * freed_.size();
  if (gain >= 0 || static_cast<double>(random_.next()) * 0x1p-64 < std::exp(gain / temperature))
    return;

  const std::size_t before = released_.size();
  for (const Point arc : made_) release(arc);
  if (generator) apply(*generator, true);
  for (std::size_t i = 0; i < before; ++i) take(std::move(released_[i]));
}

SymmetryWalk::Result SymmetryWalk::run(std::uint64_t work, const math::Stop& stop) {
  constexpr double warm = 0.2;
  constexpr double cold = 0.065;
  // Trees do better with a high rent and sparse networks with a low one, so runs alternate.
  const double thrift = runs_++ % 2 == 0 ? 0.5 : 0.33;
  Misplacements best = now_;
  std::vector<math::Cycle> best_cycles;
  const auto arcs = static_cast<double>(owner_.size());
  for (work_ = 0; work_ < work && !stop();) {
    const std::size_t held = cycles_.size() - unused_.size();
    rent_ = std::clamp(thrift * static_cast<double>(held) / arcs, 0.03, 0.3);
    const double temperature =
        warm + (cold - warm) * static_cast<double>(work_) / static_cast<double>(work);
    for (const std::uint64_t end = work_ + 2000 + 4 * owner_.size(); work_ < end;)
      step(temperature);
    if (cycles_.size() - unused_.size() <= best_cycles.size()) continue;
    best = now_;
    best_cycles.clear();
    for (const Arcs& cycle : cycles_) {
      if (!cycle.empty()) best_cycles.emplace_back();
      for (auto arc = cycle.rbegin(); arc != cycle.rend(); ++arc)
        best_cycles.back().push_back(now_.open[*arc].from);
    }
  }
  math::Packing packing = math::packing_with(bundles_of(best), best_cycles, stop);
  return {std::move(best), std::move(packing)};
}

}  // namespace fewest
