// All that `generate` does, for every front end: its targets, its edge cases and its package.
#include <fewest/call.hpp>
#include <fewest/judge.hpp>
#include <fewest/solve.hpp>

#include "core/json_text.hpp"
#include "render/json.hpp"
#include "solve/control.hpp"

namespace fewest {
namespace {

class SetMaker {
 public:
  SetMaker(const Settings& settings, const std::function<void(const ContestTest&)>& take,
           const Options& options)
      : settings_(settings),
        take_(take),
        control_(options),
        options_{.threads = options.threads, .should_stop = [this] { return control_.stopped(); }} {
  }

  /// A target that falls short does not keep the others from their turn.
  SetOutcome make(const std::vector<SetRequest>& sets) && {
    const bool has_edge_cases = settings_.has("edge_cases") || settings_.has("package");
    const auto take = [&](const auto& made) { add({{made.puzzle, made.par}}); };
    for (const auto& [request, rules, target, name] : sets) {
      if (has_edge_cases && !request.moves && !request.impossible) break;
      if (const auto shortfall = target ? generate_swaps(rules, *target, request, take, options_)
                                        : generate_folds(request, take, options_))
        outcome_.shortfalls.push_back(
            {shortfall->proven, (sets.size() > 1 ? name + ": " : "") + shortfall->reason});
      if (!outcome_.shortfalls.empty() && control_.stopped()) break;
    }
    if (const auto& [request, rules, target, name] = sets.at(0);
        has_edge_cases && outcome_.shortfalls.empty()) {
      if (target)
        add_all(swap_edge_cases(rules, *target, request, options_));
      else
        add_all(fold_edge_cases(request, options_));
    }
    if (settings_.has("package") && outcome_.shortfalls.empty())
      outcome_.package = problem_package(tests_, samples_, contest_rules_for(settings_), options_);
    return std::move(outcome_);
  }

 private:
  void add(const ContestTest& test) {
    if (settings_.has("package")) tests_.push_back(test);
    take_(test);
  }

  template <class Kind>
  void add_all(const EdgeCases<Kind>& cases) {
    for (const auto& [kind, made] : cases.found) add({{made.puzzle, made.par}, kind});
    for (const auto& made : cases.samples) samples_.push_back({made.puzzle, made.par});
    if (cases.stopped)
      outcome_.shortfalls.push_back({false, "Stopped before all the edge cases were made."});
    else if (!cases.missing.empty() && settings_.has("edge_cases"))
      outcome_.notes.push_back("no edge case of these kinds turned up: " +
                               joined(cases.missing, ", "));
  }

  const Settings& settings_;
  const std::function<void(const ContestTest&)>& take_;
  Control control_;
  Options options_;
  SetOutcome outcome_;
  std::vector<ContestTest> tests_;
  std::vector<Generated<Puzzle>> samples_;
};

void append_move(const SwapPuzzle& puzzle, const Swap& move, std::string& out) {
  append_swap(puzzle.source, {}, move, out);
}
void append_move(const FoldPuzzle& /*puzzle*/, const Fold& move, std::string& out) {
  append_fold(move, out);
}

}  // namespace

ContestRules contest_rules_for(const Settings& settings) {
  return {settings.text("title").value_or(""), settings.has("require_moves"),
          settings.has("from_one")};
}

SetOutcome generate_set(const std::vector<SetRequest>& sets, const Settings& settings,
                        const std::function<void(const ContestTest&)>& take,
                        const Options& options) {
  return SetMaker(settings, take, options).make(sets);
}

std::string solution_json(const Puzzle& puzzle, const Options& options) {
  return std::visit(
      [&](const auto& own) {
        const auto answer = solve(own, {.threads = options.threads,
                                        .should_stop = options.should_stop,
                                        .certify = Certify::never});
        std::string moves = "null";
        if (!answer.minimum() || !answer.moves()) return moves;
        moves.clear();
        append_json_list(*answer.moves(), moves,
                         [&](const auto& move) { append_move(own, move, moves); });
        return moves;
      },
      puzzle);
}

}  // namespace fewest
