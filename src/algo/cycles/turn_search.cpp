// Invariant: any packing of the goal's size or more that takes every arc is, for some open node,
// the cycles taken there and some that are alive there. A cycle dies only by a branch, or by a sum
// in whole numbers. Floating point only chooses the prices and the branches.
#include "algo/cycles/turn_search.hpp"

namespace fewest::math {

class TurnSearch::Worker {
 public:
  Worker(const TurnSearch& search, Lane& lane, const Stop& stop)
      : graph_(search.graph_),
        cycles_(search.cycles_),
        goal_(search.goal_),
        lane_(lane),
        stop_(stop),
        amount_of_(cycles_.size()) {}

  Choice run(std::uint64_t work) {
    while (!lane_.open.empty() && work_ < work && !stop_()) {
      Node node = std::move(lane_.open.back());
      lane_.open.pop_back();
      if (node.taken.size() < goal_ && !solve(node)) continue;
      if (Choice rounded = rounding_of(node); rounded.size() >= goal_) {
        lane_.is_complete = false;
        return rounded;
      }
      if (!has_room())
        lane_.is_complete = false;
      else if (const std::vector<Turn> turns = doubtful_turns(node); !turns.empty())
        branch_on_a_turn(node, turns);
      else if (!node.alive.empty())
        branch_on_a_cycle(std::move(node));
    }
    return {};
  }

 private:
  struct Turn {
    Point first = 0;
    Point second = 0;
    /// The part of the first bundle that the program sends this way.
    double part = 0;
    double promise = 0;
  };

  [[nodiscard]] bool has_room() const {
    constexpr std::size_t most_bytes = 200'000'000;
    std::size_t bytes = 0;
    for (const Node& node : lane_.open) bytes += 4 * node.alive.size() + 40 * node.counts.size();
    return bytes < most_bytes;
  }

  /// The bound, among the cycles alive. Those that cost more than it leaves room for die. False if
  /// it is below the goal.
  bool price(Node& node) {
    const std::vector<Cost> prices = whole_prices(node.guess.program.prices);
    std::vector<Cost> cheapest(prices.size(), endless_cost);
    for (const Point cycle : node.alive) {
      const Cost cost = cost_of(cycles_[cycle], prices);
      for (const Point bundle : cycles_[cycle]) cheapest[bundle] = std::min(cheapest[bundle], cost);
      work_ += 8 * cycles_[cycle].size();
    }
    std::vector<Cost> shares(prices.size());
    std::ranges::transform(prices, cheapest, shares.begin(), share_of);
    const Cost total = total_of(shares, node.counts);
    const Cost needed = (goal_ - node.taken.size()) * one_cycle;
    if (total < needed) return false;
    std::erase_if(node.alive, [&](Point cycle) {
      return cost_of(cycles_[cycle], shares) > total - needed + one_cycle;
    });
    return true;
  }

  /// The program keeps the cycles that it takes, and gets the cheapest of the others.
  void hold_cheapest(Node& node) {
    Guess& guess = node.guess;
    std::size_t most = node.counts.size() * 5 / 4;
    for (std::size_t i = 0; i < guess.held.size(); ++i)
      most += (amount_of_[guess.held[i]] = guess.program.amounts[i]) > 0 ? 1 : 0;
    std::vector<std::pair<double, Point>> ranked;
    ranked.reserve(node.alive.size());
    for (const Point cycle : node.alive)
      ranked.emplace_back(amount_of_[cycle] > 0 ? 0 : cost_of(cycles_[cycle], guess.program.prices),
                          cycle);
    std::vector<Point> held(std::min(most, ranked.size()));
    std::ranges::nth_element(ranked, ranked.begin() + std::ssize(held));
    for (std::size_t i = 0; i < held.size(); ++i) held[i] = ranked[i].second;
    // Loops of one length run faster.
    std::ranges::sort(held, {},
                      [&](Point cycle) { return std::pair(cycles_[cycle].size(), cycle); });
    guess.program.amounts.clear();
    for (const Point cycle : held) guess.program.amounts.push_back(amount_of_[cycle]);
    for (const Point cycle : std::exchange(guess.held, std::move(held))) amount_of_[cycle] = 0;
  }

