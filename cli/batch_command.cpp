#include <unistd.h>

#include <fewest/batch.hpp>

#include "answer_files.hpp"
#include "commands.hpp"
#include "output.hpp"
#include "run_monitor.hpp"

namespace fewest::cli {

ExitCode run_batch(const Arguments& arguments) {
  std::optional<Worksheet> worksheet = start_worksheet(arguments);
  RunMonitor monitor(arguments);
  Options options = monitor.start_work();
  options.time_limit = arguments.seconds("time_limit");
  // Answers that scroll by on the terminal are progress enough, and a status line would cut into
  // them.
  const bool show_count = isatty(STDERR_FILENO) == 1 && isatty(STDOUT_FILENO) != 1;
  monitor.set_status(show_count ? "0 answered" : "");
  std::size_t answered = 0;
  const auto write = [&](std::string_view answers) {
    print(answers);
    if (show_count)
      monitor.set_status(fmt::format("{} answered", answered += std::ranges::count(answers, '\n')));
  };
  const Input input = Input::file(arguments.operand(0));
  const BatchSummary summary = worksheet ? solve_batch_into(*worksheet, input, write, options)
                                         : solve_batch(input, write, options);
  monitor.finish();
  if (worksheet && summary.errors > 0)
    complain(display_name(arguments.operand(0)) + ": " + summary.first_error);
  write_worksheet(worksheet, arguments, summary.errors > 0 || RunMonitor::interrupted());
  if (summary.warned > 0)
    complain(fmt::format("{}: warning: {} of {} answers have a warning in their notes",
                         display_name(arguments.operand(0)), summary.warned, summary.answers));
  if (summary.errors > 0) {
    complain(fmt::format(
        "{}: {} of {} lines could not be {}; their answers give the place and the cause",
        display_name(arguments.operand(0)), summary.errors, summary.answers,
        worksheet ? "used" : "read"));
    return exit_bad_input;
  }
  return summary.stopped > 0 || RunMonitor::interrupted() ? exit_stopped : exit_solved;
}

}  // namespace fewest::cli
