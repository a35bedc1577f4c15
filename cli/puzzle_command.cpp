// `swaps` and `folds`: load, solve or check, print.
#include <fmt/core.h>

#include <fewest/fewest.hpp>

#include "base/text.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "load.hpp"
#include "output.hpp"
#include "run_monitor.hpp"
#include "verdict.hpp"

namespace fewest::cli {
namespace {

ExitCode exit_code_of(Status status) {
  if (status == Status::impossible) return exit_impossible;
  return status == Status::stopped ? exit_stopped : exit_solved;
}

std::string stopped_while_reading(const Arguments& arguments) {
  if (arguments.count) return "";
  return arguments.json
             ? R"({"format":1,"status":"stopped","count":null,"lower_bound":0,"moves":null})"
               "\n"
             : "Stopped while reading.\n";
}

template <class Puzzle>
ExitCode check_plan(const Arguments& arguments, const Puzzle& puzzle,
                    const std::vector<typename Puzzle::Move>& plan, RunMonitor& monitor) {
  const Options options = monitor.start_work();
  CheckReport report{check(puzzle, plan), plan.size()};
  if (report.verdict.works) {
    const auto answer = solve(puzzle, options);
    report.lower_bound = answer.lower_bound().value_or(plan.size() + 1);
    if (report.lower_bound > plan.size())
      throw std::logic_error("this plan works, but the solver ruled it out");
    if (answer.moves()) report.best = answer.moves()->size();
  }
  monitor.finish();
  print(arguments.json ? report.json() : report.text());
  return report.verdict.works ? exit_solved : exit_impossible;
}

template <class Puzzle, class Move>
void print_answer(const Arguments& arguments, const Loaded<Puzzle>& loaded,
                  const Answer<Move>& answer) {
  const ShowOptions show{
      .id = loaded.id, .colour = wants_colour(), .stack = arguments.stack, .hint = arguments.hint};
  if (arguments.json) {
    print(to_json(loaded.puzzle, answer, show).append("\n"));
  } else if (!arguments.count) {
    print(fmt::format("Read {}: {}.\n", printable(display_name(arguments.input)),
                      printable(loaded.description)));
    if (arguments.targets.size() > 1 && answer.moves())
      print(fmt::format("The nearest target {} {}.\n", answer.minimum() ? "is" : "so far is",
                        printable(arguments.targets[answer.target])));
    print(to_text(loaded.puzzle, answer, show));
  } else if (const auto minimum = answer.minimum()) {
    print(fmt::format("{}\n", *minimum));
  } else if (answer.status() == Status::impossible) {
    print("-1\n");
  } else {
    complain(fmt::format(
        "stopped before a proof: the count is at least {}{}", answer.lower_bound().value_or(0),
        answer.moves() ? fmt::format(" and at most {}", answer.moves()->size()) : ""));
  }
}

void write_output(const Arguments& arguments, const FoldPuzzle& puzzle, const FoldAnswer& answer) {
  write_file(arguments.output, to_fold(puzzle, answer));
}

void write_output(const Arguments& arguments, const SwapPuzzle& puzzle, const SwapAnswer& answer) {
  if (!answer.moves()) return complain(arguments.output + ": not written, since there is no plan");
  write_file(arguments.output, to_table(puzzle.source, order_after(puzzle.source, *answer.moves()),
                                        extension_of(arguments.output)));
}

/// Before the work, which may be long.
void require_good_outputs(const Arguments& arguments) {
  for (const std::string& path : {arguments.output, arguments.picture})
    require_not_an_input(path, arguments);
  if (arguments.output == "-")
    throw OutputError("--output needs a file's name, since the answer goes to standard output");
  if (!arguments.picture.empty() && extension_of(arguments.picture) != "svg" &&
      extension_of(arguments.picture) != "html")
    throw OutputError(arguments.picture + ": the name after --draw must end in .svg or .html");
  const std::string extension = extension_of(arguments.output);
  if (arguments.command == Command::folds && !arguments.output.empty() && extension != "fold")
    throw OutputError(arguments.output + ": --output writes FOLD, so the name must end in .fold");
  for (const char* other :
       {"npy", "json", "g6", "s6", "d6", "edges", "dimacs", "gz", "xlsx", "svg", "html"})
    if (extension == other)
      throw OutputError(
          arguments.output +
          ": --output writes a text table, or Matrix Market for a name that ends in .mtx");
}

template <class Puzzle, class Move>
ExitCode run_puzzle(const Arguments& arguments, Loaded<Puzzle> (*load)(const Arguments&),
                    std::vector<Move> (*read_plan)(const Input&)) {
  require_good_outputs(arguments);
  RunMonitor monitor(arguments);
  monitor.start_reading(stopped_while_reading(arguments));
  const Loaded<Puzzle> loaded = load(arguments);
  for (const std::string& warning : loaded.warnings)
    complain(fmt::format("{}: warning: {}", display_name(arguments.input), warning));
  if (!arguments.plan.empty())
    return check_plan(arguments, loaded.puzzle, read_plan(Input::file(arguments.plan)), monitor);
  Answer<Move> answer = solve(loaded.puzzle, monitor.start_work());
  spell_options(answer, as_flag);
  monitor.finish();
  if (!arguments.output.empty()) write_output(arguments, loaded.puzzle, answer);
  if (!arguments.picture.empty())
    write_file(arguments.picture, extension_of(arguments.picture) == "svg"
                                      ? to_svg(loaded.puzzle, answer)
                                      : to_html(loaded.puzzle, answer));
  print_answer(arguments, loaded, answer);
  return exit_code_of(answer.status());
}

}  // namespace

ExitCode run_swaps(const Arguments& arguments) {
  return run_puzzle(arguments, load_swaps, read_swap_plan);
}
ExitCode run_folds(const Arguments& arguments) {
  return run_puzzle(arguments, load_folds, read_fold_plan);
}

}  // namespace fewest::cli
