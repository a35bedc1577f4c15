

#include "core/random.hpp"
#include "prove/evidence.hpp"

namespace fewest::proof {
namespace {

/// Splits each case until its bound is high enough, and writes down what it did.
class SearchingGuide : public Guide {
 public:
  SearchingGuide(const Goal& goal, const Refiner& refiner, Count wanted, Work& work)
      : goal_(goal), refiner_(refiner), wanted_(wanted), work_(work), looks_(refiner.points()) {
    for (const auto& [row, column, value] : refiner.entries(0)) {
      looks_[row] += mix(column, value);
      looks_[column] += mix(row, value + 1);
    }
  }

  std::variant<Point, Prices> step(const Colouring& colouring, std::size_t depth) override {
    const auto unlike = point_to_split(colouring, true);
    if (const auto prices = enough_prices(colouring, !unlike)) {
      ++cases_;
      proof.lists["cases"].push_back(0);
      auto& list = proof.lists["prices"];
      list.insert(list.end(), {prices->cycle, prices->of_places.size()});
      for (const auto& [place, price] : prices->of_places) list.insert(list.end(), {place, price});
      last_ = colouring;
      return *prices;
    }
    const bool splits_twins = wanted_ != never && !moves_by_steps(goal_);
    const auto point = unlike         ? unlike
                       : splits_twins ? point_to_split(colouring, false)
                                      : std::nullopt;
    // With nothing left to split, this is a real ending, and the bound is what it costs.
    // Colours know nothing of fixed cells, so under that rule it may not be.
    if (!point && goal_.rules.fixed) throw TooCostly();
    require(point.has_value(), "there is a plan below the solver's bound");
    if (depth == most_nested_cases) throw TooCostly();
    proof.lists["cases"].push_back(*point + 1);
    return *point;
  }

  [[nodiscard]] std::size_t cases() const { return cases_; }
  [[nodiscard]] const Colouring& last_case() const { return last_; }

  Proof proof{"endings"};

 private:
  std::optional<Prices> enough_prices(const Colouring& colouring, bool in_full) {
    if (wanted_ == never) return std::nullopt;
    if (!moves_by_steps(goal_)) return prices_for(refiner_, colouring, wanted_, in_full, work_);
    const auto [rows, columns] = pairs_to_cross(refiner_, colouring, work_);
    return rows + columns >= wanted_ ? std::optional(Prices()) : std::nullopt;
  }

  /// In the smallest class whose lines are `unlike`, or else that has a misplaced point to spare.
  [[nodiscard]] std::optional<Point> point_to_split(const Colouring& colouring, bool unlike) const {
    const std::vector<Point>& own = colouring.of[0];
    std::vector<std::size_t> sizes(colouring.colours);
    std::vector<Point> first(colouring.colours);
    const auto counts = [&](Point point) { return unlike || own[point] != colouring.of[1][point]; };
    for (Point point = 0; point < own.size(); ++point)
      if (counts(point) && sizes[own[point]]++ == 0) first[own[point]] = point;
    std::optional<Point> best;
    for (Point point = 0; point < own.size(); ++point) {
      const Point other = first[own[point]];
      if (counts(point) && other != point && (!unlike || looks_[other] != looks_[point]) &&
          (!best || sizes[own[point]] < sizes[own[*best]]))
        best = other;
    }
    return best;
  }

  const Goal& goal_;
  const Refiner& refiner_;
  Count wanted_;
  Work& work_;
  /// Equal for lines whose cells are equal.
  std::vector<std::uint64_t> looks_;
  std::size_t cases_ = 0;
  Colouring last_;
};

void add_words(const Goal& goal, const Refiner& refiner, const SearchingGuide& guide,
               const Thesis& thesis, Work& work, Evidence& evidence) {
  const std::string opening = guide.cases() == 1
                                  ? ""
                                  : fmt::format(
                                        "The ways to match the source with the target fall into {} "
                                        "cases, and none does better than this. ",
                                        guide.cases());
  if (moves_by_steps(goal)) {
    const auto [first, second] = guide.cases() == 1
                                     ? pairs_to_cross(refiner, guide.last_case(), work)
                                     : std::array<Count, 2>{thesis.bound, 0};
    const bool are_rows = guide.cases() == 1 && !goal.rules.cells && !goal.rules.symmetric;
    std::vector<std::string> pairs;
    if (first > 0)
      pairs.push_back(counted(first, "pair") + (are_rows           ? " of rows"
                                                : goal.rules.cells ? " of cells"
                                                                   : " of lines"));
    if (second > 0) pairs.push_back(counted(second, "pair") + " of columns");
    evidence.words =
        fmt::format("{}{} must pass each other. A swap of neighbours lets one pair pass, so {}",
                    opening, joined(pairs, " and "), needed(thesis.bound));
    return;
  }
  const Cycles cycles = cycles_of(goal, *thesis.end);
  const Colouring& colouring = guide.last_case();
  std::size_t misplaced = 0;
  for (std::size_t place = 0; place < refiner.points(); ++place)
    misplaced += colouring.of[0][place] != colouring.of[1][place] ? 1 : 0;
  const bool are_forced = guide.cases() == 1 && misplaced == thesis.bound + cycles.count;
  evidence.words =
      are_forced ? fmt::format("{} are out of place, and make at most {}{}. ",
                               capitalised(named(goal, cycles.moved)),
                               counted(cycles.count, "cycle"), cycles.examples)
                 : fmt::format("{}At best, {} move in {}{}. ", opening, named(goal, cycles.moved),
                               counted(cycles.count, "cycle"), cycles.examples);
  evidence.words += "A cycle of k takes k - 1 swaps, so " + needed(thesis.bound);
  evidence.marks = marked(goal, cycles.moved);
}

}  // namespace

std::optional<Evidence> evidence_by_endings(const Goal& goal, const Thesis& thesis, Work& work) {
  const Refiner refiner(goal, work);
  SearchingGuide guide(goal, refiner, thesis.bound, work);
  require(least_over_cases(goal, refiner, guide, work) >= thesis.bound,
          "the solver's bound is too high");
  Evidence evidence{std::move(guide.proof)};
  if (thesis.end) add_words(goal, refiner, guide, thesis, work, evidence);
  return evidence;
}

}  // namespace fewest::proof
