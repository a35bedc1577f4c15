// `--check`: replays a plan, or weighs a bare count, and prints the verdict.
#include "answer_files.hpp"
#include "commands.hpp"
#include "core/json_text.hpp"
#include "output.hpp"

namespace fewest::cli {
namespace {

template <class Value>
std::string or_null(std::optional<Value> value) {
  return value ? fmt::format("{}", *value) : "null";
}

std::string verdict_json(std::optional<bool> works, std::optional<std::size_t> count,
                         const std::string& fields) {
  return fmt::format(R"({{"format":1,"works":{},"count":{},{}}})", or_null(works), or_null(count),
                     fields) +
         "\n";
}

std::string failure_report(const Verdict& verdict, std::size_t count, bool as_json) {
  if (as_json)
    return verdict_json(false, count,
                        fmt::format(R"("bad_move":{},"reason":{})", or_null(verdict.bad_move),
                                    json_string(verdict.reason)));
  return verdict.bad_move ? fmt::format("The plan fails at move {} of {}: {}.\n",
                                        *verdict.bad_move + 1, count, verdict.reason)
                          : fmt::format("The plan fails: after {}, {}.\n", counted(count, "move"),
                                        verdict.reason);
}

/// For a plan that works. Also makes the files that show it.
template <class Puzzle, class Move>
std::string success_report(const Arguments& arguments, const Puzzle& puzzle,
                           const std::vector<Move>& plan, const Answer<Move>& best, Files& files) {
  const std::size_t bound = best.lower_bound().value_or(plan.size() + 1);
  if (bound > plan.size()) throw std::logic_error("this plan works, but the solver ruled it out");
  std::optional<bool> is_shortest;
  if (bound == plan.size() || best.count().value_or(SIZE_MAX) < plan.size())
    is_shortest = bound == plan.size();
  Answer<Move> own{Feasible<Move>{plan, bound}};
  if (best.minimum() == plan.size())
    own.outcome = Optimal<Move>{plan, std::get<Optimal<Move>>(best.outcome).proof};
  files = files_for(arguments, puzzle, own);
  std::string stack;
  if constexpr (std::is_same_v<Move, Fold>)
    if (arguments.has("stack"))
      stack = arguments.has("json")
                  ? R"(,"stack":)" + stack_to_json(puzzle, plan)
                  : to_text(puzzle, own, {.colour = wants_colour(), .stack = true});
  if (arguments.has("json"))
    return verdict_json(
        true, plan.size(),
        fmt::format(R"("shortest":{},"lower_bound":{}{})", or_null(is_shortest), bound, stack));
  return fmt::format(
      "The plan works, in {}{}.\n{}", counted(plan.size(), "move"),
      !is_shortest
          ? fmt::format(". Whether it is shortest is not settled: the proven lower bound is {}",
                        bound)
      : *is_shortest ? ", and is shortest"
                     : fmt::format(", but is not shortest: there is one of {}", *best.count()),
      stack);
}

template <class Puzzle, class Move>
ExitCode checked(const Arguments& arguments, const Puzzle& puzzle, const Claim<Move>& claim,
                 RunMonitor& monitor) {
  Options options = monitor.start_work();
  Files files;
  std::string report;
  // Empty where the solver was stopped before it could tell.
  std::optional<bool> is_right;
  if (claim.moves) {
    const Verdict verdict = check(puzzle, *claim.moves);
    is_right = verdict.works;
    report = verdict.works
                 ? success_report(arguments, puzzle, *claim.moves, solve(puzzle, options), files)
                 : failure_report(verdict, claim.moves->size(), arguments.has("json"));
  } else {
    options.any = !claim.count;
    const auto [ruling, reason] = judge_claim(puzzle, solve(puzzle, options), claim);
    if (ruling != Ruling::faulty_test) is_right = ruling == Ruling::accepted;
    report = arguments.has("json")
                 ? verdict_json(is_right, claim.count, R"("reason":)" + json_string(reason))
                 : fmt::format("The answer is {}: {}.{}\n",
                               !is_right   ? "not settled"
                               : *is_right ? "right"
                                           : "wrong",
                               reason, claim.count ? " It has no moves to replay." : "");
  }
  monitor.finish();
  print_result(report + write_files(arguments, files));
  return !is_right ? exit_stopped : *is_right ? exit_solved : exit_impossible;
}

}  // namespace

ExitCode check_claim(const Arguments& arguments, const SwapPuzzle& puzzle, const Claim<Swap>& claim,
                     RunMonitor& monitor) {
  return checked(arguments, puzzle, claim, monitor);
}

ExitCode check_claim(const Arguments& arguments, const FoldPuzzle& puzzle, const Claim<Fold>& claim,
                     RunMonitor& monitor) {
  return checked(arguments, puzzle, claim, monitor);
}

}  // namespace fewest::cli
