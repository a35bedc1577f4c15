#include "tools/count/tally.hpp"

namespace fewest::count {
namespace {

struct Walk {
  Natural ways_on(std::size_t left) {
    std::string state = game.state() + key_of(std::array{left});
    if (const auto known = ways_from.find(state); known != ways_from.end()) return known->second;
    effort.remember(state.size());
    const Effort::Level level(effort);
    Natural ways = left == 0 ? 1 : 0;
    if (left > 0) {
      game.try_moves(left - 1, [&] { ways = ways + ways_on(left - 1); });
    } else if (const auto [ending, is_new] = endings.insert(game.ending()); is_new) {
      effort.remember(ending->size());
      at_ending();
    }
    return ways_from[std::move(state)] = ways;
  }

  Game& game;
  Effort& effort;
  const std::function<void()>& at_ending;
  std::unordered_map<std::string, Natural> ways_from = {};
  std::unordered_set<std::string> endings = {};
};

}  // namespace

Tally walk(Game& game, std::size_t moves, Effort& effort, const std::function<void()>& at_ending) {
  Walk whole{game, effort, at_ending};
  const Natural ways = whole.ways_on(moves);
  return {moves, ways, whole.endings.size()};
}

}  // namespace fewest::count
