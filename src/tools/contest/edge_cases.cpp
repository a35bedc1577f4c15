// The tests that a random set lacks. Effort is counted, not timed, so that the same seed gives the
// same tests.
#include <fewest/judge.hpp>
#include <fewest/solve.hpp>

#include "rules/named_target.hpp"
#include "solve/control.hpp"
#include "tools/contest/kit_problem.hpp"
#include "tools/generate/maker.hpp"

namespace fewest {
namespace {

template <class Puzzle>
class EdgeCaseFinder {
 public:
  EdgeCaseFinder(std::uint64_t seed, const Options& options) : control_(options), random_(seed) {}

  void add_least(const std::string& kind, Maker<Puzzle>& maker) {
    std::vector<Generated<Puzzle>> found;
    for (int tries = 0; tries < most_tries && found.empty() && !control_.stopped(); ++tries)
      if (const auto par = propose(maker, maker.range().least); par == maker.range().least)
        found.push_back({maker.puzzle(), par});
    add(kind, std::move(found));
  }

  /// Unless the range is known, it rises by steps, and ends where proofs get slow.
  void add_greatest(Maker<Puzzle>& maker) {
    const auto range = maker.range();
    std::optional<Generated<Puzzle>> best;
    std::size_t height = 0;
    // Large puzzles are slow to make, and at their greatest par or near it at once.
    const std::size_t effort = std::min<std::size_t>(most_tries, 10 + (1U << 22) / maker.area());
    for (std::size_t tries = 0; tries < effort && (!best || height < range.most); ++tries) {
      const auto par =
          propose(maker, range.exact ? range.most : std::min(range.most, height + 1 + height / 2));
      if (!par) break;
      if (best && *par <= height) continue;
      best = {maker.puzzle(), par};
      height = *par;
    }
    add(height == range.most ? "greatest par" : "greatest par found",
        best ? std::vector{*best} : std::vector<Generated<Puzzle>>());
  }

  void add_near_misses(Maker<Puzzle>& maker) { add("near miss", near_misses(maker)); }

  std::vector<Generated<Puzzle>> near_misses(Maker<Puzzle>& maker) {
    std::vector<Generated<Puzzle>> found;
    std::set<std::uint64_t> looks;
    const auto range = maker.range();
    for (int tries = 0; maker.why_no_near_miss().empty() && tries < most_tries &&
                        found.size() < of_each_kind && !control_.stopped();
         ++tries) {
      maker.propose(range.least + random_.below(range.most - range.least + 1), random_);
      maker.spoil(random_);
      if (solve(maker.puzzle(), briefly(true)).status() == Status::impossible &&
          looks.insert(maker.likeness()).second)
        found.push_back({maker.puzzle(), std::nullopt});
    }
    return found;
  }

  /// Each method in turn gets a puzzle. Best are those that more methods get wrong, and with a plan
  /// that is too long, since a contestant would notice being stuck.
  void add_greedy_traps(Maker<Puzzle>& maker) {
    constexpr std::size_t most_pars = 12;
    const auto range = maker.range();
    const std::size_t least = std::min(range.most, std::max<std::size_t>(range.least, 2));
    const std::size_t pars = std::min(range.most - least + 1, most_pars);
    std::multimap<std::size_t, std::pair<Generated<Puzzle>, GreedyCounts>, std::greater<>> traps;
    std::set<std::uint64_t> looks;
    for (int tries = 0; tries < most_tries; ++tries) {
      const auto par = propose(maker, least + tries * pars / most_tries);
      if (!par) break;
      const GreedyCounts counts = greedy_counts(maker.puzzle());
      std::size_t harm = 0;
      for (const auto& count : counts)
        if (count != par) harm += count ? 3 : 2;
      if (harm > 0 && looks.insert(maker.likeness()).second)
        traps.insert({harm, {{maker.puzzle(), par}, counts}});
    }
    std::vector<Generated<Puzzle>> found;
    for (std::size_t turn = 0; found.size() < of_each_kind && !traps.empty(); ++turn) {
      const auto trap = find_if(traps, [&](const auto& entry) {
        const auto& [made, counts] = entry.second;
        return counts[turn % counts.size()] != made.par;
      });
      if (trap != traps.end()) found.push_back(traps.extract(trap).mapped().first);
    }
    add("greedy fails", std::move(found));
  }

