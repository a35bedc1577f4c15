// Proposals meet the solver here. Effort is counted in proposals, not seconds, so results repeat.
#include <fmt/core.h>

#include <fewest/error.hpp>
#include <fewest/solve.hpp>
#include <unordered_set>

#include "base/text.hpp"
#include "check/folds.hpp"
#include "generate/maker.hpp"
#include "model/limits.hpp"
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

/// Folds each proposed map, and asks for its stack again with the letters rubbed out.
class NumberedMaker final : public Maker<FoldPuzzle> {
 public:
  explicit NumberedMaker(const Request& request) : maps_(map_maker(request.rows, request.columns)) {
    limits::require_shape(request.rows, request.columns, limits::ordered_panels);
    puzzle_ = FoldPuzzle{Sheet::open(request.rows, request.columns)};
  }

  [[nodiscard]] Range range() const override { return maps_->range(); }
  void learn(std::size_t wanted, std::size_t found) override { maps_->learn(wanted, found); }
  [[nodiscard]] bool has_near_misses() const override { return leaves() > 3; }
  [[nodiscard]] FoldPuzzle puzzle() const override { return *puzzle_; }

  void propose(std::size_t moves, Random& random) override {
    maps_->propose(moves, random);
    const FoldPuzzle map = maps_->puzzle();
    puzzle_->order.assign(map.sheet.rows(), std::vector<std::size_t>(map.sheet.columns()));
    const Stack stack = stack_after(map, *solve(map).moves());
    for (std::size_t height = 0; height < leaves(); ++height)
      leaf_of(stack.pile()[height]) = leaves() - height;
  }

  void spoil(Random& random) override {
    std::size_t& first = leaf_of(random.below(leaves()));
    std::swap(first, leaf_of(random.below(leaves())));
  }

  [[nodiscard]] std::uint64_t fingerprint() const override {
    std::uint64_t hash = 0;
    for (const std::vector<std::size_t>& row : puzzle_->order)
      for (const std::size_t leaf : row) hash = mix(hash + leaf);
    return hash;
  }

 private:
  [[nodiscard]] std::size_t leaves() const { return SheetData::of(puzzle_->sheet).panels(); }
  std::size_t& leaf_of(std::size_t panel) {
    return puzzle_->order[panel / puzzle_->sheet.columns()][panel % puzzle_->sheet.columns()];
  }

  std::unique_ptr<Maker<FoldPuzzle>> maps_;
  std::optional<FoldPuzzle> puzzle_;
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
  const std::unique_ptr<Maker<FoldPuzzle>> maker = request.numbered
                                                       ? std::make_unique<NumberedMaker>(request)
                                                       : map_maker(request.rows, request.columns);
  return Generator(*maker, request, options).run(take);
}

}  // namespace fewest
