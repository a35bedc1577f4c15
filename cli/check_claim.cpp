#include "check_claim.hpp"

#include <fewest/fewest.hpp>

#include "answer_files.hpp"
#include "output.hpp"
#include "verdict.hpp"

namespace fewest::cli {
namespace {

template <class Puzzle, class Move>
ExitCode check_plan(const Arguments& arguments, const Puzzle& puzzle, const std::vector<Move>& plan,
                    RunMonitor& monitor) {
  const Options options = monitor.start_work();
  CheckReport report{check(puzzle, plan), plan.size()};
  Answer<Move> own;
  Files files;
  if (report.verdict.works) {
    const auto answer = solve(puzzle, options);
    report.lower_bound = answer.lower_bound().value_or(plan.size() + 1);
    if (report.lower_bound > plan.size())
      throw std::logic_error("this plan works, but the solver ruled it out");
    report.best = answer.count();
    own.outcome = Feasible<Move>{plan, report.lower_bound};
    if (const auto* best = std::get_if<Optimal<Move>>(&answer.outcome);
        best && report.best == plan.size())
      own.outcome = Optimal<Move>{plan, best->proof};
    files = files_for(arguments, puzzle, own);
  }
  std::string text = arguments.has("json") ? report.json() : report.text();
  if constexpr (std::is_same_v<Move, Fold>)
    if (arguments.has("stack") && report.verdict.works)
      text = arguments.has("json")
                 ? report.json(stack_to_json(puzzle, plan))
                 : text + to_text(puzzle, own, {.colour = wants_colour(), .stack = true});
  monitor.finish();
  print_result(text + write_files(arguments, files));
  return report.verdict.works ? exit_solved : exit_impossible;
}

/// A bare count, or -1.
template <class Puzzle, class Move>
ExitCode check_count(const Arguments& arguments, const Puzzle& puzzle, const Claim<Move>& claim,
                     RunMonitor& monitor) {
  Options options = monitor.start_work();
  options.any = !claim.count;
  const Judgement judgement = judge_claim(puzzle, solve(puzzle, options), claim);
  monitor.finish();
  write_files(arguments, {});
  print_result(count_report(judgement, claim.count, arguments.has("json")));
  if (judgement.ruling == Ruling::faulty_test) return exit_stopped;
  return judgement.ruling == Ruling::accepted ? exit_solved : exit_impossible;
}

}  // namespace

ExitCode check_claim(const Arguments& arguments, const SwapPuzzle& puzzle, const Claim<Swap>& claim,
                     RunMonitor& monitor) {
  return claim.moves ? check_plan(arguments, puzzle, *claim.moves, monitor)
                     : check_count(arguments, puzzle, claim, monitor);
}

ExitCode check_claim(const Arguments& arguments, const FoldPuzzle& puzzle, const Claim<Fold>& claim,
                     RunMonitor& monitor) {
  return claim.moves ? check_plan(arguments, puzzle, *claim.moves, monitor)
                     : check_count(arguments, puzzle, claim, monitor);
}

}  // namespace fewest::cli
