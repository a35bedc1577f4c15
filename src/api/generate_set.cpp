// All that `generate` does, for every front end: its targets, its edge cases and its package.
#include <fewest/call.hpp>
#include <fewest/judge.hpp>
#include <fewest/solve.hpp>

#include "core/json_text.hpp"
#include "render/json.hpp"
#include "solve/control.hpp"

namespace fewest {
namespace {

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
  const Control control(options);
  const Options effort{.threads = options.threads,
                       .should_stop = [&] { return control.stopped(); }};
  const bool has_edge_cases = settings.has("edge_cases") || settings.has("package");
  SetOutcome outcome;
  std::vector<ContestTest> tests;
  const auto add = [&](const auto& made, const std::string& kind = {}) {
    if (settings.has("package")) tests.push_back({{made.puzzle, made.par}, kind});
    take({{made.puzzle, made.par}, kind});
  };
  // A target that falls short does not keep the others from their turn.
  for (const auto& [request, rules, target, name] : sets) {
    if (has_edge_cases && !request.moves && !request.impossible) break;
    if (const auto shortfall = target ? generate_swaps(rules, *target, request, add, effort)
                                      : generate_folds(request, add, effort))
      outcome.shortfalls.push_back(
          {shortfall->proven, (sets.size() > 1 ? name + ": " : "") + shortfall->reason});
    if (!outcome.shortfalls.empty() && control.stopped()) break;
  }
  if (!has_edge_cases || !outcome.shortfalls.empty()) return outcome;
  const auto finish = [&](const auto& cases) {
    for (const auto& [kind, made] : cases.found) add(made, kind);
    if (cases.stopped)
      return SetOutcome{{{false, "Stopped before all the edge cases were made."}}, {}, {}};
    if (!cases.missing.empty() && settings.has("edge_cases"))
      outcome.notes = {"no edge case of these kinds turned up: " + joined(cases.missing, ", ")};
    const auto samples =
        mapped(cases.samples, [](auto& made) { return Generated<Puzzle>{made.puzzle, made.par}; });
    if (settings.has("package"))
      outcome.package = problem_package(tests, samples, contest_rules_for(settings), effort);
    return std::move(outcome);
  };
  const SetRequest& first = sets.at(0);
  return first.target ? finish(swap_edge_cases(first.rules, *first.target, first.request, effort))
                      : finish(fold_edge_cases(first.request, effort));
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