  /// Twice as many as a statement shows, since some may be tests already.
  void add_samples(Maker<Puzzle>& maker) {
    const auto range = maker.range();
    for (std::size_t tries = 0; tries < 2 * of_each_kind; ++tries) {
      const std::size_t moves = std::clamp<std::size_t>(1 + tries % 2, range.least, range.most);
      if (const auto par = propose(maker, moves); par > 0U)
        cases_.samples.push_back({maker.puzzle(), par});
    }
    for (Generated<Puzzle>& miss : near_misses(maker)) cases_.samples.push_back(std::move(miss));
  }

  EdgeCases<Puzzle> finish() {
    cases_.stopped = control_.stopped();
    return std::move(cases_);
  }

 private:
  static constexpr int most_tries = 300;
  static constexpr std::size_t of_each_kind = 3;

  /// On one thread, a solver asks whether to stop at the same points each time.
  [[nodiscard]] Options briefly(bool any) const {
    constexpr std::size_t most_asks = 2000;
    return {.threads = 1,
            .any = any,
            .should_stop = [this, asks = std::make_shared<std::size_t>(
                                      0)] { return ++*asks > most_asks || control_.stopped(); },
            .most_listed_moves = 0,
            .certify = Certify::never};
  }

  /// Empty if the proof takes too long, or the caller has stopped the work.
  std::optional<std::size_t> propose(Maker<Puzzle>& maker, std::size_t moves) {
    if (control_.stopped()) return std::nullopt;
    maker.propose(moves, random_);
    const auto par = solve(maker.puzzle(), briefly(false)).minimum();
    if (par) maker.learn(moves, *par);
    return par;
  }

  void add(const std::string& kind, std::vector<Generated<Puzzle>> puzzles) {
    if (puzzles.empty()) cases_.missing.push_back(kind);
    for (Generated<Puzzle>& puzzle : puzzles) cases_.found.emplace_back(kind, std::move(puzzle));
  }

  Control control_;
  Random random_;
  EdgeCases<Puzzle> cases_;
};

/// The longer side gives way first, so that a single row stays long.
Request shrunk_for_greedy(Request request) {
  request.pins.clear();
  while (std::uint64_t{request.rows} * request.columns > greedy_area) {
    const std::size_t longer = std::max(request.rows, request.columns) - 1;
    request.rows = std::min(request.rows, longer);
    request.columns = std::min(request.columns, longer);
  }
  return request;
}

/// A named target of that size, or a grid's top left corner.
Target target_of_size(const Target& target, const Request& size) {
  if (!target.grid()) return target;
  std::vector<std::vector<std::string>> cells(size.rows);
  for (std::size_t r = 0; r < size.rows; ++r)
    for (std::size_t c = 0; c < size.columns; ++c) cells[r].push_back(target.grid()->cell(r, c));
  return Grid::from_cells(cells);
}

}  // namespace

EdgeCases<SwapPuzzle> swap_edge_cases(const SwapRules& rules, const Target& target,
                                      const Request& request, const Options& options) {
  Request full = request;
  std::tie(full.rows, full.columns) = size_to_make(target, request.rows, request.columns);
  const auto maker_for = [&](const Request& size) {
    const bool is_full = size.rows == full.rows && size.columns == full.columns;
    return is_full ? swap_maker(target, rules, full)
                   : swap_maker(target_of_size(target, size), rules, size);
  };
  Request smallest{1, 1};
  while (!size_fault_of(target, smallest.rows, smallest.columns).empty())
    smallest.columns = ++smallest.rows;

  EdgeCaseFinder<SwapPuzzle> finder(request.seed, options);
  finder.add_least("smallest size", *maker_for(smallest));
  finder.add_least("already solved", *maker_for(full));
  finder.add_greatest(*maker_for(full));
  finder.add_near_misses(*maker_for(full));
  finder.add_greedy_traps(*maker_for(shrunk_for_greedy(full)));
  finder.add_samples(*maker_for(shrunk_for_greedy(full)));
  return finder.finish();
}

EdgeCases<FoldPuzzle> fold_edge_cases(const Request& request, const Options& options) {
  EdgeCaseFinder<FoldPuzzle> finder(request.seed, options);
  // A single column is written in another form, which all tests of a set must share.
  Request smallest = request;
  smallest.rows = request.columns == 1 ? std::min<std::size_t>(request.rows, 2) : 1;
  smallest.columns = std::min<std::size_t>(request.columns, 2);
  finder.add_least("smallest size", *fold_maker(smallest));
  finder.add_least("least par", *fold_maker(request));
  finder.add_greatest(*fold_maker(request));
  finder.add_near_misses(*fold_maker(request));
  finder.add_greedy_traps(*fold_maker(shrunk_for_greedy(request)));
  finder.add_samples(*fold_maker(shrunk_for_greedy(request)));
  return finder.finish();
}

}  // namespace fewest
