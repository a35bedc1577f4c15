// Proposals meet the solver here. Effort is counted in proposals, not seconds, so results repeat.
#include <fmt/core.h>

#include <fewest/error.hpp>
#include <fewest/solve.hpp>
#include <unordered_set>

#include "base/text.hpp"
#include "generate/maker.hpp"
#include "solve/control.hpp"

namespace fewest {
namespace {

template <class Puzzle>
class Generator {
 public:
  Generator(Maker<Puzzle>& maker, const Request& request, const Options& options)
      : maker_(maker),
        request_(request),
        control_(options),
        options_{.threads = options.threads, .should_stop = [this] { return control_.stopped(); }},
        random_(request.seed) {}

  std::optional<Shortfall> run(const std::function<void(const Puzzle&)>& take) {
    if (!request_.moves && !request_.impossible) throw InputError("the number of moves is needed");
    const auto range = maker_.range();
    const std::size_t moves = request_.moves.value_or((range.least + range.most + 1) / 2);
    if (request_.impossible && !maker_.has_near_misses())
      return Shortfall{true,
                       "No near miss exists: with one row or one column, every puzzle that passes "
                       "the counts can be solved."};
    if (moves < range.least || moves > range.most) {
      // Where the range is only a bound, a short search shows what can really be reached.
      for (int probe = 0; !range.exact && probe < most_failures / 10 && !control_.stopped();
           ++probe)
        propose(range.most);
      return Shortfall{
          true,
          fmt::format("No such puzzle exists: {}",
                      range.exact ? range_in_words()
                                  : fmt::format("none needs more than {}, and {}",
                                                counted(range.most, "move"), range_in_words()))};
    }

    for (int failures = 0; made_.size() < request_.number; ++failures) {
      if (control_.stopped()) return shortfall("Stopped");
      if (failures == most_failures)
        return shortfall(
            fmt::format("Gave up when {} tries in a row found nothing new", most_failures));
      if (!(request_.impossible ? propose_near_miss(moves) : propose(moves)) ||
          !made_.insert(maker_.fingerprint()).second)
        continue;
      take(maker_.puzzle());
      failures = -1;
    }
    return std::nullopt;
  }

 private:
  static constexpr int most_failures = 3000;

  bool propose(std::size_t moves) {
    maker_.propose(moves, random_);
    const auto minimum = solve(maker_.puzzle(), options_).minimum();
    if (!minimum) return false;
    maker_.learn(moves, *minimum);
    highest_ = std::max(highest_, *minimum);
    return *minimum == moves;
  }

  bool propose_near_miss(std::size_t moves) {
    maker_.propose(moves, random_);
    maker_.spoil(random_);
    Options quick = options_;
    quick.any = true;
    return solve(maker_.puzzle(), quick).status() == Status::impossible;
  }

  [[nodiscard]] std::string range_in_words() const {
    const auto range = maker_.range();
    return range.exact ? fmt::format("at this size the minimum ranges from {} to {}.", range.least,
                                     range.most)
                       : fmt::format("the search reached minimums from 0 to {}.", highest_);
  }

  [[nodiscard]] Shortfall shortfall(std::string_view why) const {
    return {false, fmt::format("{}, with {} of {} found. More may exist{}", why, made_.size(),
                               counted(request_.number, "puzzle"),
                               request_.impossible ? "." : "; " + range_in_words())};
  }

  Maker<Puzzle>& maker_;
  const Request& request_;
  Control control_;
  Options options_;
  Random random_;
  std::unordered_set<std::uint64_t> made_;
  std::size_t highest_ = 0;
};

}  // namespace

std::optional<Shortfall> generate_swaps_under(const SwapRules& rules, const Target& target,
                                              const Request& request,
                                              const std::function<void(const SwapPuzzle&)>& take,
                                              const Options& options) {
  return Generator(*swap_maker(target, rules, request.rows, request.columns), request, options)
      .run(take);
}

std::optional<Shortfall> generate_swaps(const Target& target, bool symmetric,
                                        const Request& request,
                                        const std::function<void(const SwapPuzzle&)>& take,
                                        const Options& options) {
  return generate_swaps_under({symmetric}, target, request, take, options);
}

std::optional<Shortfall> generate_folds(const Request& request,
                                        const std::function<void(const FoldPuzzle&)>& take,
                                        const Options& options) {
  return Generator(*map_maker(request.rows, request.columns), request, options).run(take);
}

}  // namespace fewest