  void balance(Guess& guess, const Node& node) {
    constexpr int steps = 48;
    CycleList held;
    for (const Point cycle : guess.held) held.add(cycles_[cycle]);
    guess.program.balance(held, node.counts, steps, stop_);
    work_ += 2 * std::uint64_t{held.arcs() + node.counts.size()} * steps;
    guess.estimate =
        static_cast<double>(node.taken.size()) + guess.program.estimate(held, node.counts);
  }

  /// False if that rules the node out. More rounds pay only where they may.
  bool solve(Node& node) {
    const auto looks_lost = [&] { return node.guess.estimate < static_cast<double>(goal_) - 0.01; };
    if (looks_lost() && !price(node)) return false;
    for (int round = 0; round == 0 || (round < 5 && looks_lost()); ++round) {
      hold_cheapest(node);
      balance(node.guess, node);
      if (!price(node)) return false;
    }
    return true;
  }

  [[nodiscard]] Choice rounding_of(const Node& node) const {
    Choice chosen = node.taken;
    Counts left = node.counts;
    const auto& [held, program, estimate] = node.guess;
    for (std::size_t i = 0; i < held.size(); ++i)
      for (double amount = program.amounts[i];
           amount > 0.5 && take_if_it_fits(cycles_[held[i]], left); --amount)
        chosen.push_back(held[i]);
    return chosen;
  }

  /// The turns from a single arc that the program makes in part, one at each node of the graph.
  /// Those whose branches should lower it most come first.
  [[nodiscard]] std::vector<Turn> doubtful_turns(const Node& node) const {
    std::map<std::pair<Point, Point>, double> amounts;
    std::vector<double> loads(node.counts.size());
    for (std::size_t i = 0; i < node.guess.held.size(); ++i) {
      const double amount = node.guess.program.amounts[i];
      if (amount == 0) continue;
      const std::span<const Point> cycle = cycles_[node.guess.held[i]];
      Point first = cycle.back();
      for (const Point second : cycle) {
        if (node.counts[first] == 1) amounts[{first, second}] += amount;
        loads[std::exchange(first, second)] += amount;
      }
    }
    std::vector<Turn> turns(graph_.nodes());
    for (const auto& [bundles, amount] : amounts) {
      const auto [first, second] = bundles;
      const Point via = graph_.heads[first];
      const double doubt = amount * (loads[first] - amount);
      const double drop = lane_.experience[via].drops / lane_.experience[via].tries;
      if (doubt > 0.01 && doubt * drop * drop > turns[via].promise)
        turns[via] = {first, second, amount / loads[first], doubt * drop * drop};
    }
    std::erase_if(turns, [](const Turn& turn) { return turn.promise == 0; });
    std::ranges::stable_sort(turns, std::greater{}, &Turn::promise);
    return turns;
  }

  /// Whether a cycle can be in a packing that makes this turn, or in one that does not.
  [[nodiscard]] bool agrees(Point cycle, const Node& node, const Turn& turn, bool is_made) const {
    Point second = turn.second;
    // With just two ways on, not to take one is to take the other, which says more.
    if (const Point via = graph_.heads[turn.first];
        !is_made && graph_.starts[via + 1] - graph_.starts[via] == 2) {
      second = static_cast<Point>(2 * graph_.starts[via] + 1 - second);
      is_made = true;
    }
    const std::span<const Point> bundles = cycles_[cycle];
    const auto first = std::ranges::find(bundles, turn.first);
    if (first != bundles.end())
      return ((first + 1 == bundles.end() ? bundles[0] : first[1]) == second) == is_made;
    return !is_made || node.counts[second] > 1 ||
           std::ranges::find(bundles, second) == bundles.end();
  }

