// Proposals meet the solver here. Effort is counted in proposals, not seconds, so results repeat.

#include <deque>
#include <fewest/solve.hpp>

#include "solve/control.hpp"
#include "tools/generate/maker.hpp"

namespace fewest {
namespace {

template <class Puzzle>
class Generator {
 public:
  using Take = std::function<void(const Generated<Puzzle>&)>;
  using NewMaker = std::function<std::unique_ptr<Maker<Puzzle>>()>;

  Generator(NewMaker new_maker, const Request& request, const Take& take, const Options& options)
      : new_maker_(std::move(new_maker)),
        maker_(new_maker_()),
        request_(request),
        take_(take),
        control_(options),
        options_{.threads = options.threads,
                 .should_stop = [this] { return control_.stopped(); },
                 .most_listed_moves = most_replayed,
                 .certify = Certify::never},
        random_(request.seed) {}

  std::optional<Shortfall> run() {
    if (!request_.moves && !request_.impossible) refuse("the number of moves is needed");
    if (request_.impossible && request_.unique)
      refuse("a near miss has no ending, so `impossible` excludes `unique`");
    const auto range = maker_->range();
    const std::size_t least = request_.moves.value_or((range.least + range.most + 1) / 2);
    const std::size_t most = request_.most_moves.value_or(least);
    if (most < least) refuse("a range of pars must rise, as 1-5 does");
    if (const std::string_view why = maker_->why_no_near_miss();
        request_.impossible && !why.empty())
      return Shortfall{true, fmt::format("No near miss exists: {}, every puzzle that passes the "
                                         "counts can be solved.",
                                         why)};
    if (least < range.least || most > range.most) return out_of_range();

    choose_pars(least, most);
    for (const bool new_looks : {true, false}) {
      for (Par& par : pars_) par.is_open = new_looks || par.made > 0;
      while (made_ < request_.number && share_out(new_looks)) {
      }
    }
    for (const Par& par : pars_)
      for (const Puzzle& puzzle : par.waiting) hand_over(puzzle, par);
    return shortfall();
  }

 private:
  static constexpr std::size_t most_failures = 3000;
  static constexpr std::size_t most_uncounted = 10;
  static constexpr std::size_t most_replayed = 10'000;

  struct Par {
    std::size_t moves;
    std::size_t made = 0;
    bool is_open = true;
    /// Until the lower pars have had their turn.
    std::vector<Puzzle> waiting = {};
    /// Kept for when no new look turns up.
    std::deque<Puzzle> lookalikes = {};
  };

  /// Fewer puzzles than pars are spread evenly, from one end of the range to the other.
  void choose_pars(std::size_t least, std::size_t most) {
    const std::size_t count = std::min(most - least + 1, request_.number);
    limits::require_at_most(count, limits::generated_pars, "pars");
    for (std::uint64_t k = 0; k < count; ++k)
      pars_.push_back({least + static_cast<std::size_t>(k * (most - least) /
                                                        std::max<std::size_t>(1, count - 1))});
  }

  /// Asks each par that has not run dry for an equal share of what is lacking. False if none is
  /// left.
  bool share_out(bool new_looks) {
    std::size_t open = count_if(pars_, &Par::is_open);
    if (open == 0) return false;
    std::size_t lacking = request_.number - made_;
    for (Par& par : pars_) {
      if (!par.is_open) continue;
      std::size_t share = lacking / open + (lacking % open == 0 ? 0 : 1);
      lacking -= share;
      --open;
      // A maker steers by what it has learnt, which holds for one par only.
      if (pars_.size() > 1 && share > 0 && !control_.stopped()) maker_ = new_maker_();
      for (; share > 0 && par.is_open; --share) {
        std::optional<Puzzle> puzzle = draw(par, new_looks);
        par.is_open = puzzle.has_value();
        if (!puzzle) break;
        ++made_;
        ++par.made;
        if (pars_.size() == 1)
          hand_over(*puzzle, par);
        else
          par.waiting.push_back(std::move(*puzzle));
      }
    }
    return true;
  }

  std::optional<Puzzle> draw(Par& par, bool new_look) {
    const auto lookalike = [&] {
      Puzzle puzzle = std::move(par.lookalikes.front());
      par.lookalikes.pop_front();
      return puzzle;
    };
    if (!new_look && !par.lookalikes.empty()) return lookalike();
    // Large puzzles that keep coming out alike have no other look, and each is slow to solve.
    std::size_t patience = 10 + (std::size_t{1} << 20) / maker_->area();
    for (std::size_t failures = 0; failures < most_failures && patience > 0; ++failures) {
      if (control_.stopped() || uncounted_ == most_uncounted) break;
      if (!(request_.impossible ? propose_near_miss(par.moves) : propose(par.moves)) ||
          seen_.contains(maker_->fingerprint()) || (request_.unique && !has_one_ending()))
        continue;
      const bool will_do =
          !new_look || request_.number == 1 || looks_.insert(maker_->likeness()).second;
      if (will_do || par.lookalikes.size() < request_.number) {
        seen_.insert(maker_->fingerprint());
        if (will_do) return maker_->puzzle();
        par.lookalikes.push_back(maker_->puzzle());
      }
      --patience;
    }
    if (par.made == 0 && !par.lookalikes.empty()) return lookalike();
    return std::nullopt;
  }

