// Every arc lies on some cycle of a packing, so branching on the cycles through one arc is
// complete. Prices cut that down: to reach the goal, no cycle may cost more than the cheapest plus
// the slack that the goal leaves. See docs/methods/any-target.md.
#include "algo/cycles/cycle_packing.hpp"
#include "algo/cycles/cycle_prices.hpp"

namespace fewest::math {
namespace {

/// Below this, branching is cheaper than setting a linear program up.
constexpr std::size_t fewest_arcs_for_a_program = 36;
constexpr std::size_t deepest_branching = 2000;

/// Calls `visit(cycle)` for each simple cycle through one bundle that costs at most `limit`, until
/// it says false.
class CyclesThrough {
 public:
  CyclesThrough(const Bundles& bundles, const CyclePrices& prices, std::size_t bundle)
      : graph_(bundles), prices_(prices.prices), bundle_(bundle), on_path_(graph_.nodes()) {
    std::vector<std::size_t> by_head(bundles.size());
    std::iota(by_head.begin(), by_head.end(), std::size_t{0});
    std::ranges::sort(by_head, {},
                      [&](std::size_t i) { return std::pair(bundles[i].to, bundles[i].from); });
    Bundles reversed;
    std::vector<std::uint64_t> reversed_prices;
    reversed.reserve(bundles.size());
    reversed_prices.reserve(bundles.size());
    for (const std::size_t i : by_head) {
      reversed.push_back({bundles[i].to, bundles[i].from, bundles[i].count});
      reversed_prices.push_back(prices_[i]);
    }
    way_back_ = cheapest_paths(Digraph(reversed), reversed_prices, graph_.tails[bundle]).costs;
  }

  bool for_each(Price limit, const std::function<bool(const Cycle&)>& visit, const Stop& stop) {
    const Point start = graph_.tails[bundle_];
    struct Frame {
      std::size_t next;
      std::size_t end;
      Price cost;
    };
    Cycle path{graph_.names[start]};
    std::vector<Frame> frames{{bundle_, bundle_ + 1, 0}};
    for (std::size_t steps = 1; !frames.empty(); ++steps) {
      if (steps % 4096 == 0 && stop()) return false;
      Frame& frame = frames.back();
      if (frame.next == frame.end) {
        on_path_[graph_.tails[frame.end - 1]] = false;
        frames.pop_back();
        path.pop_back();
        continue;
      }
      const Price cost = frame.cost + prices_[frame.next];
      const Point head = graph_.heads[frame.next++];
      if (on_path_[head] || cost + way_back_[head] > limit) continue;
      if (head == start) {
        if (!visit(path)) return false;
        continue;
      }
      on_path_[head] = true;
      path.push_back(graph_.names[head]);
      frames.push_back({graph_.starts[head], graph_.starts[head + 1], cost});
    }
    return true;
  }

 private:
  Digraph graph_;
  const std::vector<std::uint64_t>& prices_;
  std::size_t bundle_;
  std::vector<bool> on_path_;
  std::vector<std::uint64_t> way_back_;
};

class PartSearch {
 public:
  PartSearch(const Bundles& bundles, Packing& packing, const Stop& stop)
      : bundles_(bundles), packing_(packing), stop_(stop) {}

  void run(std::size_t wanted) {
    const auto is_open = [&] {
      return packing_.most_cycles > packing_.cycles && packing_.most_cycles >= wanted && !stop_();
    };
    if (!is_open()) return;
    const CyclePrices prices = prices_of(bundles_, {});
    packing_.most_cycles = std::min(packing_.most_cycles, prices.most_cycles());

    const auto search = [&](std::size_t goal, std::size_t detours) {
      goal_ = goal;
      complete_ = true;
      branch(bundles_, prices, 0, detours, 0);
    };
    // Following the fractional packing nearly always meets its bound, so that is tried first.
    if (is_open() && !prices.fractional.empty()) search(std::max(wanted, packing_.cycles + 1), 0);
    while (is_open()) {
      for (std::size_t detours = 0; detours <= 2 && !prices.fractional.empty() && is_open();
           ++detours)
        search(packing_.most_cycles, detours);
      if (is_open()) search(packing_.most_cycles, exhaustive);
      if (!is_open() || !complete_) return;
      --packing_.most_cycles;
    }
  }