  Guess try_out(const Node& node, const Turn& turn, bool is_made) {
    Guess guess{{}, {{}, node.guess.program.prices}};
    for (std::size_t i = 0; i < node.guess.held.size(); ++i) {
      if (!agrees(node.guess.held[i], node, turn, is_made)) continue;
      guess.held.push_back(node.guess.held[i]);
      guess.program.amounts.push_back(node.guess.program.amounts[i]);
    }
    balance(guess, node);
    Experience& experience = lane_.experience[graph_.heads[turn.first]];
    experience.drops += std::clamp(node.guess.estimate - guess.estimate, 0.0, 1.0) /
                        std::max(0.1, is_made ? 1 - turn.part : turn.part);
    ++experience.tries;
    return guess;
  }

  /// More turns are tried out where the search has far to go.
  void branch_on_a_turn(const Node& node, std::span<const Turn> turns) {
    const double above = std::max(0.0, node.guess.estimate - static_cast<double>(goal_));
    const auto tries = static_cast<std::size_t>(std::min(16.0, 1 + 20 * above * above));
    const auto drop_to = [&](const Guess& guess) {
      return std::max(1e-3, node.guess.estimate - guess.estimate);
    };
    Turn best;
    std::array<Guess, 2> guesses;
    for (Turn turn : turns.first(std::min(tries, turns.size()))) {
      std::array tried{try_out(node, turn, false), try_out(node, turn, true)};
      turn.promise = drop_to(tried[0]) * drop_to(tried[1]);
      if (turn.promise <= best.promise) continue;
      best = turn;
      guesses = std::move(tried);
    }
    const bool is_made_first = guesses[1].estimate > guesses[0].estimate;
    for (const bool is_made : {!is_made_first, is_made_first}) {
      Node child{node.taken, node.counts, {}, std::move(guesses[is_made ? 1 : 0])};
      for (const Point cycle : node.alive)
        if (agrees(cycle, node, best, is_made)) child.alive.push_back(cycle);
      lane_.open.push_back(std::move(child));
    }
  }

  /// Where arcs are parallel: a cycle is taken once more, or never again.
  void branch_on_a_cycle(Node node) {
    const std::vector<double>& amounts = node.guess.program.amounts;
    Point chosen = node.guess.held[std::ranges::max_element(amounts) - amounts.begin()];
    if (!std::ranges::binary_search(node.alive, chosen)) chosen = node.alive[0];
    std::erase(lane_.open.emplace_back(node).alive, chosen);
    take_if_it_fits(cycles_[chosen], node.counts);
    node.taken.push_back(chosen);
    std::erase_if(node.alive, [&](Point cycle) {
      return any_of(cycles_[cycle], [&](Point bundle) { return node.counts[bundle] == 0; });
    });
    lane_.open.push_back(std::move(node));
  }

  const Digraph& graph_;
  const CycleList& cycles_;
  std::size_t goal_;
  Lane& lane_;
  const Stop& stop_;
  std::uint64_t work_ = 0;
  /// All 0 between calls.
  std::vector<double> amount_of_;
};

TurnSearch::TurnSearch(const Bundles& bundles, CycleList cycles, std::vector<double> prices,
                       std::size_t goal)
    : graph_(bundles), cycles_(std::move(cycles)), goal_(goal) {
  for (Lane& lane : lanes_) lane.experience.resize(graph_.nodes());
  lanes_[0].open.push_back(
      {{}, counts_of(bundles), identity(cycles_.size()), {{}, {{}, std::move(prices)}}});
}

Choice TurnSearch::run(std::size_t lane, std::uint64_t work, const Stop& stop) {
  return Worker(*this, lanes_[lane], stop).run(work);
}

/// A lane with nothing to do takes every second node of the other, and what that has learnt.
void TurnSearch::deal() {
  for (std::size_t idle = 0; idle < lanes; ++idle) {
    if (!lanes_[idle].open.empty()) continue;
    Lane& busy = lanes_[1 - idle];
    std::vector<Node> nodes = std::exchange(busy.open, {});
    for (std::size_t i = 0; i < nodes.size(); ++i)
      lanes_[(idle + i) % lanes].open.push_back(std::move(nodes[i]));
    lanes_[idle].experience = busy.experience;
  }
}

bool TurnSearch::is_refuted() const {
  return all_of(lanes_, [](const Lane& lane) { return lane.open.empty() && lane.is_complete; });
}

}  // namespace fewest::math