  void hand_over(const Puzzle& puzzle, const Par& par) const {
    take_({puzzle, request_.impossible ? std::nullopt : std::optional(par.moves)});
  }

  bool propose(std::size_t moves) {
    maker_->propose(moves, random_);
    if (control_.stopped()) return false;
    const auto minimum = solve(maker_->puzzle(), options_).minimum();
    if (!minimum) return false;
    maker_->learn(moves, *minimum);
    highest_ = std::max(highest_, *minimum);
    return *minimum == moves;
  }

  bool propose_near_miss(std::size_t moves) {
    maker_->propose(moves, random_);
    maker_->spoil(random_);
    Options quick = options_;
    quick.any = true;
    return solve(maker_->puzzle(), quick).status() == Status::impossible;
  }

  bool has_one_ending() {
    // The numbers fix the stack, but for its mirror image, which is no other ending to a person.
    if (std::is_same_v<Puzzle, FoldPuzzle> && request_.numbered) return true;
    Options counting = options_;
    counting.ways = true;
    const auto ways = solve(maker_->puzzle(), counting).ways;
    uncounted_ = ways ? 0 : uncounted_ + 1;
    return ways && ways->endings == "1";
  }

  [[nodiscard]] std::string range_in_words() const {
    const auto range = maker_->range();
    return range.exact ? fmt::format("at this size the minimum ranges from {} to {}.", range.least,
                                     range.most)
                       : fmt::format("the search reached minimums from 0 to {}.", highest_);
  }

  Shortfall out_of_range() {
    const auto range = maker_->range();
    if (range.exact) return {true, "No such puzzle exists: " + range_in_words()};
    if (request_.moves < range.least)
      return {true,
              "No such puzzle exists: each needs at least " + counted(range.least, "move") + "."};
    // The range is only a bound, so a short search shows what can really be reached.
    constexpr std::size_t most_asks = 20'000;
    constexpr std::size_t most_cells = 10'000'000;
    const Control brief = control_.briefly(most_asks, false);
    options_.threads = 1;
    options_.should_stop = [&] { return brief.stopped(); };
    const std::size_t probes = std::min(most_failures / 10, most_cells / maker_->area());
    for (std::size_t probe = 0; probe < probes && !brief.stopped(); ++probe) propose(range.most);
    return {true, fmt::format("No such puzzle exists: none needs more than {}{}",
                              counted(range.most, "move"),
                              highest_ == 0 ? "." : ", and " + range_in_words())};
  }

  [[nodiscard]] std::optional<Shortfall> shortfall() const {
    const auto missed = std::ranges::find(pars_, 0U, &Par::made);
    if (made_ == request_.number && (missed == pars_.end() || request_.impossible))
      return std::nullopt;
    std::string why =
        fmt::format("Gave up when {} tries in a row found nothing new", most_failures);
    if (missed != pars_.end() && pars_.size() > 1 && !request_.impossible)
      why += fmt::format(" of par {}", missed->moves);
    if (request_.unique) why += " that has one ending";
    if (uncounted_ == most_uncounted) why = "Gave up, since the endings are too hard to count";
    if (control_.stopped()) why = "Stopped";
    return Shortfall{false, fmt::format("{}, with {} of {} found{}. More may exist{}", why, made_,
                                        counted(request_.number, "puzzle"),
                                        made_ == request_.number ? " at other pars" : "",
                                        request_.impossible ? "." : "; " + range_in_words())};
  }

  NewMaker new_maker_;
  std::unique_ptr<Maker<Puzzle>> maker_;
  const Request& request_;
  const Take& take_;
  Control control_;
  Options options_;
  Random random_;
  std::vector<Par> pars_;
  std::size_t made_ = 0;
  std::unordered_set<std::uint64_t> seen_;
  std::unordered_set<std::uint64_t> looks_;
  std::size_t highest_ = 0;
  /// Proposals in a row whose endings could not be counted.
  std::size_t uncounted_ = 0;
};

}  // namespace

std::optional<Shortfall> generate_swaps(
    const SwapRules& rules, const Target& target, const Request& request,
    const std::function<void(const Generated<SwapPuzzle>&)>& take, const Options& options) {
  return Generator<SwapPuzzle>([&] { return swap_maker(target, rules, request); }, request, take,
                               options)
      .run();
}

std::optional<Shortfall> generate_folds(
    const Request& request, const std::function<void(const Generated<FoldPuzzle>&)>& take,
    const Options& options) {
  return Generator<FoldPuzzle>([&] { return fold_maker(request); }, request, take, options).run();
}

}  // namespace fewest