 private:
  static constexpr std::size_t exhaustive = std::numeric_limits<std::size_t>::max();
  using Takes = std::vector<std::pair<Cycle, std::size_t>>;

  [[nodiscard]] CyclePrices prices_of(const Bundles& bundles,
                                      const std::vector<SharedCycle>& hints) const {
    return arc_count(bundles) < fewest_arcs_for_a_program ? equal_prices(bundles)
                                                          : optimal_prices(bundles, hints, stop_);
  }

  /// Shortcuts that take many cycles at once: the whole parts of all shares, then those over a
  /// half.
  static std::vector<Takes> roundings(const CyclePrices& prices) {
    std::vector<Takes> all(3);
    for (const auto& [cycle, share] : prices.fractional) {
      const auto whole = static_cast<std::size_t>(share + 1e-6);
      if (whole > 0) all[0].emplace_back(cycle, whole);
      if (whole > 1) all[1].emplace_back(cycle, whole - 1);
      if (all[0].empty() && share > 0.7) all[2].emplace_back(cycle, 1);
    }
    std::erase_if(all, [](const Takes& takes) { return takes.empty(); });
    return all;
  }

  /// False if the bound rules the child out at once.
  bool try_child(Bundles bundles, const CyclePrices& parent, const Takes& takes, std::size_t cycles,
                 std::size_t detours, std::size_t depth) {
    const std::size_t mark = joins_.size();
    for (const auto& [cycle, times] : takes) cycles += take_cycle(bundles, cycle, times, joins_);
    cycles += reduce(bundles, joins_);
    bool alive = cycles + arc_count(bundles) / 3 >= goal_;
    if (alive && bundles.empty()) {
      packing_.joins = joins_;
      packing_.cycles = cycles;
    } else if (alive) {
      const CyclePrices prices = prices_of(bundles, parent.fractional);
      alive = cycles + prices.most_cycles() >= goal_;
      if (alive)
        branch(bundles, prices, cycles, prices.fractional.empty() ? exhaustive : detours,
               depth + 1);
    }
    joins_.resize(mark);
    return alive;
  }

  void branch(const Bundles& bundles, const CyclePrices& prices, std::size_t cycles,
              std::size_t detours, std::size_t depth) {
    const bool everything = detours == exhaustive;
    const auto go_on = [&](const Takes& takes) {
      if (depth > deepest_branching || stop_()) return complete_ = false;
      const bool alive = try_child(bundles, prices, takes, cycles, detours, depth);
      return packing_.cycles < goal_ && (everything || !alive || detours-- > 0);
    };
    if (!everything) {
      for (const Takes& takes : roundings(prices))
        if (!go_on(takes)) return;
      constexpr std::size_t most_single_tries = 12;
      for (std::size_t i = 0; i < std::min(prices.fractional.size(), most_single_tries); ++i)
        if (!go_on({{prices.fractional[i].cycle, 1}})) return;
      return;
    }
    const std::size_t others = goal_ > cycles ? goal_ - cycles - 1 : 0;
    const std::size_t dearest = std::ranges::max_element(prices.prices) - prices.prices.begin();
    const bool tried_all = CyclesThrough(bundles, prices, dearest)
                               .for_each(
                                   prices.total - Price{others} * prices.cheapest,
                                   [&](const Cycle& cycle) { return go_on({{cycle, 1}}); }, stop_);
    if (!tried_all && packing_.cycles < goal_) complete_ = false;
  }

  const Bundles& bundles_;
  Packing& packing_;
  const Stop& stop_;
  std::vector<Join> joins_;
  std::size_t goal_ = 0;
  bool complete_ = true;
};

}  // namespace

void pack_exactly(const Bundles& bundles, std::size_t wanted, Packing& packing, const Stop& stop) {
  PartSearch(bundles, packing, stop).run(wanted);
}

}  // namespace fewest::math
